"""The sheets that open over a screen, and the notice that does not interrupt."""

from collections.abc import Collection, Mapping

from game import catalog
from game.core.match import MAX_EVENTS
from game.i18n.texts import Sentence, Texts, reason_for, sentence
from game.refusal import Refusal
from game.ui.actions import PageAction
from game.ui.markup import Child, Element, h
from game.ui.widgets import actions, button, file_button, tool

SHARED_KEYS = (("P", "keys.position"), ("?", "keys.list"), ("Tab, Enter", "keys.tab"))


def sheet(
    t: Texts, title: str, *content: Child, foot: Element | None = None, closable: bool = True
) -> Element:
    """One with a `foot` has opened by itself, so its title takes the keys, and no button does."""
    heading = h.h2(title, id="dialog-title", tabindex=foot and -1, data_focus=bool(foot))
    return h.div(
        h.div(heading, tool(t("close"), PageAction.CLOSE) if closable else None, cls="sheet-head"),
        h.div(*content, cls="sheet-body", tabindex=0, role="group", aria_label=title),
        foot,
        cls="sheet",
    )


def message(t: Texts, title: str, text: Sentence, *buttons: Child) -> Element:
    return sheet(
        t, t(title), h.p(t(text)), actions(*buttons or [button(t("close"), PageAction.CLOSE)])
    )


def question(t: Texts, key: str, *, text: Sentence | None = None) -> Element:
    """The safe answer has the focus."""
    return message(
        t,
        key,
        text or sentence(f"{key}.text"),
        button(t(f"{key}.yes"), PageAction.CONFIRM, cls="button primary"),
        button(t("cancel"), PageAction.CLOSE, data_focus=True),
    )


def rules(t: Texts, game: str) -> Element:
    return sheet(t, t("rules.of", game=t(f"{game}.title")), catalog.GAMES[game].rules_page(t))


def keys(t: Texts, own: Mapping[str, str], keycaps: Mapping[str, str]) -> Element:
    listed = (
        h.div(
            h.dt(h.kbd(key.format(space=t("keys.space"), **keycaps), translate="no")),
            h.dd(t(meaning)),
        )
        for key, meaning in (*own.items(), *SHARED_KEYS)
    )
    return sheet(t, t("keys"), h.dl(*listed, cls="keys"))


def share(t: Texts, link: str, outcome: str | None, *, can_send: bool, is_a_game: bool) -> Element:
    about = "share.text.code" if link.startswith("#") else "share.text"
    return sheet(
        t,
        t("share"),
        h.p(t(about if is_a_game else "share.text.result")),
        h.textarea(
            link, readonly=True, rows=4, aria_label=t("share.link"), data_link=True, translate="no"
        ),
        actions(
            button(t("share.send"), PageAction.SEND, sign="share") if can_send else None,
            button(
                t("share.copy"),
                PageAction.COPY,
                cls="button primary",
                data_focus=True,
            ),
            button(t("download"), PageAction.DOWNLOAD, sign="download") if is_a_game else None,
        ),
        h.p(t(outcome) if outcome else "", role="status", cls="outcome"),
    )


def opener(t: Texts, problem: Sentence | None = None) -> Element:
    return sheet(
        t,
        t("open.title"),
        file_button(t("open.file"), PageAction.OPEN_FILE),
        h.label(h.b(t("open.paste")), h.textarea(rows=3, data_pasted=True), cls="field"),
        h.p(t(problem) if problem else "", role="alert", cls="outcome problem"),
        actions(button(t("open"), PageAction.OPEN_PASTED, sign="open", cls="button primary")),
    )


def full(t: Texts) -> Element:
    return message(
        t,
        "full",
        sentence("full.text", limit=MAX_EVENTS),
        button(t("new_game"), PageAction.HOME, sign="home", cls="button primary", data_focus=True),
        button(t("watch"), PageAction.WATCH, sign="chart"),
        button(t("download"), PageAction.DOWNLOAD, sign="download"),
    )


def mishap(t: Texts, traceback: str, *, has_record: bool) -> Element:
    return sheet(
        t,
        t("mishap"),
        h.p(t("mishap.text")),
        actions(
            button(t("mishap.go_on"), PageAction.CLOSE, cls="button primary", data_focus=True),
            button(t("download"), PageAction.DOWNLOAD, sign="download") if has_record else None,
            button(t("tool.home"), PageAction.HOME, sign="home"),
        ),
        h.details(h.summary(t("mishap.details")), h.pre(traceback, translate="no")),
    )


def devices_failed(t: Texts) -> Element:
    again = button(t("failure.retry"), PageAction.CONFIRM, cls="button primary")
    return message(t, "devices", sentence("devices.failed"), again)


def ways_on(*buttons: Element) -> Element:
    return h.div(*buttons, cls="ways-on")


def cut_off(t: Texts, why: str = "guest.gone") -> Element:
    """A guest has no host."""
    foot = ways_on(
        button(t("guest.again"), PageAction.JOIN, sign="camera", cls="button primary"),
        button(t("guest.carry_on"), PageAction.CARRY_ON, sign="play"),
        button(t("guest.part"), PageAction.PART, sign="home"),
    )
    return sheet(t, t("guest.cut"), h.p(t(why)), foot=foot, closable=False)


def notice(t: Texts, text: str, offer: Element | None) -> Element:
    return h.div(h.p(text), offer, tool(t("close"), PageAction.DISMISS, "close"), cls="notice")


def unsaved(t: Texts, parts: Collection[str]) -> Element:
    offers = actions(
        button(t("backup.save"), PageAction.BACKUP),
        button(t("unsaved.download"), PageAction.DOWNLOAD) if "table" in parts else None,
    )
    return notice(t, t("unsaved", parts=names_of_parts(parts)), offers)


def names_of_parts(parts: Collection[str]) -> tuple[Sentence, ...]:
    return tuple(sentence(f"unsaved.{part}") for part in sorted(parts, reverse=True))


def damaged(t: Texts, key: str, refusal: Refusal) -> Element:
    download = button(t("damaged.download"), PageAction.DOWNLOAD_ASIDE, data_key=key)
    return notice(t, t("damaged", why=reason_for(refusal)), download)


def elsewhere(t: Texts) -> Element:
    return notice(t, t("elsewhere"), button(t("elsewhere.here"), PageAction.HERE))
