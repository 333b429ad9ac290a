"""Works out whether a file's old histories are copies of this device's, or must be asked about."""

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from game.storage.ledger.balances import Balance, counts_of, lineages, never_listed, overlap


class Ambiguity(NamedTuple):
    """An old history in the file, and those here of which it may be a copy, so that we must ask."""

    theirs: Balance
    candidates: list[Balance]


class HistoryMatch(NamedTuple):
    """How the file's opening balances relate to this device's."""

    here: Sequence[Balance]
    theirs: list[Balance]  # with the lineage of ours, where they are proved to be copies
    ambiguities: list[Ambiguity]

    def answered(self, answers: Mapping[str, str]) -> list[Balance]:
        """Return the file's balances, given answers that map a lineage of theirs to one of ours."""
        return [it._replace(lineage=answers.get(it.lineage, it.lineage)) for it in self.theirs]


def match_histories(
    here: Sequence[Balance], theirs: Sequence[Balance], new_games: Container[str]
) -> HistoryMatch:
    """Compare the file's balances with ours. `new_games` has the ids of results that we lack."""
    ours, match = lineages(here), HistoryMatch(here, [], [])
    for own_lineage, copies in lineages(theirs).items():
        proved = (it.lineage for it in here if any(map(it.is_copy_of, copies)))
        lineage = next(proved, own_lineage)
        match.theirs.extend(it._replace(lineage=lineage) for it in copies)
        candidates = [latest(it) for it in ours.values() if may_be_one(it, copies, new_games)]
        if candidates and lineage not in ours:
            match.ambiguities.append(Ambiguity(latest(copies), candidates))
    return match


def may_be_one(ours: list[Balance], theirs: list[Balance], new_games: Container[str]) -> bool:
    """Return True if taking them for one history would change a total, and would lower none."""
    added = {it.id: it for copy in theirs for it in copy.listed if it.id in new_games}
    as_one = never_listed([*ours, *theirs]) + counts_of(added.values())
    return overlap(ours, theirs) > 0 and as_one >= never_listed(ours)


def latest(copies: Sequence[Balance]) -> Balance:
    return max(copies, key=lambda it: (it.last_day, it.games))
