"""The end of the night: who is up or down, and who pays whom."""

import csv
import io
import re
from functools import partial

from babel.numbers import get_decimal_symbol
from fastapi import APIRouter, Request, Response

from croupier_web.http.language import language_of, say
from croupier_web.http.pages import READ
from croupier_web.rooms.callers import caller_of
from croupier_web.rooms.game import Ledger
from croupier_web.rooms.pages.table import private_page
from croupier_web.rooms.settings import Amount, written_amount
from croupier_web.rooms.streams import NO_STORE
from poker_domain import write_amount

FORMULA = re.compile(r"[=+\-@]")

router = APIRouter(prefix="/rooms/{room}")


@router.api_route("/ledger", methods=READ)
async def show(request: Request) -> Response:
    room = (await caller_of(request)).live.room
    written = partial(write_amount, language_of(request))
    return private_page(
        request, "rooms/ledger.html", room=room, ledger=room.ledger(), written=written
    )


@router.api_route("/ledger.csv", methods=READ)
async def download(request: Request) -> Response:
    ledger = (await caller_of(request)).live.room.ledger()
    headers = NO_STORE | {"Content-Disposition": 'attachment; filename="ledger.csv"'}
    return Response(ledger_csv(ledger, language_of(request)), 200, headers, "text/csv")


def ledger_csv(ledger: Ledger, lang: str) -> bytes:
    """Write a row for each player, with the decimal mark and separator that the language uses."""
    mark, text = get_decimal_symbol(lang), io.StringIO()

    def number(amount: Amount) -> str:
        return str(written_amount(amount)).replace(".", mark)

    def as_text(cell: str) -> str:
        return f"'{cell}" if FORMULA.match(cell) else cell

    writer = csv.writer(text, delimiter=";" if mark == "," else ",", lineterminator="\n")
    headings = say(lang, "Player"), say(lang, "Bought"), say(lang, "Chips"), say(lang, "Gain")
    writer.writerow([*headings, say(lang, "Pays")])
    for entry in ledger.entries:
        debts = [f"{p.payee}: {number(p.amount)}" for p in ledger.payments if p.payer == entry.name]
        amounts = map(number, (entry.bought_in, entry.chips, entry.net))
        writer.writerow([as_text(entry.name), *amounts, as_text(" / ".join(debts))])
    # Without a byte-order mark, Excel takes UTF-8 for the system's old code page.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")
