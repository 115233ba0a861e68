"""The moments after a win or a loss: a pause, a celebration, then the result panel."""

import math

from pygame import FRect

from game.core.game import Game
from game.core.playback import Ghost
from game.core.ranking import best_first, counts, standing
from game.play.attempt import Attempt
from game.play.attempts import Attempts, claim_of, final_score
from game.saves.entries import Result
from game.saves.scores import Score, score_of
from game.screens.day_words import score_in_words
from game.screens.summary import aids_note, figure, result_gauge
from game.ui.services import Ui
from game.ui.widgets import Gauge
from game.ui.words import tr

# The taps and keys that were meant for the game must not press the panel's buttons.
GUARD_MS = 400
KEY_BEAT_MS = 600


class Ending[G: Game]:
    def __init__(self, ui: Ui, attempt: Attempt[G], attempts: Attempts) -> None:
        self._ui, self._attempt = ui, attempt
        self._saves, self._days = attempts.saves, attempts.days
        self.recall_bests()
        state = attempt.state
        self.pending = self.shown = self.armed = state.over
        self._won_earlier = state.over and state.status == "won" and state.can_undo
        self._shows_at, self._last_key = 0.0, -math.inf
        self._seen = state.status, state.over

    def recall_bests(self) -> None:
        now = self._attempt.saved.result
        self._best_of_others = self._saves.best(now.game, now.variant, but=now.id)
        self._best_stored, self._aids = self._saves.best(now.game, now.variant), now.aids

    @property
    def best(self) -> Result | None:
        """The best result that counts, this game included."""
        now = self._attempt.saved.result
        if now.aids != self._aids:  # what was reached before the help has just been stored
            self.recall_bests()
        return next(iter(best_first(filter(None, (self._best_stored, now)))), None)

    @property
    def is_best(self) -> bool:
        now, other = self._attempt.saved.result, self._best_of_others
        return other is not None and counts(now) and standing(now) > standing(other)

    @property
    def rival(self) -> Ghost[G] | None:
        """The friend with the best result, one that counts if there is any."""
        return max(self._attempt.ghosts, key=claim_of, default=None)

    @property
    def to_beat(self) -> Score | None:
        score = self.rival and final_score(self.rival)
        return score if score and score.earns_points else None

    @property
    def headline(self) -> str:
        is_win = self._attempt.state.status == "won" and not self._won_earlier
        return tr("You win!") if is_win else tr("Game over")

    @property
    def verdict(self) -> str:
        """How the result compares with a friend's, or else with the player's best."""
        if (rival := self.rival) is None:
            return tr("New best!") if self.is_best else ""
        name, mine, theirs = rival.name or tr("your friend"), self._score, final_score(rival)
        if not (self._attempt.state.over and mine.earns_points):
            return ""
        if mine.beats(theirs):
            return tr("You beat {name}!", name=name)
        if theirs.beats(mine):
            return tr("Behind {name}", name=name)
        return tr("A draw!") * mine.draws_with(theirs)

    @property
    def note(self) -> str:
        """What helped, and which result counts for the day if this one does not."""
        words = [aids_note(self._attempt.match.aids)]
        if best := self._days.better_try(self._attempt.saved.result):
            result = score_in_words(best.score)
            words.append(tr("Sharing sends your result for the day: {result}.", result=result))
        return " ".join(filter(None, words))

    @property
    def _score(self) -> Score:
        return score_of(self._attempt.match, practice=not self._attempt.is_against_friends)

    def gauges(self, extra: list[Gauge]) -> list[Gauge]:
        state = self._attempt.state
        if rival := self.rival:
            mine = score_of(self._attempt.match)._replace(helped=False)
            theirs = Gauge(rival.name or tr("Friend"), score_in_words(final_score(rival)))
            return [Gauge(tr("You"), score_in_words(mine)), theirs]
        best = self.best
        if best is None or (best.id == self._attempt.id and self._attempt.counts):
            return [result_gauge(state), *extra]
        return [result_gauge(state), *extra, Gauge(tr("Best"), figure(best))]

    def update(self, now: float, delay: float, board: FRect) -> None:
        state = self._attempt.state
        if (phase := (state.status, state.over)) != self._seen:
            self._won_earlier, self._seen = self._seen[0] == "won", phase
            self.dismiss()
            won = state.status == "won" and not self._won_earlier
            self.pending, self._shows_at = won or state.over, now + delay
            theirs = self.to_beat
            ahead = theirs and self._attempt.counts and self._score.beats(theirs)
            if self.pending and (won or self.is_best or ahead):
                self._ui.feedback.celebrate(board)
        if self.pending and not self.armed:
            shown, self.armed = now >= self._shows_at, now >= self._shows_at + GUARD_MS
            if shown and not self.shown:
                label, value, _ = result_gauge(state)
                self._ui.feedback.announce(f"{self.headline} {self.verdict} {label}: {value}")
            if self.armed or shown != self.shown:
                self._ui.frames.redraw()
            self.shown = shown
            self._ui.frames.wake_at(self._shows_at + GUARD_MS * shown)

    def hold_off(self, time: float) -> bool:
        """Note a key of the game's. Return whether it is still part of the beat of playing."""
        in_beat, self._last_key = time < self._last_key + KEY_BEAT_MS, time
        if self.armed and not in_beat:
            self._last_key = -math.inf
        return in_beat or not self.armed

    def dismiss(self) -> None:
        self.pending = self.shown = self.armed = False

    def reopen(self) -> None:
        self.pending = self.shown = self.armed = True
