"""Taking from a transcript the cards that one player did not see."""

from poker_domain.histories.audit import Outcome
from poker_domain.histories.deal_order import faces_up
from poker_domain.histories.replay import Replay
from poker_domain.histories.transcript import Action, Transcript
from poker_domain.play.dealer import Held


class Hider(Replay):
    """Collects the actions again, as they looked from one seat."""

    def __init__(self, transcript: Transcript, viewer: int) -> None:
        super().__init__(transcript)
        self.viewer = viewer
        self.replacements: dict[str, list[Held]] = {"deal": [], "show": []}

    def deal(self, seat: int, cards: Held) -> None:
        super().deal(seat, cards)
        size = len(self.hands[seat])
        faces = faces_up(self.rules)[size - len(cards) : size]
        is_open = seat == self.viewer or seat in self.shown
        seen = [card if up or is_open else None for card, up in zip(cards, faces, strict=True)]
        self.replacements["deal"].append(tuple(seen))

    def show(self, seat: int, cards: Held | None) -> None:
        super().show(seat, cards)
        self.replacements["show"].append(cards or tuple(self.hands[seat]))

    def fold(self, seat: int, shown: Held | None = None) -> None:
        super().fold(seat)

    def hidden_actions(self) -> list[Action]:
        self.run()
        replacements = {kind: iter(cards) for kind, cards in self.replacements.items()}
        actions: list[Action] = []
        for kind, seat, value in self.transcript.actions:
            if kind in replacements:
                actions.append((kind, seat, next(replacements[kind])))
            elif kind == "discard" and seat != self.viewer:
                actions.append((kind, seat, (None,) * len(value)))
            elif kind != "seen" or seat == self.viewer:
                actions.append((kind, seat, value))
        return actions


def seen_by(ended: Replay, outcome: Outcome, seat: int) -> Transcript:
    transcript = ended.transcript
    actions = Hider(transcript, seat).hidden_actions()
    if not ended.payments:  # The cards that remain may no longer tell who won.
        actions += [("collect", winner, won) for winner, won in enumerate(outcome.won) if won > 0]
    return transcript._replace(hero=seat, actions=tuple(actions), source="")
