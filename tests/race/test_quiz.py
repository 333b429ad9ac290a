"""A second look at a mistake compares the best move with one that somebody played or tried."""

from random import Random

from game.race.analysis.choices import own_chances
from game.race.ui import explanation
from game.race.ui.quiz import Quiz
from game.ui.actions import Tap
from tests.helpers.fakes import Tab
from tests.helpers.games import played
from tests.helpers.positions import choice, race


def test_the_reason_is_about_the_move_that_was_tried_or_else_the_one_that_was_played():
    match, display = played(race("pppp", forced_capture=False), 400, Random(2)), Tab().app.display
    wide = [at for at, state in enumerate(match.states) if len(state.moves) > 2]
    assert len(wide) > 10
    for at in wide:
        chances = own_chances(state := match.states[at])
        best, *_, worst = sorted(chances, key=lambda move: -chances[move])
        quiz = Quiz(match.until(at), chances, display, played=worst)
        for tried in state.moves:
            quiz.tap(Tap("move", {"move": explanation.letter(state, tried)}))
            assert quiz.found[:2] == (best, worst if tried == best else tried)


def test_a_piece_that_may_not_move_says_why_and_is_no_answer():
    match = choice()
    quiz = Quiz(match, own_chances(match.state), Tab().app.display)
    quiz.tap(Tap("drop", {"at": "90,910", "to": "400,1000"}))
    assert (quiz.words()[1].key, quiz.answer) == ("refusal.needs_six", None)
