"""Handing a seat of the running game to someone else."""

from game.app import seating
from game.app.overlays import Actions
from game.app.screens import dialogs, stand_in
from game.app.session import Session
from game.core.fields import whole_characters
from game.core.names import folded, tidied
from game.i18n.texts import reason_for, sentence
from game.refusal import Refusal
from game.seats import CHARACTERS, Player, Seat
from game.ui.actions import PageAction, Tap


class StandingIn:
    def __init__(self, session: Session) -> None:
        self.session, self.dialog = session, session.dialog
        self.typed = ""

    def actions(self) -> Actions:
        return {
            PageAction.STAND_IN: lambda _: self.show_seats(),
            PageAction.HAND_OVER: lambda tap: self.show_candidates(int(tap.data["seat"])),
        }

    def show_seats(self) -> None:
        if referee := self.session.referee:
            self.dialog.open(lambda t: stand_in.seats(t, referee.match))

    def people_for(self, seat: Seat) -> dict[Player, str | None]:
        """Return those who have had this seat, and then whoever else is free, with their ids."""
        session, roster = self.session, self.session.roster
        if not ((match := session.match) and (origin := session.origin)):
            return {}
        former = [
            (roster.dressed(it, origin), origin.person(it))
            for it in match.setup.everyone
            if it.seat == seat and not it.bot
        ]
        known = [(it.player, it.id) for it in session.storage.ledger.by_last_game() if it.name]
        seated = [(it, origin.person(it)) for it in match.players.values() if not it.bot]
        taken, found = set[str](), {}
        for index, (player, id_) in enumerate([*seated, *former, *known]):
            name = player.name or session.host.t(f"seat.{player.seat}")
            who = roster.people.root(id_) if id_ else f"nobody {folded(name)}"
            if index >= len(seated) and who not in taken:
                found[player._replace(seat=seat, name=name)] = id_
            taken.add(who)
        return found

    def show_candidates(self, seat: Seat) -> None:
        if not (referee := self.session.referee):
            return
        ids, self.typed = self.people_for(seat), ""
        people = list(ids)

        def chosen(tap: Tap) -> None:
            if level := tap.data.get("level"):
                self.hand_over(Player(seat, CHARACTERS[level], level))
            elif "index" in tap.data:
                self.hand_over(player := people[int(tap.data["index"])], person=ids[player])
            elif name := tidied(whole_characters(self.typed)):
                self.hand_over(Player(seat, name), is_named=True)
            else:
                self.hand_over(Player(seat, self.session.host.t(f"seat.{seat}")))

        answers: Actions = {
            PageAction.SIT: chosen,
            PageAction.TYPE: lambda tap: setattr(self, "typed", tap.data["value"]),
        }
        leaving = referee.match.players[seat]
        self.dialog.open(lambda t: stand_in.candidates(t, leaving, people), answers)

    def hand_over(
        self, player: Player, person: str | None = None, *, is_named: bool = False
    ) -> None:
        """`person` is the id of someone known. Someone whose name was typed is found by it."""
        session = self.session
        if session.catch_up() or not ((referee := session.referee) and (origin := session.origin)):
            return
        players = referee.match.players
        leaving, others = (
            players[player.seat],
            (it for it in players.values() if it.seat != player.seat),
        )
        player = seating.apart_from(others, player)
        try:
            referee.hand_over(player)
        except Refusal as refusal:
            why = reason_for(refusal)
            self.dialog.open(lambda t: dialogs.message(t, "stand_in", why))
            return
        newcomer = {Player(*player[:2]): person} if person else {}
        newcomer |= session.roster.welcome([player] if is_named else [])
        session.autosaver.save(referee, origin._replace(people={**origin.people, **newcomer}))
        session.host.say(sentence("stand_in.done", name=player, regular=leaving))
        session.show(session.place)
