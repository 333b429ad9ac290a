"""Two histories as one, with no game twice, whether or not one is an earlier copy of the other."""

from collections import Counter
from collections.abc import Iterable

from game.records.links import fingerprint
from game.seats import FACES
from game.storage.history import (
    MAX_GAMES,
    MAX_MARKS,
    MAX_PROFILES,
    MAX_RESULTS,
    History,
    Played,
    Profile,
    Result,
    Who,
    who_is,
)
from game.storage.identity import Identity, identity

Tally = Counter[tuple[Who, str]]  # "played" and "won", by player


def merged(ours: History, theirs: History) -> History:
    only_ours, only_theirs = without(ours.games, theirs.games), without(theirs.games, ours.games)
    games = sorted((*ours.games, *only_theirs), key=lambda played: played.day, reverse=True)

    # A result also counts games that its list no longer shows. Those cannot be told apart, so any
    # that could be the same game are taken to be: a count may fall short, and never doubles.
    ours_old, theirs_old = too_old_for(theirs, only_ours), too_old_for(ours, only_theirs)
    beyond = (unlisted(ours) - tally(theirs_old)) | (unlisted(theirs) - tally(ours_old))
    total = tally(games) + beyond

    results: dict[Who, Result] = {}
    for result in *ours.results, *theirs.results:
        who = who_is(result.game, result.player)
        both = results.get(who, result).having(result.beaten, result.records)
        results[who] = both._replace(played=total[who, "played"], won=total[who, "won"])
    profiles = merged_profiles((*ours.profiles, *theirs.profiles))
    return History(tuple(games[:MAX_GAMES]), tuple(results.values())[:MAX_RESULTS], profiles)


def merged_profiles(profiles: Iterable[Profile]) -> tuple[Profile, ...]:
    """A person keeps the first face that they have chosen."""
    found: dict[Identity, Profile] = {}
    for profile in profiles:
        first = found.get(who := identity(profile.player), profile)
        chose = profile if first.player.face == FACES[0] else first
        known = {mark.id for mark in first.marks}
        marks = *(mark for mark in profile.marks if mark.id not in known), *first.marks
        latest = sorted(marks, key=lambda mark: mark.day)[-MAX_MARKS:]
        found[who] = Profile(first.player._replace(face=chose.player.face), tuple(latest))
    return tuple(found.values())[:MAX_PROFILES]


def without(games: Iterable[Played], others: Iterable[Played]) -> list[Played]:
    unmatched, rest = Counter(it.id or fingerprint(it.link) for it in others), []
    for played in games:
        unmatched[key := played.id or fingerprint(played.link)] -= 1
        if unmatched[key] < 0:
            rest.append(played)
    return rest


def too_old_for(history: History, games: Iterable[Played]) -> list[Played]:
    """Those that `history` may have counted once, and dropped from its list since."""
    oldest = min((played.day for played in history.games), default="")
    return [played for played in games if played.day <= oldest]


def tally(games: Iterable[Played]) -> Tally:
    counts: Tally = Counter()
    for played in games:
        for who, player in played.counted().items():
            counts[who, "played"] += 1
            counts[who, "won"] += player in played.winners
    return counts


def unlisted(history: History) -> Tally:
    counts: Tally = Counter()
    for result in history.results:
        who = who_is(result.game, result.player)
        counts[who, "played"], counts[who, "won"] = result.played, result.won
    return counts - tally(history.games)
