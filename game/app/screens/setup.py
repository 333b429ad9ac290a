"""The start page: a plain form that the build renders, so it works before Python has started."""

from collections.abc import Mapping

from game import catalog
from game.core.settings import DEFAULT_KINDS, HANDICAPS, NAME_LENGTH, PREFERENCES, SEAT_KINDS, Field
from game.i18n.texts import LANGUAGES, Texts
from game.seats import SEATS, Seat
from game.storage.settings import CHOICES
from game.ui.actions import PageAction
from game.ui.art import inline, token
from game.ui.markup import Element, h
from game.ui.widgets import button, select, switch

FAILURES = ("network", "wasm", "browser", "sandbox", "python")


def setup(t: Texts, *, with_boards: bool) -> Element:
    """The boards are the same in every language, so only one copy of the form carries them."""
    fields = h.div(
        h.header(
            inline("priscilla", "logo"),
            h.div(h.h1("Gorila", translate="no"), h.p(t("tagline"))),
            language(t),
        ),
        h.div(
            h.fieldset(
                h.legend(t("setup.game"), cls="unseen"),
                *(game_card(t, game, with_board=with_boards) for game in catalog.GAMES),
                cls="games",
            ),
            h.div(
                button(t("rules"), PageAction.RULES, sign="rules"),
                button(t("history"), PageAction.HISTORY, sign="history"),
                button(t("open"), PageAction.OPEN, sign="open"),
                cls="links",
            ),
            cls="showcase",
        ),
        h.div(
            panel(t("setup.players"), *(seat_row(t, seat) for seat in SEATS)),
            *(
                panel(t("setup.rules"), *preferences(t, catalog.switches(game), "setup"), game=game)
                for game in catalog.GAMES
            ),
            panel(t("setup.preferences"), *preferences(t, PREFERENCES, "setup")),
            cls="panels",
        ),
        cls="fields",
    )
    return h.form(fields, footer(t), cls="setup", autocomplete="off")


def language(t: Texts) -> Element:
    return select("lang", LANGUAGES, t.language, t("setting.lang"), translate="no")


def game_card(t: Texts, game: str, *, with_board: bool) -> Element:
    definition = catalog.GAMES[game]
    return h.label(
        h.input(
            type="radio",
            name="game",
            value=game,
            checked=game == catalog.FIRST_GAME,
            data_handicap=definition.has_handicap,
        ),
        h.span(definition.preview() if with_board else None, cls="preview", data_preview=game),
        h.b(t(f"{game}.title")),
        h.small(t(f"{game}.blurb")),
        h.span(t("setup.in_progress"), cls="badge", data_in_progress=game, hidden=True),
        cls="game-card",
    )


def panel(title: str, *content: Element, game: str | None = None) -> Element:
    hidden = game not in (None, catalog.FIRST_GAME)
    return h.section(h.h2(title), *content, cls="panel", data_only=game, hidden=hidden)


def seat_row(t: Texts, seat: Seat) -> Element:
    name = t(f"seat.{seat}")
    kinds = {kind: t(f"kind.{kind}") for kind in SEAT_KINDS}
    waits = {
        s: t("handicap.some", count=int(s)) if int(s) else t("handicap.none") for s in HANDICAPS
    }
    return h.div(
        token(seat),
        h.input(
            type="text",
            name=f"name_{seat}",
            placeholder=name,
            maxlength=NAME_LENGTH,
            dir="auto",
            spellcheck="false",
            translate="no",
            aria_label=t("setup.name", seat=name),
        ),
        select(f"seat_{seat}", kinds, DEFAULT_KINDS[seat], t("setup.kind", seat=name)),
        h.div(
            select(f"handicap_{seat}", waits, "0", t("setup.handicap", seat=name)), cls="handicap"
        ),
        cls="seat",
    )


def preferences(t: Texts, values: Mapping[str, Field], where: str) -> list[Element]:
    return [
        switch(t, name, on=value, where=where)
        if isinstance(value, bool)
        else choice(t, name, value)
        for name, value in values.items()
    ]


def choice(t: Texts, name: str, chosen: str) -> Element:
    options = {option: t(f"setting.{name}.{option}") for option in CHOICES[name]}
    label = t(f"setting.{name}")
    return h.label(h.b(label), select(name, options, chosen, label), cls="setting")


def footer(t: Texts) -> Element:
    """Progress, then news or the way back into a game, all in one place so that nothing shifts."""
    return h.footer(
        h.div(
            *(h.p(t(f"failure.{why}"), data_failure=why, hidden=True) for why in FAILURES),
            h.pre(data_failure_detail=True, tabindex=0, translate="no"),
            h.button(t("failure.retry"), type="button", cls="button primary", data_retry=True),
            cls="failure",
            role="alert",
        ),
        h.div(
            h.label(
                h.span(t("loading"), cls="until-tapped"),
                h.span(t("loading.tapped"), cls="once-tapped"),
                h.progress(max=1, value=0),
                cls="loading",
            ),
            h.p(t("setup.welcome"), cls="welcome"),
            button(t("setup.resume"), PageAction.RESUME, sign="again", hidden=True),
            cls="state",
        ),
        h.button(
            t("setup.start"), type="submit", cls="button primary", data_action=PageAction.START
        ),
        h.p(h.span(t("offline_ready")), cls="offline", role="status"),
    )
