from game.core.coach import Coach
from game.core.work import ready


class LampsCoach(Coach):
    def choose(self, state):
        return ready(str(state.lit.index(True)))
