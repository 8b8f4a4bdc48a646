"""The random names of rooms, and the tokens that stand for seats."""

import base64
import hashlib
import re
import secrets

ROOM_ID = re.compile("[a-z2-7]{24}")


def new_room_id() -> str:
    """Return 120 random bits, in letters and digits that a chat app leaves whole in a link."""
    return base64.b32encode(secrets.token_bytes(15)).decode().lower()


def new_token() -> str:
    return secrets.token_hex(32)


def hashed(token: str) -> str:
    """A token is 256 random bits, so a quick hash with no salt is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
