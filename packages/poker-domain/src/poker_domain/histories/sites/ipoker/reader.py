"""Reading one game of a session into a transcript."""

import re
from collections import Counter
from xml.etree.ElementTree import Element, ParseError, fromstring

from poker_domain.base.errors import HistoryError, quote
from poker_domain.betting.forced_bets import is_blind
from poker_domain.betting.stakes import FIXED_LIMIT
from poker_domain.histories.sites.blinds import POSTS, bet_sizes, settled, small_bet_played
from poker_domain.histories.sites.header_time import read_time
from poker_domain.histories.sites.ipoker import NAME, heading
from poker_domain.histories.sites.seating import Seating, without_idle_seats
from poker_domain.histories.sites.stakes import placed_with_stakes
from poker_domain.histories.sites.values import FractionOfChipError
from poker_domain.histories.transcript import PLAY_MONEY, TOURNAMENT_CHIPS, Action, Transcript
from poker_domain.play.dealer import Held

# An action's sum is the chips that it adds, but for a "raise", whose sum is the round's total.
KINDS = {
    "0": "fold", "1": "small_blind", "2": "big_blind", "3": "call", "4": "check", "5": "bet",
    "6": "bet", "7": "bet", "8": "away", "9": "away", "15": "ante", "16": "bring_in", "23": "raise",
}  # fmt: skip
FORCED = POSTS | {"all_in"}
GAME_CODE = re.compile(r'<game\s[^<>]*gamecode="(\w{1,40})"')
# The client does not always escape the names of tables.
BARE_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[0-9a-fA-F]+);)")
ANONYMOUS = re.compile(r"Player \d\d?")  # At such a table, a player is named by their seat.
TABLE_NUMBER = re.compile(r", (\d+)(?:, \d+)?$")


def read_hand(text: str) -> Transcript:
    """Some files end without closing their last game. It is read if all its play is there."""
    if not (code := GAME_CODE.search(text)):
        raise HistoryError("history.cut_first_line")
    is_closed = text.endswith("</session>") and "</game>" in text
    whole = text if is_closed else text.removesuffix("</session>") + "</game></session>"
    # Entities can be declared only before the first element, so this text has none.
    if not text.startswith("<session"):
        raise HistoryError("history.xml_entities")
    try:
        session = fromstring(BARE_AMPERSAND.sub("&amp;", whole))
    except ParseError:
        cause = "history.not_xml" if is_closed else "history.cut_before_end"
        raise HistoryError(cause, id=code[1]) from None
    try:
        reader = Reader(session, code[1], chips_have_cents=False)
        hand = reader.read(is_closed=is_closed)
    except FractionOfChipError:
        hand = Reader(session, code[1], chips_have_cents=True).read(is_closed=is_closed)
    return hand._replace(source=text)


class Reader:
    def __init__(self, session: Element, id: str, *, chips_have_cents: bool) -> None:
        self.id, self.rounds = id, sorted(session.findall("game/round"), key=number_of)
        fields = [*session.findall("general/*"), *session.findall("game/general/*")]
        self.fields = {field.tag: (field.text or "").strip() for field in fields}
        self.tournament = self.read_tournament(session)
        self.places = 2 if chips_have_cents or not self.tournament else 0
        listed = session.findall("game/general/players/player")
        players = [each for each in listed if each.get("name")]  # A dead button's seat has none.
        seats = [
            (number_of(each, "seat"), each.get("name", ""), self.money(each, "chips"))
            for each in players
        ]
        if not (seats and self.rounds):
            raise HistoryError("history.cut_before_end", id=id)
        dealers = [number_of(each, "seat") for each in listed if each.get("dealer") == "1"]
        pockets = [len((e.text or "").split()) for e in session.iter("cards") if e.get("player")]
        title = self.fields.get("gametype", "")
        self.rules, self.limit = heading.read_game(title, max(pockets, default=0))
        self.seating = Seating(seats, dealers[0] if dealers else None)
        self.players = {self.seat_of(each, "name"): each for each in players}
        self.posts: list[Action] = []
        self.actions: list[Action] = []
        self.hands: dict[int, Held] = {}
        self.board: Held = ()
        self.put_in = Counter[int]()  # With any bet that was not called.

    def read_tournament(self, session: Element) -> str | None:
        fields = self.fields
        stakes = heading.STAKES.search(fields.get("gametype", ""))
        may_be_cash = stakes or fields.get("tablecurrency")
        if may_be_cash and not any(map(fields.get, ("tournamentname", "tournamentcode", "buyin"))):
            return None
        number = TABLE_NUMBER.search(fields.get("tablename", ""))
        code = number[1] if number else session.get("sessioncode")
        return fields.get("tournamentcode") or code or "?"

    def money(self, element: Element, key: str) -> int:
        return heading.read_money(element.get(key) or "0", self.places)

    def seat_of(self, element: Element, key: str = "player") -> int:
        if not (name := element.get(key)):
            raise HistoryError("history.not_xml", id=self.id)
        return self.seating.seat_of(name)

    def read(self, *, is_closed: bool) -> Transcript:
        rounds = [(each, self.moves_in(each)) for each in self.rounds]
        posts = [move for _, moves in rounds for move in moves if move[0] in FORCED]
        for each, moves in rounds:
            self.read_cards(each)
            self.actions += [move for move in moves if move[0] not in FORCED]
        self.read_posts(posts)
        self.add_up_bets()
        self.fold_absent_players()
        live = self.live()
        streets = sum([kind == "street" for kind, _, _ in self.actions])
        is_decided = len(live) == 1 or streets == len(self.rules.streets) - 1
        if not (is_closed or (is_decided and not self.stated_pots())):
            raise HistoryError("history.cut_before_end", id=self.id)
        for seat in live if len(live) > 1 else ():
            is_mucked = seat in self.players and self.players[seat].get("muck") == "1"
            if all(cards := self.hands.get(seat, (None,))) and not is_mucked:
                self.actions.append(("show", seat, cards))
        self.read_winnings()
        hand = without_idle_seats(self.transcript(), ())
        nickname = self.fields.get("nickname")
        return hand._replace(hero=hand.names.index(nickname) if nickname in hand.names else None)

    def moves_in(self, round: Element) -> list[Action]:
        """A round lists its actions player by player, and their numbers give the order of play."""
        moves = []
        for action in sorted(round.findall("action"), key=number_of):
            kind, amount = KINDS.get(code := action.get("type", "")), self.money(action, "sum")
            if kind is None and amount:
                raise HistoryError("history.unknown_line", given=quote(f'<action type="{code}">'))
            if kind == "bet" and not number_of(round):
                kind = "all_in"
            if kind:
                moves.append((kind, self.seat_of(action), None if kind == "fold" else amount))
        return moves

    def read_posts(self, posts: list[Action]) -> None:
        """A straddle has the type of a big blind."""
        stacks, is_fixed = self.seating.stacks, self.limit == FIXED_LIMIT
        posts = list(settled(posts, is_stud=self.rules.is_stud))
        stakes = self.stated_stakes() or [small_bet_played(posts, self.actions, self.rules)]
        are_bets = is_fixed and len(stakes) > 1
        self.big_blind, big_bet = bet_sizes(stakes, posts, stacks, are_bets=are_bets)
        named = [
            ("straddle" if kind == "big_blind" and paid >= 2 * self.big_blind else kind, seat, paid)
            for kind, seat, paid in posts
        ]
        placed, self.stakes = placed_with_stakes(
            named, self.actions, self.rules, self.limit, self.places, (self.big_blind, big_bet)
        )
        self.posts = list(placed)

    def stated_stakes(self) -> list[int]:
        """List the blinds, or in fixed limit the bets. A tournament has at most its big blind."""
        given = None if self.tournament else heading.STAKES.search(self.fields.get("gametype", ""))
        amounts = given.groups() if given else filter(None, [self.fields.get("bigblind")])
        return [heading.read_money(amount, self.places) for amount in amounts]

    def read_cards(self, round: Element) -> None:
        dealt = [(each, heading.read_cards(each.text)) for each in round.findall("cards")]
        common = tuple([card for each, cards in dealt if not each.get("player") for card in cards])
        own = [(self.seat_of(each), cards) for each, cards in dealt if each.get("player")]
        if common or (own and self.hands and self.rules.is_stud):
            self.board += common
            self.actions.append(("street", 0, self.board))
        for seat, cards in own:
            self.hands[seat] = (self.hands.get(seat, ()) if self.rules.is_stud else ()) + cards
            if cards:
                self.actions.append(("deal", seat, cards))

    def add_up_bets(self) -> None:
        bets = Counter[int]()
        for kind, seat, amount in self.posts + self.actions:
            if kind == "street":
                bets.clear()
            elif kind not in ("fold", "deal", "away"):
                added = amount - bets[seat] if kind == "raise" else amount
                bets[seat] += added if is_blind(kind) else 0
                self.put_in[seat] += added

    def fold_absent_players(self) -> None:
        """Whoever sits out within a hand gives it up, unless they are all in or come back."""
        moves = [(at, kind, seat) for at, (kind, seat, _) in enumerate(self.actions)]
        last = {seat: (at, kind) for at, kind, seat in moves if kind not in ("street", "deal")}
        for seat in self.live():
            at, kind = last.get(seat, (0, None))
            has_choice = self.put_in[seat] < self.seating.stacks[seat] and not self.won(seat)
            if has_choice and kind == "away":
                self.actions[at] = "fold", seat, None
        self.actions = [action for action in self.actions if action[0] != "away"]

    def live(self) -> list[int]:
        folded = {seat for kind, seat, _ in self.actions if kind == "fold"}
        return sorted({*+self.put_in, *self.hands} - folded)

    def won(self, seat: int) -> int:
        return self.money(self.players[seat], "win") if seat in self.players else 0

    def uncalled(self) -> tuple[int, int]:
        """Return the seat that put in the most, and how much of that nobody matched."""
        matched = self.put_in.copy()
        for kind, seat, amount in self.posts:
            matched[seat] -= 0 if is_blind(kind) else amount
        (seat, most), (_, second) = [*matched.most_common(2), (0, 0), (0, 0)][:2]
        return seat, most - second

    def stated_pots(self) -> tuple[int, ...]:
        """Give the pot by the players' own totals, if the actions do not add up to those.

        A total may leave out an uncalled bet, or count a forced bet again within a raise.
        """
        bettor, uncalled = self.uncalled()
        stated = {seat: self.money(each, "bet") for seat, each in self.players.items()}
        forced_bets = self.posts + [action for action in self.actions if action[0] == "bring_in"]
        for seat, total in stated.items():
            forced = sum([n for k, at, n in forced_bets if at == seat])
            if not -uncalled * (seat == bettor) <= total - self.put_in[seat] <= forced:
                return (sum(stated.values()) - uncalled,)
        return ()

    def read_winnings(self) -> None:
        for seat, player in self.players.items():
            kind = "cash_out" if player.get("cashout") == "1" else "collect"
            if amount := self.won(seat):
                self.actions.append((kind, seat, amount))

    def transcript(self) -> Transcript:
        rules, seating = self.rules, self.seating
        is_real = self.fields.get("mode", "real").lower() == "real"
        currency = (is_real and heading.read_currency(self.fields)) or PLAY_MONEY
        is_anonymous = any(map(ANONYMOUS.fullmatch, seating.names))
        return Transcript(
            site=NAME,
            id=self.id,
            variant=rules.reference,
            stakes=self.stakes,
            currency=TOURNAMENT_CHIPS if self.tournament else currency,
            places=self.places,
            names=tuple(seating.names),
            stacks=tuple(seating.stacks),
            hero=None,
            big_blind=self.big_blind,
            posts=tuple(self.posts),
            actions=tuple(self.actions),
            time=read_time(self.fields.get("startdate", "")),
            table=self.fields.get("tablename"),
            tournament=self.tournament,
            tournament_note=heading.read_note(self.fields) if self.tournament else None,
            stated_pots=self.stated_pots(),
            collects_uncalled=heading.collects_uncalled(self.fields),
            lasting_names=not is_anonymous,
            unseated=tuple(range(seating.listed, len(seating.names))),
        )


def number_of(element: Element, key: str = "no") -> int:
    if not re.fullmatch("[0-9]{1,6}", text := element.get(key, "0")):
        raise HistoryError("history.unknown_line", given=quote(f'<{element.tag} {key}="{text}">'))
    return int(text)
