"""Shows one game of a run on the real board, with what the bot printed."""

from game.features.review.viewer import Viewer
from game.features.review.viewer_view import Extras
from game.i18n.texts import Texts
from game.play.display import Display
from game.ui.markup import classes, h
from game.workshop.arena.contest import BOT_SEAT
from game.workshop.run import Run
from game.workshop.views.prose import listing


class Watching(Viewer):
    def __init__(self, run: Run, game: int, step: int | None, display: Display) -> None:
        """With no step, a finished game opens at its start, and an unfinished one at its end."""
        match, self.number = run.match(game), game + 1
        super().__init__(match, display, 0 if step is None and match.state.over else step)
        asked_at = [at for at, it in enumerate(match.states) if it.moves and it.turn == BOT_SEAT]
        printed = run.watchable[game].printed
        self.printed = {at: printed[move] for move, at in enumerate(asked_at) if move in printed}

    def extras(self, t: Texts) -> Extras:
        # What it printed while it chose stays until it prints again.
        latest = max((at for at in self.printed if at <= self.step), default=None)
        text = t("workshop.printed.later") if latest is None else self.printed[latest]
        is_earlier = latest not in (self.step, self.step - 1)
        notes = listing(text, t("workshop.printed"), classes("listing printed", earlier=is_earlier))
        title = t("workshop.game", number=self.number)
        return Extras(title, h.span(cls="tool"), notes=notes if self.printed else None)
