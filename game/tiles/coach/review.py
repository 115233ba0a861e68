"""Going over a game: the risk along the way, and the worst mistake in each third."""

from typing import NamedTuple

from game.core.match import Match
from game.core.playback import Playback
from game.core.work import Work
from game.tiles.coach.player import TilesCoach
from game.tiles.coach.risk import risk_of
from game.tiles.coach.verdict import Verdict, judge_move, loss_of
from game.tiles.rules import Tiles

PARTS = 3
MOST_RISKS = 60  # positions whose risk is charted, evenly spread
# A longer game is swept with no search, and only its suspect moves get the coach's full attention.
LONGEST_SEARCHED = 2500


class Mistake(NamedTuple):
    turn: int  # how many moves came before
    verdict: Verdict  # always with a better move and a reason


class Review:
    """Fills in as `run` goes on, so that it can be shown from the start."""

    def __init__(self, match: Match[Tiles]) -> None:
        self.match = match
        self.moves = tuple(match.moves)
        self.risks: dict[int, int] = {}  # by turn, from the first position to the last
        self.mistakes: list[Mistake] = []  # in the order of play
        self._swept = 0

    @property
    def progress(self) -> float:
        return self._swept / len(self.moves) if self.moves else 1.0

    def run(self) -> Work[None]:
        state, length = Tiles(self.match.state.setup), len(self.moves)
        charted = {length * point // MOST_RISKS for point in range(MOST_RISKS)}
        for part in range(1, PARTS + 1):
            # Two mistakes on either side of a border between parts would teach one lesson.
            earliest = self.mistakes[-1].turn + length // (3 * PARTS) if self.mistakes else 0
            worst = None
            for turn in range(state.move_count, length * part // PARTS):
                if turn in charted:
                    self.risks[turn] = yield from risk_of(state)
                if turn >= earliest:
                    worst = (yield from self._worse_than(worst, state)) or worst
                state.act(self.moves[turn])
                self._swept = turn
                yield
            self.mistakes += [worst] if worst else []
        self.risks[length] = yield from risk_of(state)
        self._swept = length

    def position(self, turn: int) -> Work[Playback[Tiles]]:
        """Return the game as it stood after `turn` moves."""
        playback = Playback(self.match)
        yield from playback.seek(turn)
        return playback

    def _worse_than(self, worst: Mistake | None, state: Tiles) -> Work[Mistake | None]:
        """Return the move made from a position, if it is a worse mistake and has a reason."""
        move, to_beat = self.moves[state.move_count], worst.verdict.loss if worst else 0.0
        ratings = yield from TilesCoach().rate(state, int(len(self.moves) <= LONGEST_SEARCHED))
        best = max(ratings, key=ratings.__getitem__, default=move)
        if move in ratings and loss_of(ratings, move, best) > to_beat:
            verdict = yield from judge_move(state, move)
            if verdict.reason and verdict.loss > to_beat:
                return Mistake(state.move_count, verdict)
        return None
