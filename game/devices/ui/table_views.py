"""The sheets and notices at a table with several devices: waiting, consent and lost links."""

from game.core.match import AnyMatch
from game.devices.cut_off import cut_off
from game.devices.ui.actions import Action
from game.i18n.texts import Sentence, Texts, sentence
from game.seats import Player, Seat
from game.ui import sheets
from game.ui.actions import PageAction
from game.ui.markup import Element, h
from game.ui.sheets import sheet
from game.ui.widgets import button, who

PRIMARY = "button primary"

Named = Player | Sentence  # a player, or the host's device


def named(match: AnyMatch, seat: Seat | None) -> Named:
    """Return the player at a seat. No seat stands for the host's device."""
    return match.players[seat] if seat in match.players else sentence("devices.host")


def held(t: Texts, hold: str, about: Named, me: Player | None) -> Element:
    """Return the notice of why time stands still. A guest sees it first, so it names them."""
    seat = h.p(who(t, me), t("guest.you"), cls="you") if me and not me.bot else None
    return sheets.notice(t, t(f"guest.{hold}", name=about), seat)


def consent(t: Texts, asker: Named) -> Element:
    return sheets.question(t, "ask.consent", text=sentence("ask.consent.text", name=asker))


def awaiting_consent(t: Texts) -> Element:
    cancel = button(t("cancel"), PageAction.CLOSE)
    return sheets.message(t, "ask.consent", sentence("guest.asking"), cancel)


def declined(match: AnyMatch, by: Seat | None) -> Sentence:
    return sentence("ask.consent.declined", name=named(match, by))


def dropped(t: Texts, player: Player, *, garbled: bool) -> Element:
    """Return the host's sheet about a guest whose link is lost."""
    seat = player.seat
    return sheet(
        t,
        t("dropped", name=player),
        h.p(t("refusal.garbled" if garbled else "dropped.text")),
        foot=sheets.large_buttons(
            button(t("dropped.invite"), PageAction.INVITE, cls=PRIMARY, data_seat=seat),
            button(t("devices.play_here"), Action.PLAY_HERE, data_seat=seat),
            button(t("dropped.bot"), PageAction.HAND_OVER, data_seat=seat),
            button(t("tool.home"), PageAction.HOME),
        ),
        closable=False,
    )


def never_seated(t: Texts, *, garbled: bool) -> Element:
    """Return a guest's sheet about a link that ended before any table came."""
    why = sentence("refusal.garbled" if garbled else "invite.unreachable")
    again = button(t("guest.again"), PageAction.JOIN, sign="camera", cls=PRIMARY)
    return sheets.message(t, "guest.cut", why, again)


def garbled(t: Texts) -> Element:
    return cut_off(t, "refusal.garbled")
