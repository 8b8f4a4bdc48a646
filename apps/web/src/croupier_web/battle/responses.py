"""What all of the battle's pages share: reading the link, and drawing the form."""

from fastapi import Request, Response

import battle_domain as battle
from croupier_web.battle.form import BattleForm
from croupier_web.battle.source import option_names
from croupier_web.http.forms import is_on
from croupier_web.http.language import language_of, say
from croupier_web.http.pages import render


def read_link(request: Request) -> BattleForm:
    form = BattleForm.read(request.query_params, language_of(request))
    if is_on(request.query_params.get("refused", "")) and not form.source.packed:
        form.mistakes["file"] = say(form.lang, "the file was too large to keep: choose it again")
    if form.seed:
        form.read_source()
    return form


def battle_page(request: Request, template: str, form: BattleForm, **context: object) -> Response:
    if request.method == "POST":
        context.setdefault("query", form.query())
    return render(
        request,
        f"battle/{template}.html",
        form=form,
        mistakes=form.mistakes,
        option_names=option_names(form.lang),
        card_name=lambda card: battle.display_name(card.name, form.lang),
        percent=battle.format_percent,
        **context,
    )


def settings_page(request: Request, form: BattleForm, goal: str) -> Response:
    """Show the form alone. `goal` is the button that Enter presses: "play" or "report"."""
    context: dict[str, object] = {"goal": goal}
    if request.method == "POST":
        refused = [("refused", "1")] * form.file_refused
        context["query"] = [("do", goal), *refused, *form.query()]
    return battle_page(request, "mistakes", form, **context)
