"""Says in words which rules a game is played by."""

from game.app import ways
from game.core.match import AnyMatch
from game.core.settings import OWN_WAY, Field
from game.i18n.texts import Texts


def wait_in_words(t: Texts, seconds: str) -> str:
    return t("handicap.some", count=int(seconds)) if int(seconds) else t("handicap.none")


def rule_in_words(t: Texts, match: AnyMatch, name: str, value: Field) -> str:
    """Return a switch or a player's handicap, with its value."""
    if isinstance(value, bool):
        return t("rule.on" if value else "rule.off", rule=t(f"setting.{name}"))
    player = match.players[int(name.removeprefix("handicap_"))]
    return f"{t.name(player)}: {wait_in_words(t, value)}"


def way_in_words(t: Texts, match: AnyMatch, rules: ways.Rules) -> str:
    """Return the name of the way that has these rules, or else how they differ from the usual."""
    if (way := ways.way_of(match.setup.game, rules)) != OWN_WAY:
        return t(f"way.{way}")
    usual = ways.default_rules(match.setup.game)
    unusual = (rule_in_words(t, match, *it) for it in rules.items() if it not in usual.items())
    return f"{t(f'way.{way}')} ({', '.join(unusual)})"
