"""Describes a race in sentences, for the status line, the log and screen readers."""

from collections.abc import Mapping

from game.i18n.texts import Sentence, percent, sentence
from game.i18n.verbatim import verbatim
from game.play.players import listener
from game.race.board import HOME, START, Board, Progress
from game.race.bots.reach import hunters, prey
from game.race.record import RaceMatch, Roll, Stop
from game.race.rules import Move, Race
from game.race.ui.cues import kind_of
from game.race.ui.intents import LETTERS
from game.seats import Seat

Dangers = Mapping[Move, float]


def headline(match: RaceMatch) -> Sentence:
    """Return whose turn it is and what they rolled, or that the game is over."""
    race = match.state
    if race.turn is None:
        return sentence("game_over")
    if race.moves:
        return sentence("race.rolled", name=match.players[race.turn], roll=race.die)
    return sentence("turn", name=match.players[race.turn])


def reason(match: RaceMatch, *, real_die: bool = False) -> Sentence | None:
    """Return the line below the headline: which try this is, which duty applies, or what to do."""
    race = match.state
    if race.turn is None:
        return None
    if race.duty:
        return sentence(f"race.duty.{race.duty}")
    next_step = what_comes_next(match, race.turn, real_die=real_die)
    if race.owner in (race.turn, None) or match.players[race.turn].bot:
        return next_step
    partner = match.players[race.board.opposite(race.turn)]
    if race.moves:
        return sentence("race.for_partner.choose", name=partner)
    return sentence("race.for_partner", name=partner, step=next_step)


def what_comes_next(match: RaceMatch, turn: Seat, *, real_die: bool) -> Sentence:
    race = match.state
    if race.moves:
        return sentence("race.choose", count=len(race.moves))
    if race.tries == 3:
        return sentence("race.try", number=4 - race.tries_left)
    if match.events and match.states[-2].turn == turn:
        return sentence("race.again")
    if match.players[turn].bot:
        return sentence("race.thinking")
    return sentence("race.roll_prompt.real" if real_die else "race.roll_prompt")


def prompt(
    match: RaceMatch, dangers: Dangers, *, real_die: bool = False, plain: bool = False
) -> list[Sentence]:
    """Return all that the player on turn needs to hear. `plain` leaves out what each move does."""
    sentences = [*filter(None, (headline(match), reason(match, real_die=real_die)))]
    for letter, move in zip(LETTERS, match.state.moves, strict=False):
        origin, target = (where(match.state.board, end) for end in move[:2])
        title = plain_title(match.state) if plain else move_title(match, move)
        sentences.append(
            sentence(
                "race.move", letter=verbatim(letter), title=title, origin=origin, target=target
            )
        )
        if move in dangers:
            sentences.append(sentence("race.danger", chance=percent(dangers[move])))
    return sentences


def where(board: Board, progress: Progress) -> Sentence | int:
    """Return a square's name, or its number if it is an ordinary track square."""
    if progress == HOME:
        return sentence("race.at.home")
    if progress >= board.goal:
        return sentence("race.at.goal", number=progress - board.goal + 1)
    return sentence("race.at.start") if progress == START else progress


def move_title(match: RaceMatch, move: Move) -> Sentence:
    race, rival = match.state, None if move.captures is None else match.players[move.captures]
    return sentence(f"race.move.{aim_of(race, move)}", roll=race.die, rival=rival)


def plain_title(race: Race) -> Sentence:
    """Return a title that fits every move alike."""
    return sentence("race.move.advance", roll=race.die)


def aim_of(race: Race, move: Move) -> str:
    """Return the word that a player would use for this move, such as "flee" or "chase"."""
    seat = race.owner
    if (kind := kind_of(race, move)) != "advance" or seat is None or move.origin >= race.board.goal:
        return kind
    if race.is_safe(move.target):
        return "safe"
    if hunters(race, seat, move.origin):
        return "advance" if hunters(race.play(move), seat, move.target) else "flee"
    return "chase" if prey(race, seat, move.target) > prey(race, seat, move.origin) else "advance"


def which_piece(race: Race, move: Move) -> Sentence:
    """Return which piece moves, in words that tell it from the others by sight."""
    assert race.owner is not None
    on_track = race.board.on_track
    if not on_track(move.origin):
        return sentence("race.piece.home" if move.origin == HOME else "race.piece.goal")
    running = [progress for progress in reversed(race.pieces[race.owner]) if on_track(progress)]
    if len(running) > 1 and move.origin == running[-1]:
        return sentence("race.piece.last")
    return sentence(f"race.piece.{running.index(move.origin) + 1}")


def story(match: RaceMatch, index: int) -> Sentence:
    """Return a sentence about the event that led to `match.states[index]`."""
    before, event, after = match.states[index - 1], match.events[index - 1], match.states[index]
    seat, owner = before.turn, before.owner
    if isinstance(event, Stop) or seat is None or owner is None:
        return sentence("race.told.stop")
    name = (players := match.players_at(index - 1))[seat]
    if isinstance(event, Roll):
        key = "rolled" if after.moves else f"told.{why_stuck(before, owner, event.face)}"
        return sentence(f"race.{key}", name=name, roll=event.face)
    move = before.move_from(event.origin)
    rival = None if move.captures is None else players[move.captures]
    kind = "finish" if after.has_all_in(owner) else kind_of(before, move)
    told = sentence(f"race.told.{kind}", name=name, roll=before.die, rival=rival)
    return (
        told if owner == seat else sentence("race.told.for_partner", told=told, name=players[owner])
    )


def why_stuck(race: Race, owner: Seat, roll: int) -> str | None:
    """Return why a roll gave no move: another's piece, or else what stops the rearmost one."""
    own = race.pieces[owner]
    if blocker := race.blocker(roll):
        return blocker
    return "needs_six" if race.tries == 3 else race.obstacle_for(own[own.count(HOME)], roll)


def position(
    match: RaceMatch, dangers: Dangers | None = None, *, plain: bool = False
) -> list[Sentence]:
    """Return the whole position in sentences, for a screen reader.

    Track squares are counted from the listener's start, so that distances can be heard.
    """
    hearer, board = listener(match, match.state.turn), match.state.board
    sentences = [sentence("race.counted_from", name=match.players[hearer])]
    for first, second in match.state.sides if match.state.rules.teams else ():
        names = match.players[first], match.players[second]
        sentences.append(sentence("race.partners", name=names[0], partner=names[1]))
    if match.state.rules.safe_squares:
        sentences.append(sentence("race.safe_every", number=board.side // 2))
    for seat, own in match.state.pieces.items():
        spots = tuple(
            board.as_seen_by(hearer, seat, p) if board.on_track(p) else where(board, p)
            for p in own[::-1]
        )
        sentences.append(sentence("race.pieces_at", name=match.players[seat], spots=spots))
    return sentences + prompt(match, dangers or {}, plain=plain)
