"""The answers that all of the battle's pages share: the form with its mistakes, and downloads."""

import re
from urllib.parse import quote

from fastapi import Request, Response

import battle_domain as battle
from croupier_web.battle.form import BattleForm
from croupier_web.battle.source import option_names
from croupier_web.http.forms import Mistakes, is_on
from croupier_web.http.language import language_of, say
from croupier_web.http.pages import render

MEDIA_TYPES = {
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
    "json": "application/json",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "ods": "application/vnd.oasis.opendocument.spreadsheet",
}


def read_link(request: Request) -> tuple[BattleForm, Mistakes]:
    form, mistakes = BattleForm.read(request.query_params), Mistakes(language_of(request))
    if is_on(request.query_params.get("refused", "")) and not form.source.packed:
        mistakes["file"] = say(mistakes.lang, "the file was too large to keep: choose it again")
    if form.seed:
        form.read_source(mistakes)
    return form, mistakes


def battle_page(
    request: Request, template: str, form: BattleForm, mistakes: Mistakes, **context: object
) -> Response:
    if request.method == "POST":
        context.setdefault("query", form.query())
    return render(
        request,
        f"battle/{template}.html",
        form=form,
        mistakes=mistakes,
        option_names=option_names(mistakes.lang),
        card_name=lambda card: battle.display_name(card.name, mistakes.lang),
        percent=battle.format_percent,
        **context,
    )


def settings_page(request: Request, form: BattleForm, mistakes: Mistakes, goal: str) -> Response:
    """Show the form alone. `goal` is the button that Enter presses: "play" or "report"."""
    context: dict[str, object] = {"goal": goal}
    if request.method == "POST":
        refused = [("refused", "1")] * form.file_refused
        context["query"] = [("do", goal), *refused, *form.query()]
    return battle_page(request, "mistakes", form, mistakes, **context)


def download(name: str, format: str, content: bytes) -> Response:
    """`name` may be a visitor's own, so only its letters are kept, and `format` is its ending."""
    stem = re.sub(r"[^\w -]", "_", name)
    written = quote(f"{stem}.{format}")
    header = f'filename="{written}"' if "%" not in written else f"filename*=UTF-8''{written}"
    headers = {"Content-Disposition": f"attachment; {header}", "Vary": "Accept-Language, Cookie"}
    return Response(content, media_type=MEDIA_TYPES[format], headers=headers)
