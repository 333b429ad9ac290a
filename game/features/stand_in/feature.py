"""Asks which seat changes hands and who takes it, and sends that to the table."""

from game import catalog
from game.app import seating
from game.app.open_table import OpenTable
from game.app.overlays import Actions, Dialog
from game.app.roster import Roster
from game.core.fields import without_surrogates
from game.core.names import folded, tidied
from game.features.stand_in import views
from game.features.stand_in.actions import Action
from game.i18n.texts import reason_for, sentence
from game.play.commands import HandOver
from game.play.display import Display
from game.play.table import AnyTable
from game.refusal import Refusal
from game.seats import CHARACTERS, LEVELS, Player, Seat
from game.storage.ledger.ledger import Ledger
from game.ui.actions import PageAction, Tap


class StandIns:
    def __init__(
        self,
        open_table: OpenTable,
        dialog: Dialog,
        display: Display,
        roster: Roster,
        ledger: Ledger,
    ) -> None:
        self.open_table, self.dialog, self.display = open_table, dialog, display
        self.roster, self.ledger = roster, ledger
        self.typed = ""

    def actions(self) -> Actions:
        return {
            PageAction.STAND_IN: lambda _: self.show_seats(),
            PageAction.HAND_OVER: lambda tap: self.show_candidates(int(tap.data["seat"])),
        }

    def show_seats(self) -> None:
        if table := self.open_table.table:
            self.dialog.open(lambda t: views.seats(t, table.match))

    def people_for(self, table: AnyTable, seat: Seat) -> dict[Player, str | None]:
        """Return those who have had this seat, and then whoever else is free, with their ids."""
        match, origin = table.match, table.origin
        former = [
            (self.roster.with_face(it, origin), origin.person(it))
            for it in match.setup.everyone
            if it.seat == seat and not it.bot
        ]
        known = [(it.player, it.id) for it in self.ledger.by_last_game() if it.name]
        seated = [(it, origin.person(it)) for it in match.players.values() if not it.bot]
        taken, found = set[str](), {}
        for index, (player, id_) in enumerate([*seated, *former, *known]):
            name = player.name or self.display.t(f"seat.{player.seat}")
            who = self.ledger.people.root(id_) if id_ else f"nobody {folded(name)}"
            if index >= len(seated) and who not in taken:
                found[player._replace(seat=seat, name=name)] = id_
            taken.add(who)
        return found

    def show_candidates(self, seat: Seat) -> None:
        if not (table := self.open_table.table):
            return
        ids, self.typed = self.people_for(table, seat), ""
        people, leaving = list(ids), table.match.players[seat]
        levels = LEVELS if catalog.GAMES[table.match.setup.game].bots else ()

        def chosen(tap: Tap) -> None:
            if level := tap.data.get("level"):
                self.hand_over(Player(seat, CHARACTERS[level], level))
            elif "index" in tap.data:
                self.hand_over(player := people[int(tap.data["index"])], person=ids[player])
            elif name := tidied(without_surrogates(self.typed)):
                self.hand_over(Player(seat, name), was_typed=True)
            else:
                self.hand_over(Player(seat, self.display.t(f"seat.{seat}")))

        answers: Actions = {Action.SIT: chosen, PageAction.TYPE: self.type}
        self.dialog.open(lambda t: views.candidates(t, leaving, people, levels), answers)

    def type(self, tap: Tap) -> None:
        self.typed = tap.data["value"]

    def hand_over(
        self, player: Player, person: str | None = None, *, was_typed: bool = False
    ) -> None:
        """`person` is the id of someone known. Someone whose name was typed is found by it."""
        if self.open_table.reload_if_changed() or not (table := self.open_table.table):
            return
        others = dict(table.match.players)
        leaving = others.pop(player.seat)
        player = seating.apart_from(others.values(), player)
        if was_typed:
            [person] = self.roster.find_or_add([player]).values()
        try:
            table.send(HandOver(player, person))
        except Refusal as refusal:
            self.dialog.tell("stand_in", reason_for(refusal))
        else:
            self.display.say(sentence("stand_in.done", name=player, regular=leaving))
