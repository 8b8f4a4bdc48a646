"""Turning a template into a page, in the visitor's language."""

import re
from collections.abc import MutableMapping
from decimal import Decimal
from functools import lru_cache, partial
from http import HTTPStatus
from typing import Any

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, PackageLoader, StrictUndefined, Template
from markupsafe import Markup, escape

from croupier_web.http.language import CATALOGUES, LANGUAGE_NAMES, format_number, language_of
from croupier_web.http.links import link
from croupier_web.http.proxy import NEW_ADDRESS
from croupier_web.http.static import static
from poker_domain import write_amount, write_big_blinds, write_move, write_percent

# Chat apps ask for the head of a link before they show its preview.
READ = ["GET", "HEAD"]
YEAR_SECONDS = 365 * 24 * 3600
MINUS = "\N{MINUS SIGN}"
UNBREAKABLE = re.compile(r"\b(?:(?:10|[1-9JQKA])-)+(?:10|[1-9JQKA])\b")
# A space that French punctuation needs. Tags and typed text are matched only to be passed over.
FRENCH_SPACE = re.compile(r"(<textarea[^<]*|<[^>]*>)| (?=[;:?!](?:\s|<|$)|»)|(?<=«) ")


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def unbroken(text: str) -> Markup:
    """Keep each run of ranks or dice, such as K-K-J-J-A or 4-5-6, on one line."""
    return Markup(UNBREAKABLE.sub(r'<span class="amount">\g<0></span>', str(escape(text))))


def roughly(percentage: str, exact: bool = False) -> str:
    """Mark an estimate, unless it is written as a bound, such as ">99.9%"."""
    return percentage if exact or percentage.startswith(("<", ">")) else f"~{percentage}"


def chips(lang: str, amount: float | Decimal) -> str:
    return write_amount(lang, amount).replace("-", MINUS)


def signed(lang: str, amount: float | Decimal) -> str:
    return ("+" if amount > 0 else "") + chips(lang, amount)


def translate(lang: str, message: str, /, **values: object) -> Markup:
    """The templates' `_`. Jinja's own gives the same text, but took a tenth of a room's time."""
    return translation(lang, message) % values if "%" in message else translation(lang, message)


@lru_cache(maxsize=4_096)
def translation(lang: str, message: str) -> Markup:
    return Markup(CATALOGUES[lang].gettext(message))


# A move changes few seats and few cards. Drawing them all again would take most of its time.
@lru_cache(maxsize=4_096)
def call_macro(lang: str, template: str, macro: str, *values: object, **options: object) -> object:
    return vars(ENVIRONMENTS[lang].get_template(template).module)[macro](*values, **options)


class Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        """Jinja's own is a chain of mappings, which is slow to copy at each drawing."""
        return {**self.globals, **(d or {})}


class FrenchTemplate(Template):
    def render(self, *values: Any, **named: Any) -> str:
        """Let no line start with punctuation. The domains write a plain space before it."""
        return FRENCH_SPACE.sub(lambda found: found[1] or "\xa0", super().render(*values, **named))


def environment(lang: str) -> Environment:
    templates = Templates(
        loader=PackageLoader("croupier_web"),
        extensions=["jinja2.ext.i18n"],
        auto_reload=False,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    if lang == "fr":
        templates.template_class = FrenchTemplate
    # The extension adds this method.
    templates.install_gettext_translations(CATALOGUES[lang], newstyle=True)  # type: ignore[attr-defined]
    templates.globals.update(
        _=partial(translate, lang),
        card=partial(call_macro, lang, "parts/cards.html", "card"),
        lang=lang,
        languages=LANGUAGE_NAMES,
        link=link,
        static=static,
    )
    templates.filters.update(
        number=partial(format_number, lang=lang),
        chips=partial(chips, lang),
        signed=partial(signed, lang),
        big_blinds=partial(write_big_blinds, lang),
        move=partial(write_move, lang),
        how_often=partial(write_percent, lang, exact=False, places=0),
        roughly=roughly,
        sentence=sentence,
        unbroken=unbroken,
    )
    return templates


ENVIRONMENTS = {lang: environment(lang) for lang in CATALOGUES}


def render(
    request: Request, template: str, status: int = HTTPStatus.OK, /, **context: object
) -> Response:
    """Draw a page. Pass `query` where the request's own does not hold all that the page shows.

    The language switch links to `query`, and after a POST the browser's address becomes it.
    """
    lang = language_of(request)
    query = [(key, value) for key, value in request.query_params.multi_items() if key != "lang"]
    context = {"query": query, "posted": request.method == "POST", **context}
    context["moved_to"] = request.scope.get(NEW_ADDRESS)
    context["has_rooms"] = request.app.state.rooms is not None
    page = ENVIRONMENTS[lang].get_template(template).render(context)
    headers = {"Content-Language": lang, "Vary": "Accept-Language, Cookie"}
    response = HTMLResponse(page.encode(errors="replace"), status, headers)
    if "lang" in request.query_params:
        set_cookie(request, response, "lang", lang)
    return response


def set_cookie(
    request: Request, response: Response, name: str, value: str, path: str = "/"
) -> None:
    is_https = request.url.scheme == "https"
    response.set_cookie(name, value, YEAR_SECONDS, path=path, secure=is_https, httponly=True)


def redirect(
    request: Request, path: str, query: list[tuple[str, str]], fragment: str = ""
) -> Response:
    """Send the browser to the link that holds the game, so that a reload repeats nothing."""
    if "lang" in request.query_params:
        query = [*query, ("lang", language_of(request))]
    return RedirectResponse(link(path, query) + fragment, HTTPStatus.SEE_OTHER)
