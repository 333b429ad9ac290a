"""Decides which unfinished games here are ended by results from a backup or an old history.

Two copies of a game can have one id and different moves. So only the records can tell whether a
copy here is the one that was played out.
"""

from collections.abc import Mapping
from contextlib import suppress

from game.records.links import read_link
from game.refusal import Refusal
from game.storage.ledger.results import Ending, Result
from game.storage.ledger.summary import ends
from game.storage.ledger.unfinished import SavedGame, free_id


def ending_of(game: SavedGame, result: Result) -> Ending | None:
    """Return the ending that has all of this game's moves, if there is one."""
    for ending in result.endings:
        with suppress(Refusal):
            if game.leads_to(game._replace(record=read_link(ending.outcome.link).text())):
                return ending
    return None


def reconcile(
    shelf: Mapping[str, SavedGame], results: list[Result]
) -> tuple[list[Result], list[SavedGame]]:
    """Return the results, each naming the games here that it ends, and the games to keep.

    Those to keep have moves that no ending has, and get an id that their result does not name.
    """
    by_id, kept = {it.id: it for it in results}, []
    for game in shelf.values():
        if not (result := by_id.get(game.origin.result)):
            continue
        if ending := ending_of(game, result):
            named = ending._replace(copies=ending.copies | {game.id})
            by_id[result.id] = result.merged(Result(result.id, (named,)))
        elif ends(result, game) and not (game.over or game.legacy or game.origin.guest):
            taken = {*shelf, *(id_ for it in result.endings for id_ in it.copies)}
            kept.append(game.with_id(free_id(game.id, taken)))
    return list(by_id.values()), kept
