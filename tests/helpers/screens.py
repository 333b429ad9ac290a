"""Walks through every screen and dialog of the app, for the checks that apply to them all."""

from game.trail.record import Lay
from tests.helpers.family import OldHistory
from tests.helpers.games import played
from tests.helpers.journeys import level, solution
from tests.helpers.pages import choose, choose_file, from_menu, open_match, seat, show_opener
from tests.helpers.positions import QUICK_LARGE, TEMPTING, dealt, last_move, race, trail

FOUR_MOVES = {0: [3, 13, 22, 37], 1: [-1, -1, 20, 43], 2: [-1, 4, 30, 42], 3: [-1, -1, 2, 27]}

# From here a race is quick to review, and still has over a hundred events and a mistake.
SECOND_HALF = {seat: [12, 23, 34, 43] for seat in range(4)}

SIX_PLAYERS = {0: [-1, 3, 13, 45], 1: [-1, -1, 11, 51], 2: [-1, 4, 30, 50], 5: [-1, 0, 20, 48]}
HELPING = {0: [48, 49, 50, 51], 3: [-1, 3, 13, 45]}


def full_hands(kinds):
    """Return a trail round in which each player has drawn eight cards, and one card is laid."""
    match = trail(kinds, "U LR UD G L L D R " * 4, started=True)
    for number in match.players:
        dealt(match, number, 8)
    match.add(Lay(0, "U", (5, 8), "U"))
    return match


def every_screen(page, *, long_race=False):
    """Show each screen in turn, and yield its name. The page must have `?pace=0`.

    With `long_race` the reviewed race has over a thousand events, and so the widest numbers.
    """

    def sheets(*paths):
        for path in paths:
            for action in path.split():
                page.locator(f"[data-action={action}]:visible").last.click()
            yield path
            page.keyboard.press("Escape")

    yield "set-up"
    show_opener(page)
    yield "opening"
    page.click("[data-action=open-pasted]")
    yield "opening, refused"
    for _ in range(2):
        page.click("dialog [data-action=close]")
    from_menu(page, "together")
    page.wait_for_selector("[data-action=join]")
    yield "together"
    page.click("[data-action=join]")
    page.wait_for_selector(".no-camera")
    yield "joining"
    page.keyboard.press("Escape")
    yield from sheets("rules")
    page.click(".seat-1 .sitter")
    yield "picker"
    page.click("[data-candidate=casual]")
    choose(page, show_danger=True, coach=True)
    yield "settings"
    page.check("[name=game][value=trail]")
    yield "trail settings"
    choose(page, calm=True)
    yield from sheets("rules")
    page.click("#setup summary")
    yield "trail set-up"
    seat(page, 3, "person")
    yield "trail set-up, full"
    page.check("[name=game][value=race]")
    yield "set-up, full"
    seat(page, 4, "person")
    yield "set-up, large"
    page.check("[name=way][value=teams]")
    yield "set-up, teams that lack a player"
    yield from sheets("start")
    page.click("[data-action=fill-seats]")
    yield "set-up, three teams"
    page.check("[name=way][value=classic]")
    for number in 5, 4, 3, 1:
        seat(page, number, "empty")

    open_match(page, race("pnhepc", SIX_PLAYERS, 6, forced_entry=False, forced_capture=False))
    yield "six, choosing"
    yield from sheets("menu stand-in", "menu stand-in hand-over", "menu devices")
    open_match(page, race("pppppp"))
    page.click("[data-action=menu]")
    page.check("#dialog [name=real_die]")
    page.keyboard.press("Escape")
    page.keyboard.press("1")
    yield "six, a real die"
    page.click("[data-action=menu]")
    page.uncheck("#dialog [name=real_die]")
    page.keyboard.press("Escape")
    open_match(page, played(race("pnhepc", QUICK_LARGE)))
    yield "six, ranking"
    page.keyboard.press("Escape")

    open_match(page, race("pnhepc", HELPING, 2, teams=True, safe_squares=True))
    yield "three teams, helping"
    open_match(page, played(race("pnhepc", QUICK_LARGE, teams=True)))
    yield "three teams, ranking"
    page.keyboard.press("Escape")

    open_match(page, race("pnhe", FOUR_MOVES, 4, forced_capture=False))
    page.click("[data-action=hint]")
    yield "race, choosing"
    yield from sheets("standings", "menu", "menu keys", "menu share")
    open_match(page, race("p-p-", TEMPTING, 4))
    page.click("[data-move=B]")
    page.wait_for_selector("[data-coach]")
    yield "race, the coach"
    open_match(page, played(race("p-p-"), events=30))
    yield "race, rolling"
    open_match(page, last_move("ppp-", play_for_places=True))
    yield "race, a finish"
    all_but_the_last = played(race("pnhe", None if long_race else SECOND_HALF))
    all_but_the_last.rewind(len(all_but_the_last.events) - 1)
    open_match(page, all_but_the_last)
    page.wait_for_selector("[data-place]")
    yield "ranking"
    page.click("[data-action=watch]")
    page.wait_for_selector("[data-review]")
    yield "review"
    page.click("[data-action=earlier-mistake]")
    yield "review, a mistake"
    page.click("[data-action=moments]")
    page.wait_for_selector("[data-moment]")
    yield "moment"
    page.click("[data-move=A]")
    yield "moment, answered"

    for kinds in "pnnn", "p-p-":
        open_match(page, match := full_hands(kinds))
        yield f"trail {kinds}, paused"
        page.click(".curtain button")
        yield f"trail {kinds}"
        if "n" in kinds:  # on a slow machine the bots may have ended that round by now
            match.add(Lay(0, "G", match.state.seat_states[0].next_cell, None))
            open_match(page, match)
        else:
            page.click("[data-seat='0'][data-card=G]")
        page.wait_for_selector(".between")
        yield f"trail {kinds}, after a round"
    open_match(page, played(trail("ppn-", expedition=True)))
    yield "expedition, ranking"
    page.click("[data-action=change-rules]")
    yield "a rematch's rules"
    page.click("dialog [data-action=close]")
    page.keyboard.press("Escape")
    open_match(page, level(60, "L L U"))
    page.click("[data-action=hint]")
    page.wait_for_selector(".hand.at-once")
    yield "journey"
    yield from sheets("menu rules", "menu watch")
    page.click("[data-action=leave]")
    page.click("[data-action=map]")
    yield "journey, map"
    yield from sheets("reward")
    for number in 21, 10:
        page.click(f"[data-action=level][data-level='{number}']")
        for card in solution(number):
            page.click(f"[data-lay='{card}']")
        page.wait_for_selector("dialog [data-face]" if number == 10 else ".journey-ending")
        yield f"journey, after level {number}"
        page.locator("[data-action=map]").last.click()
    page.click("[data-action=home]")
    yield "journey set-up"
    open_match(page, full_hands("p-p-"))
    yield from sheets("menu watch")
    page.click("[data-action=leave]")
    page.click("[data-action=home]")
    page.click("[data-action=start]")
    yield "start"
    page.click("[data-action=home]")
    yield "set-up, with a game to resume"
    page.click("[data-action=history]")
    page.wait_for_selector("dialog .advice")
    yield "history, with advice"
    yield from sheets("install")
    page.click("[data-action=open]")
    choose_file(page, OldHistory().win("Abuela Carmen", "Leo", 35).backup(theme="dark").encode())
    page.click("[data-action=confirm]")
    page.wait_for_selector("dialog [data-action=history]")
    yield "restored"
    page.keyboard.press("Escape")
    page.click(".seat-3 .sitter")
    yield "picker, with people"
    page.keyboard.press("Escape")
    page.click("[data-action=puzzle]")
    page.click("[data-number='5']")
    yield "puzzle"
    page.click("[data-move=B]")
    yield "puzzle, answered"
    for _ in range(4):
        page.click(".primary[data-number]")
        page.click("[data-move=B]")
    yield from sheets("calendar", "solvers", "day-result")
    page.click("[data-action=leave]")
    page.click("[data-action=history]")
    page.wait_for_selector("[data-finished]")
    yield "history"
    page.click("[data-action=clear-history]")
    yield "history, erasing"
    page.keyboard.press("Escape")
    page.click("[data-person=Leo]")
    page.wait_for_selector("[name=person_name]")
    yield "profile"
    page.click("[data-action=join-people]")
    yield "profile, joining"
    page.keyboard.press("Escape")
    page.click("[data-action=forget]")
    page.click("[data-action=confirm]")
    page.wait_for_selector("[data-action=undo-erasure]")
    yield "history, someone erased"
    other = OldHistory("b").win("abuela carmen", "Leo", 35).win("Eva")
    choose_file(page, other.backup(speed="fast").encode())
    page.click("[data-action=confirm]")
    yield "restoring"
