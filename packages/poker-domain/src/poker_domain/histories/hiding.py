"""Taking from a transcript the cards that one player did not see."""

from poker_domain.histories.audit import Outcome
from poker_domain.histories.replay import Replay
from poker_domain.histories.transcript import Action, Transcript
from poker_domain.play.dealer import known
from poker_domain.rules.variants import Variant


def seen_by(ended: Replay, outcome: Outcome, viewer: int | None) -> Transcript:
    """Of the others' cards, keep only those that an event made public. None is a spectator."""
    transcript, events = ended.transcript, ended.flow.events
    face_up = {card for event in events if event.kind == "up_cards" for card in event.cards}
    shows = (event.cards for event in events if event.kind == "show")
    actions: list[Action] = []
    for kind, seat, value in transcript.actions:
        if kind == "show" or (kind == "fold" and value):
            shown = next(shows, ())
            actions.append((kind, seat, value or shown))
        elif seat == viewer or kind not in ("deal", "discard", "seen"):
            actions.append((kind, seat, value))
        elif kind != "seen":
            actions.append((kind, seat, tuple([c if c in face_up else None for c in value])))
    if not ended.payments:  # The cards that remain may no longer tell who won.
        actions += [("collect", winner, won) for winner, won in enumerate(outcome.won) if won > 0]
    return transcript._replace(hero=viewer, actions=tuple(actions), source="", unclaimed=())


def owner_of(transcript: Transcript) -> int | None:
    """Return the hero, or else the only seat whose hidden cards the record gives at the deal."""
    if transcript.hero is not None:
        return transcript.hero
    first_deals = {seat: cards for kind, seat, cards in transcript.actions[::-1] if kind == "deal"}
    face_up = Variant.named(transcript.variant).streets[0].up
    seats = [seat for seat, cards in first_deals.items() if len(known(cards)) > face_up]
    return seats[0] if len(seats) == 1 else None
