"""The link that holds one hand: what the replayer shows of it, and nothing else."""

from croupier_web.histories.files import hand_of
from croupier_web.http.links import Query, link, pack, unpack
from croupier_web.limits import MAX_LINK_LENGTH, MAX_UNPACKED_BYTES
from poker_domain import History, HistoryError, read_histories

REPLAY = "/poker/replay"
# Room is left for the path, the step and the language.
MAX_PACKED_LENGTH = MAX_LINK_LENGTH - 100


def query_of(hand: History, player: str | None = None) -> Query | None:
    """Pack the hand as `player` saw it, or else its owner. None if no link can hold it."""
    try:
        shared = hand.share(player).encode()
    except HistoryError:
        return None
    if len(shared) < MAX_UNPACKED_BYTES and len(packed := pack(shared)) <= MAX_PACKED_LENGTH:
        return [("hand", packed)]
    return None


def address_of(hand: History, player: str | None = None) -> str | None:
    query = query_of(hand, player)
    return link(REPLAY, query) if query else None


def viewer_of(hand: History, player: str | None) -> str | None:
    """A hand that does not say whose it is, is shown as the chosen player saw it."""
    return player if hand.hero is None and player in hand.labels else None


def as_shared(hand: History, player: str | None) -> History:
    """Return what the hand's link would show, or the hand itself if it can have none."""
    try:
        return History.from_shared(hand.share(viewer_of(hand, player)))
    except HistoryError:
        return hand


def hand_in(packed: str) -> History:
    content = unpack(packed)
    if content.startswith(b'{"format":'):
        return History.from_shared(content)
    # Earlier releases packed the whole record. The limit keeps a zip in it from being unpacked.
    whole = hand_of(next(read_histories(content, max_bytes=1), None))
    return History.from_shared(whole.share())
