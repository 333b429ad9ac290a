"""Handing a seat of the running game to someone else."""

from game.app import seating
from game.app.overlays import Actions
from game.app.screens import dialogs, stand_in
from game.app.session import Session
from game.core.fields import whole_characters
from game.i18n.texts import reason_for, sentence
from game.refusal import Refusal
from game.seats import CHARACTERS, Player, Seat
from game.storage.identity import identity
from game.ui.actions import PageAction, Tap


class StandingIn:
    def __init__(self, session: Session) -> None:
        self.session, self.dialog, self.past = session, session.dialog, session.keeper.past
        self.typed = ""

    def actions(self) -> Actions:
        return {
            PageAction.STAND_IN: lambda _: self.show_seats(),
            PageAction.HAND_OVER: lambda tap: self.show_candidates(int(tap.data["seat"])),
        }

    def show_seats(self) -> None:
        if referee := self.session.referee:
            self.dialog.open(lambda t: stand_in.seats(t, referee.match))

    def people_for(self, seat: Seat) -> list[Player]:
        """Those who have had this seat, and then whoever else plays here and is free."""
        if not (match := self.session.match):
            return []
        history, t = self.past.load(), self.session.host.t
        former = (history.dressed(it) for it in match.setup.everyone if it.seat == seat)
        known = (it.player for it in history.profiles)
        seated, found = set(map(identity, match.players.values())), {}
        for person in *former, *known:
            name = person.name or t(f"seat.{person.seat}")
            if not (person.bot or identity(person) in seated):
                found[identity(person)] = person._replace(seat=seat, name=name)
        return [*found.values()]

    def show_candidates(self, seat: Seat) -> None:
        if not (referee := self.session.referee):
            return
        people, self.typed = self.people_for(seat), ""

        def chosen(tap: Tap) -> None:
            if level := tap.data.get("level"):
                self.hand_over(Player(seat, CHARACTERS[level], level))
            elif "index" in tap.data:
                self.hand_over(people[int(tap.data["index"])])
            else:
                name = whole_characters(self.typed).strip() or self.session.host.t(f"seat.{seat}")
                self.hand_over(Player(seat, name))

        answers: Actions = {
            PageAction.SIT: chosen,
            PageAction.TYPE: lambda tap: setattr(self, "typed", tap.data["value"]),
        }
        leaving = referee.match.players[seat]
        self.dialog.open(lambda t: stand_in.candidates(t, leaving, people), answers)

    def hand_over(self, player: Player) -> None:
        session = self.session
        if session.catch_up() or not (referee := session.referee):
            return
        players = referee.match.players
        leaving, others = (
            players[player.seat],
            (it for it in players.values() if it.seat != player.seat),
        )
        player = self.past.load().dressed(seating.apart_from(others, player))
        try:
            referee.hand_over(player)
        except Refusal as refusal:
            why = reason_for(refusal)
            self.dialog.open(lambda t: dialogs.message(t, "stand_in", why))
            return
        self.past.put(self.past.load().welcoming([player]))
        session.keeper.save_table(referee)
        session.host.say(sentence("stand_in.done", name=player, regular=leaving))
        session.show(session.place)
