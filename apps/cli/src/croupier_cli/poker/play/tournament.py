"""The terminal game as a tournament: its clock, its breaks, rebuys and deals."""

from dataclasses import dataclass
from time import monotonic

import poker_domain as poker
from croupier_cli.errors import CommandError
from croupier_cli.language import translatable, translate
from croupier_cli.ledger import draw_gain
from croupier_cli.poker.play.game import PokerGame
from croupier_cli.poker.play.stakes import Amount
from croupier_cli.table_changes import Events
from croupier_cli.tables import ResultTable, left, right
from croupier_cli.terminal import out, plain, say, say_lines, say_note

REBUY = {"rebuy", "recompra", "recomprar", "recave", "recaver"}
CHOP = {"chop", "icm", "pacto", "pactar", "accord"}
YES = {"y", "yes", "s", "si", "sí", "o", "oui"}
NO = {"n", "no", "non"}


@dataclass
class TournamentGame(PokerGame):
    CHANGES = PokerGame.CHANGES | REBUY | CHOP

    def __post_init__(self) -> None:
        self.counted_until = monotonic()

    @property
    def tournament(self) -> poker.TournamentView:
        tournament = self.table.tournament
        assert tournament
        return tournament

    def usual_chips(self) -> Amount:
        return self.tournament.stack

    def start_round(self, *, is_first: bool) -> bool:
        while not self.table.turn:
            self.record(())  # The clock has run on.
            if self.tournament.is_over:
                return False
            if chop := self.tournament.chop:
                self.record(self.ask_for_vote(chop))
                is_first = False
                continue
            notice = self.notice()
            if not (self.auto or (is_first and not notice)):
                question = translate(
                    self.lang, "Enter deals the next hand (or coach, chop, why, ?, q):"
                )
                if self.offer_change(">" if notice else question, self.only_person(), notice):
                    continue
            if self.go_on():
                return True
        return True

    def notice(self) -> str:
        """Say what Enter does, if that is more than to deal."""
        tournament = self.tournament
        if tournament.awaited or not self.a_person_has_chips():
            if tournament.rebuys_until and self.people():
                return translatable("Type rebuy to buy in again. Enter ends the tournament.")
            return translatable("Only bots are left. Enter lets them share their prizes by ICM.")
        return translatable("Enter ends the break.") if tournament.on_break else ""

    def go_on(self) -> bool:
        """Do what Enter stands for, and return whether that was to deal."""
        table, tournament = self.table, self.tournament
        if tournament.awaited:
            for name in tournament.awaited:
                self.record([event for event in table.sit_out(name) if event.kind != "sit_out"])
            return False
        if table.hand_number and not (self.auto or self.a_person_has_chips()):
            self.record(table.propose_chop(self.chip_leader([])))
            return False
        self.record(())
        if self.tournament.on_break:
            self.record(table.next_level())
        self.at_keyboard = None
        self.record(table.deal())
        return True

    def ask_for_vote(self, chop: poker.Chop) -> Events:
        name = chop.waiting[0]

        def vote(answer: str) -> Events:
            if answer.casefold() not in YES | NO:
                raise CommandError("type yes or no")
            return self.table.answer_chop(name, answer.casefold() in YES)

        if self.auto:
            return vote("no")
        with self.keep_json_clean():
            say_lines(chop.explain(self.lang), "bold")
        question = translate(self.lang, "%(name)s, do you agree? (yes or no)", name=name)
        return self.prompt(question, name, vote)

    def change_table(self, verb: str, rest: str, asker: str | None) -> Events:
        if verb in CHOP:
            return self.table.propose_chop(asker or self.chip_leader(self.people()))
        if verb not in REBUY:
            return super().change_table(verb, rest, asker)
        broke = [p.name for p in self.table.players if not (p.chips or p.bot)]
        if not (name := rest or (broke[0] if len(broke) == 1 else asker)):
            raise CommandError("%(word)s needs more: ? shows examples", word=verb)
        return self.table.rebuy(name)

    def chip_leader(self, among: list[str]) -> str:
        return max(self.table.players, key=lambda player: (player.name in among, player.chips)).name

    def record(self, events: Events) -> None:
        """Every step is saved with the time that has passed since the last."""
        before, self.counted_until = self.counted_until, monotonic()
        super().record([*events, *self.table.pass_time(self.counted_until - before)])

    def show_event(self, event: poker.Event | poker.TableEvent) -> None:
        super().show_event(event)
        if event.kind == "hand":
            say_lines(self.tournament.explain(self.lang), "dim")

    def show_ledger(self) -> None:
        ledger, lang = self.table.ledger(), self.lang
        assert isinstance(ledger, poker.TournamentLedger)
        grid = ResultTable(lang)
        for entry in ledger.by_place():
            prize = poker.write_amount(lang, entry.prize)
            grid.add_cells(
                {
                    right("Place"): str(entry.place) if entry.final else "",
                    left("Player"): plain(entry.name),
                    right("Chips"): None if ledger.final else poker.write_amount(lang, entry.chips),
                    right("Worth"): None if ledger.final else "" if entry.place else prize,
                    right("Paid"): poker.write_amount(lang, entry.bought_in),
                    right("Prize"): prize if entry.final else "",
                    right("Gain"): draw_gain(entry.bought_in, entry.prize, lang)
                    if entry.final
                    else "",
                }
            )
        out.print()
        say(translate(lang, "Ledger"), "bold")
        out.print(grid)
        for payment in ledger.payments:
            say(payment.explain(lang), "bold")
        if not ledger.final:
            say(ledger.explain_state(lang), "dim")
        if self.table.turn:
            say_note(lang, "The hand in play is not counted.")
