"""Keeps the trail game in step on several devices: its phases, and the guests' handicaps."""

from math import inf
from typing import Any

from game.play.clock import Job
from game.play.commands import Request, TableCommand
from game.play.referee import News, Played
from game.play.sync import Sync
from game.refusal import Refusal
from game.seats import Seat
from game.trail.record import Draw
from game.trail.ui.cues import Count
from game.trail.ui.presenter import TrailPresenter
from game.trail.ui.shown import Phase

LEEWAY = 0.5  # seconds by which the network may bring two draws closer together


class TrailSync(Sync):
    def __init__(self, presenter: TrailPresenter) -> None:
        self.presenter, self.table, self.display = presenter, presenter.table, presenter.display
        self.drew_at: dict[Seat, float] = {}
        self.table.listeners.append(self.note_draw)

    @property
    def phase(self) -> str:
        return self.presenter.phase

    def note_draw(self, news: News | TableCommand) -> None:
        if isinstance(news, Played) and isinstance(draw := news.request.intent, Draw):
            self.drew_at[draw.seat] = self.display.clock.now()

    def check(self, request: Request[Any]) -> None:
        fairness, intent = self.table.notes, request.intent
        wait = 0 if fairness.calm else fairness.handicaps.get(intent.seat, 0)
        since = self.display.clock.now() - self.drew_at.get(intent.seat, -inf)
        if isinstance(intent, Draw) and since < wait - LEEWAY:
            raise Refusal("too_soon")

    def follow_phase(self, phase: str) -> None:
        presenter = self.presenter
        match phase, presenter.phase:
            case Phase.PAUSED, _:
                presenter.pause_round()
            case Phase.COUNTDOWN, Phase.PAUSED | Phase.PLAYING:
                presenter.count_down()
            case Phase.PLAYING, Phase.PAUSED | Phase.COUNTDOWN:
                presenter.show([Count(0)])
            case Phase.BETWEEN, Phase.SCORING:
                presenter.timeline.finish()

    def catch_up(self, follow: Job, rulings: int) -> None:
        follow()
        if self.table.match.state.in_round:  # a card that was shown early may now lie elsewhere
            self.presenter.find_cards()
            self.display.redraw()
