"""The figures and the tips that the ending of a trail game gives for each player."""

from collections import Counter
from random import Random

from game.catalog import new_match
from game.core.match import Setup
from game.refusal import Refusal
from game.trail.analysis.debrief import figures, tip
from game.trail.bots.levels import decide
from game.trail.record import Draw, Lay, Ready, shuffled_piles
from game.trail.rules import Rules, headings
from tests.helpers.fakes import at_table
from tests.helpers.games import played, random_match
from tests.helpers.positions import dealt, players, trail, two_wrong_paths


def one_round(*lays):
    match = dealt(dealt(trail(top="U R G D G L", started=True), 0, 3), 2, 3)
    for lay in (0, "U", (5, 8), "U"), (2, "D", (5, 2), "D"), *lays, (0, "R", (5, 7), "R"):
        match.add(Lay(*lay))
    match.add(Lay(0, "G", (6, 7), None))
    return match


def test_the_figures_count_moves_the_path_that_scored_and_the_cards_passed_on():
    assert figures(one_round()) == {0: (6, 3, 0), 2: (4, 1, 2)}


def test_a_gorilla_was_missed_only_if_its_holder_did_something_else_instead():
    assert tip(one_round(), 2, could_hurry=True)[0] != "call"
    assert tip(one_round((2, "L", (5, 3), "L")), 2, could_hurry=True) == ("call", 1)


def test_a_lost_path_is_not_the_longest_and_comes_first_among_tips():
    match = two_wrong_paths()
    assert (figures(match)[0].longest_path, tip(match, 0, could_hurry=True)) == (0, ("follow", 1))


def could_lay(state, seat, cards):
    """Return True if the rules of guided play accept one of these cards on a sound path."""
    guided, own = state._replace(rules=state.rules._replace(guided=True)), state.seat_states[seat]
    for card, heading in ((it, way) for it in cards for way in headings(it)):
        try:
            guided.lay(seat, card, own.next_cell, heading)
        except Refusal:
            continue
        return not own.went_wrong
    return False


def is_true(match, seat, name, count, calm):
    """Check what a tip says against the record."""
    final = match.state
    rounds = {it.rounds - 1: it.last_round for it in match.states if it.rounds}
    acts = [
        (state, event)
        for state, event in zip(match.states, match.events, strict=False)
        if not isinstance(event, Ready)
    ]
    own = [(state, event) for state, event in acts if event.seat == seat]
    ends = [it.seat_states[seat] for it in rounds.values()]
    match name:
        case "follow":
            return count == sum(seat in it.discarded for it in rounds.values()) > 0
        case "call":
            able = {state.rounds for state, _ in own if could_lay(state, seat, ["G"])}
            return count == sum("G" in ends[n].hand and rounds[n].caller != seat for n in able) > 0
        case "lay":
            draws = [state for state, event in own if isinstance(event, Draw)]
            held = any(could_lay(it, seat, it.seat_states[seat].hand) for it in draws)
            return held and count == sum(len(it.hand) for it in ends)
        case "bananas":
            return any(it.bananas > count for it in final.seat_states.values())
        case "quicker":
            return not calm and max(Counter(it.seat for _, it in acts).values()) > len(own)
    return count > max(final.rules.shortest_path, *(len(it.path) for it in ends))


def sensible_expedition(rng):
    """Return a game between players who lay what they can, and so get the milder tips."""
    piles = shuffled_piles(2, rng, Rules(expedition=True))
    match = new_match(Setup("trail", players("p-p-"), {"expedition": True}, {"piles": piles}))
    while not (state := match.state).over:
        seat = rng.choice(state.seats)
        if not state.seat_states[seat].ready:
            match.add(Ready(seat))
        elif state.in_round and (event := decide(state, seat, "normal", rng)):
            match.add(event)
    return match


def test_each_tip_is_true_of_its_game():
    given = set()
    for seed in range(100):
        rng = Random(seed)
        match = random_match("trail", seed) if seed % 2 else sensible_expedition(rng)
        calm = rng.random() < 0.3
        for seat in match.players:
            name, count = tip(match, seat, could_hurry=not calm)
            assert is_true(match, seat, name, count, calm), (seed, seat, name, count)
            given.add(name)
    assert given == {"follow", "call", "lay", "bananas", "quicker", "longer"}


def test_the_ending_has_figures_for_all_and_a_tip_for_each_person_and_plays_back():
    tab = at_table(match := played(trail("ppn-", "U G U G U G U G")))
    assert tab.text("dialog").count("data-tip") == 2
    assert "Cards given away" in tab.text("dialog")
    tab.click("watch", "play")
    tab.wait(999)
    assert (tab.screen.step, bool(tab.page.flights)) == (len(match.events), True)
