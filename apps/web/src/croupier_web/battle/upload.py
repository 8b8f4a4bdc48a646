"""The form that sets up a battle or a report, with or without a deck file."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response, UploadFile
from starlette.datastructures import ImmutableMultiDict

from croupier_web.battle import balance, page, report
from croupier_web.battle.form import BattleForm
from croupier_web.battle.responses import settings_page
from croupier_web.battle.source import Source
from croupier_web.http.language import language_of
from croupier_web.http.pages import redirect
from croupier_web.limits import MAX_PLAYED_CARDS, MAX_SIMULATED_CARDS

router = APIRouter()


async def typed_fields(request: Request) -> ImmutableMultiDict[str, str]:
    sent = (await request.form()).multi_items()
    return ImmutableMultiDict([(key, value) for key, value in sent if isinstance(value, str)])


@router.post("/battle")
def set_up(
    request: Request,
    typed: Annotated[ImmutableMultiDict[str, str], Depends(typed_fields)],
    file: UploadFile | None = None,
) -> Response:
    form = BattleForm.read(typed, language_of(request))
    if typed.get("do") == "sheet":
        content, form.source.name = (file.file.read(), file.filename or "") if file else (b"", "")
        return balance.rewritten_sheet(request, form, content)
    # `retry` is a refused file that is to be read again. `source` only ever goes with its deck.
    form.source.packed = typed.get("retry") or (form.source.packed if form.deck else "")
    if file and file.filename:
        form.read_upload(file.file.read(), file.filename)
    elif form.source.packed:
        form.read_source()
    elif not form.deck:
        form.source = Source()

    goal = "report" if typed.get("do") == "report" else "play"
    if not form.dealt(MAX_SIMULATED_CARDS if goal == "report" else MAX_PLAYED_CARDS):
        return settings_page(request, form, goal)
    if form.reading and not form.source.packed:
        # No link can hold this file, so only this answer can say how it was read.
        form.seed = dict(form.query())["seed"]
        return (report.show_report if goal == "report" else page.play)(request, form)
    return redirect(request, "/battle/report" if goal == "report" else "/battle", form.query())
