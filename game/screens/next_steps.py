"""The ways on from an attempt: a new game, the same one again, or a look back."""

from collections.abc import Callable
from functools import partial

from game.catalog import menu_of
from game.core.game import Game
from game.core.record import Setup
from game.core.work import Work
from game.links.dailies import TRIES, is_practice
from game.links.link import Link
from game.links.records import typed_link, writing_link
from game.play.attempt import Attempt
from game.play.attempts import Attempts
from game.saves.days import is_try
from game.screens.coaching import load_coach
from game.screens.day_words import EARLIER_DAY
from game.screens.router import REVIEW, TODAY, WATCH, Router, day_address
from game.screens.summary import title_of
from game.ui.services import Ui
from game.ui.widgets import Button
from game.ui.words import tr


class NextSteps[G: Game]:
    def __init__(self, ui: Ui, router: Router, attempts: Attempts, attempt: Attempt[G]) -> None:
        self._ui, self._router, self._attempts, self._attempt = ui, router, attempts, attempt
        self._menu = menu_of(attempt.state.name)
        self._is_past = False  # whether the day of its daily has been seen to be over

    def main(self, show_board: Callable[[], object]) -> Button:
        """Return the likeliest step after a result."""
        state, result = self._attempt.state, self._attempt.saved.result
        if state.over and is_try(result) and not is_practice(result.game, result.try_number):
            return self._next_in_day(result.game, result.daily)
        if state.status == "won" and self._attempt.counts and (up := self._menu.next_level(state)):
            return Button("climb", tr("Next level"), partial(self._begin_own, up), "next")
        if not state.over:
            return Button("go_on", tr("Keep going"), show_board, "play")
        if self._attempt.saved.began.origin in ("daily", "race") and state.secret != "layout":
            return Button("retry", tr("Try again"), self.again, "again")
        return Button("retry", tr("Play again"), self.new_game, "again")

    def review(self, show_board: Callable[[], object]) -> Button:
        """Return the best way to look back: the coach's review, the board itself, or a replay."""
        action = partial(self._look_back, REVIEW if self._menu.reviewed else WATCH)
        able = self._menu.retried or self._attempt.match.moves
        chosen = show_board if self._menu.retried else action
        return Button("review", tr("Review"), chosen if able else None, "chart")

    def others(self) -> list[Button]:
        """Return the steps that are offered beside the finished board."""
        found = [Button("watch", tr("Watch"), partial(self._look_back, WATCH), "play")]
        if self._menu.retried:
            found.append(Button("same", tr("Same board"), self.again, "again"))
        return found

    def offer_today(self) -> None:
        """Before the first move of an earlier day's daily, say once that the streak needs today."""
        days, date = self._attempts.days, self._attempt.state.setup.get("daily")
        if self._is_past or not (date and self._attempt.untouched):
            return
        self._is_past = date < days.today()
        if self._is_past and days.today() not in days.played():
            today = Button("today", tr("Today"), partial(self._router.go, TODAY))
            self._ui.toasts.tell(tr(EARLIER_DAY), today)

    def new_game(self) -> None:
        """Start afresh. The game that this interrupts stays saved, and is offered back."""
        attempt, state = self._attempt, self._attempt.state
        if attempt.saved.began.origin == "daily":  # its mode is the day's choice, not the player's
            self._begin_own(self._attempts.picked_variant(state.name))
        else:
            self._begin_own(state.variant(state.setup))
        if attempt.match.moves and not state.over:
            bring_back = partial(self._router.open_attempt, attempt.id, replace=True)
            offer = Button("bring_back", tr("Bring it back"), bring_back)
            self._ui.toasts.tell(tr("The last game is kept."), offer)

    def again(self) -> None:
        self._router.open_attempt(self._attempts.again(self._attempt.saved).id, replace=True)

    def _next_in_day(self, game: str, date: str) -> Button:
        """Return the next try at a daily, the day's next game, or the day's end."""
        days, go = self._attempts.days, partial(self._router.go, replace=True)
        if not (daily := days.daily(game, date)).is_done:
            number = daily.under_way.number if daily.under_way else daily.used + 1
            label = tr("Try {number} of {tries}", number=number, tries=TRIES[game])
            return Button("next_step", label, self.again, "again")
        if game := days.next_game(date, after=game):
            play = partial(go, typed_link(game, {"daily": date}))
            return Button("next_step", tr("Next: {game}", game=title_of(game)), play, "play")
        see = partial(go, day_address(date, days.today()))
        return Button("next_step", tr("See your day"), see, "star")

    def _begin_own(self, variant: Setup) -> None:
        game = self._attempt.state.name
        self._router.open_attempt(self._attempts.begin_own(game, variant).id, replace=True)

    def _look_back(self, how: str) -> None:
        go = partial(self._router.go, note=self._attempt.id)
        self._ui.frames.jobs.start(self._address(how), go, self._ui.toasts.explain)

    def _address(self, how: str) -> Work[str]:
        if how == REVIEW:  # so that the result stays on show if the coach cannot be had
            yield from load_coach(self._ui.assets, self._attempt.state.name)
        return (yield from writing_link(Link((self._attempt.match.record,)))) + how
