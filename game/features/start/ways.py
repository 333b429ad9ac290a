"""A game's ways to play, as the start page offers them. static/shell/ways.js makes them work."""

from game import catalog
from game.app import ways
from game.app.rule_fields import way_card, way_names
from game.core.fields import compact
from game.core.settings import MATCHING_WAY, OWN_WAY
from game.features.start.parts import only_for
from game.i18n.texts import Texts
from game.storage.settings import CHOICES
from game.ui.markup import Element, h
from game.ui.widgets import select


def choice_of_way(t: Texts, game: str) -> Element:
    # The shell checks a stored value by trying it in this hidden list.
    stored = {it: it for it in CHOICES[f"{game}_way"]}
    return only_for(
        game,
        select(f"{game}_way", stored, MATCHING_WAY, t("setup.way"), hidden=True),
        h.fieldset(
            h.legend(t("setup.way"), cls="unseen"),
            *(card(t, game, way) for way in way_names(game)),
            cls="ways",
        ),
        cls="game-ways",
    )


def card(t: Texts, game: str, name: str) -> Element:
    if name == OWN_WAY:
        return way_card(t, game, name)
    minutes = catalog.GAMES[game].options.ways[name].minutes
    note = h.small(
        data_minutes=compact({f"{size} {players}": it for (size, players), it in minutes.items()}),
        data_words=t("way.minutes", minutes="{minutes}"),
    )
    return way_card(t, game, name, note, data_rules=compact(ways.rules_of_way(game, name, {})))
