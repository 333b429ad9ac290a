"""The sentence that says who has won."""

from game.core.match import AnyMatch
from game.i18n.texts import Texts


def verdict(t: Texts, match: AnyMatch) -> str:
    places = match.state.places()
    winners = tuple(match.players[seat] for seat in places if places[seat] == 1)
    return t("verdict", count=len(winners), names=winners)
