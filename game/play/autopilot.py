"""A coach at play, whose thought is kept from one frame to the next."""

from game.core.coach import Coach
from game.core.game import Game
from game.core.record import Move
from game.core.work import GENTLE, Time, Work, work_until

TURN_MS = 120  # between moves, in a game that does not tick
UNDECIDED: tuple[bool, Move | None] = (False, None)


class Autopilot[G: Game]:
    def __init__(self, coach: Coach[G], time: Time) -> None:
        self.next_turn = 0.0
        self._coach, self._time = coach, time
        self._decision = UNDECIDED
        self._thought: Work[Move | None] | None = None

    def decide(self, state: G) -> tuple[bool, Move | None]:
        """Think for a moment. Return whether that was enough, and the move if there is one."""
        self._thought = self._thought or self._coach.choose(state)
        decided, move = work_until(self._thought, self._time, self._time.stopwatch() + GENTLE)
        if decided:
            self._thought = None
        return decided, move

    def take_turn(self, state: G, now: float) -> tuple[bool, Move | None]:
        """Like `decide`, at a pace that can be watched."""
        if now < self.next_turn:
            return UNDECIDED
        # No frame both thinks of a move and shows it, unless the move carries its time.
        if not self._decision[0]:
            self._decision = self.decide(state)
            if not (self._decision[0] and state.timed):
                return UNDECIDED
        decision, self._decision, self.next_turn = self._decision, UNDECIDED, now + TURN_MS
        return decision
