"""The link that holds one hand."""

from croupier_web.histories.files import hand_of
from croupier_web.http.links import Query, link, pack, unpack
from croupier_web.limits import MAX_LINK_LENGTH, MAX_UNPACKED_BYTES
from poker_domain import History, read_histories

REPLAY = "/poker/replay"
# Room is left for the path, the step and the language.
MAX_PACKED_LENGTH = MAX_LINK_LENGTH - 100


def query_of(hand: History) -> Query | None:
    """Pack the hand's own record, which keeps what PHH cannot. None if no link can hold it."""
    record = (hand.source or hand.to_phh()).encode(errors="replace")
    if len(record) < MAX_UNPACKED_BYTES and len(packed := pack(record)) <= MAX_PACKED_LENGTH:
        return [("hand", packed)]
    return None


def address_of(hand: History) -> str | None:
    query = query_of(hand)
    return link(REPLAY, query) if query else None


def hand_in(packed: str) -> History:
    # A link holds text. The limit of one byte keeps a zip inside it from being unpacked in turn.
    return hand_of(next(read_histories(unpack(packed), max_bytes=1), None))
