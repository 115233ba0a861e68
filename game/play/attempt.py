"""A match in play: its moves, clock, autopilot and help, saved as they happen."""

import math
from collections.abc import Iterator, Sequence

from game.core.coach import Coach
from game.core.game import Game
from game.core.match import Match
from game.core.playback import Ghost
from game.core.ranking import counts
from game.core.record import Aid, Move
from game.core.work import URGENT, Time, Work, work_until
from game.links.dailies import is_practice
from game.play.autopilot import Autopilot
from game.play.clock import Clock
from game.play.sightings import Sightings
from game.saves.games import SavedGame

# What the passing of time brings: a move by the autopilot or after a deal, or None for a tick.
type Changes = Iterator[Move | None]


class Attempt[G: Game]:
    playable = True

    def __init__(
        self, saved: SavedGame[G], ghosts: Sequence[Ghost[G]], sightings: Sightings, time: Time
    ) -> None:
        self.saved, self.ghosts, self._sightings, self._time = saved, ghosts, sightings, time
        self._now = time.now()
        self.clock = Clock(self._now)
        self.autopilot: Autopilot[G] | None = None
        self._start_pressed = self.state.clock > 0
        self._deal: tuple[Work[Match[G]], Move] | None = None
        self._noted = ""  # the id under which the game's answer was last noted as seen
        if self.under_way and (self.state.clock or self.move_count):
            self.clock.pause()
        self.check_sightings()
        self._changed()

    @property
    def id(self) -> str:
        return self.saved.id

    @property
    def match(self) -> Match[G]:
        return self.saved.match

    @property
    def state(self) -> G:
        return self.saved.match.state

    @property
    def counts(self) -> bool:
        return counts(self.saved.result)

    @property
    def is_against_friends(self) -> bool:
        """Whether it is a race, or a try at a daily that is not practice."""
        began = self.saved.began
        if began.origin == "daily":
            return not is_practice(self.state.name, began.try_number)
        return began.origin == "race"

    @property
    def move_count(self) -> int:
        return len(self.match.moves)

    @property
    def started(self) -> bool:
        moved = self.move_count > 0
        if self.state.waits_for_start:
            return self._start_pressed or moved
        return self.state.clock_has_begun(moved)

    @property
    def untouched(self) -> bool:
        return not (self.started or self.match.moves or self.match.undone)

    @property
    def awaits_start(self) -> bool:
        return self.state.waits_for_start and not self.started

    @property
    def under_way(self) -> bool:
        """Whether there is a clock to pause."""
        return self.state.timed and self.started and not self.state.over

    @property
    def running(self) -> bool:
        return self.under_way and not self.clock.stopped

    @property
    def hidden(self) -> bool:
        return self.awaits_start or self.clock.paused

    @property
    def dealing(self) -> bool:
        return self._deal is not None

    @property
    def fraction(self) -> float:
        return self.clock.fraction

    @property
    def next_update(self) -> float:
        """The time by which `update` has something to do."""
        ticking = self.running and self.state.realtime
        if ticking or self._deal or self.clock.resumes_at is not None:
            return self._now
        second = self._now + 1000 - self.state.milliseconds % 1000 if self.running else math.inf
        turn = self.autopilot.next_turn if self.autopilot and not self.hidden else math.inf
        return min(second, turn)

    def start(self) -> None:
        self._start_pressed = True
        self._changed()

    def play(self, move: Move) -> bool:
        """Make the player's move, and return whether it counted. A deal puts it off."""
        counting = self.clock.stopped and self.state.realtime and not self.state.queues_moves
        if self.hidden or self._deal or counting:
            return False
        self.autopilot = None
        return self._make(move)

    def undo(self) -> bool:
        self.autopilot = None
        if not (self.state.can_undo and self.match.undo()):
            return False
        self._start_pressed = self.state.timed
        return self._changed()

    def redo(self) -> bool:
        self.autopilot = None
        return self.match.redo() and self._changed()

    def use(self, aid: Aid) -> None:
        self.saved.save(self._time.wall_time())  # the score before help stands
        self.match.aids.add(aid)
        self._changed()

    def check_sightings(self) -> None:
        """Count it as help if the answer has been seen elsewhere, in this tab or another."""
        known = self.state.over or "replay" in self.match.aids
        if not known and self._sightings.gave_away(self.state, self.id):
            self.use("replay")

    def start_autopilot(self, coach: Coach[G]) -> None:
        self.autopilot = Autopilot(coach, self._time)
        self._start_pressed |= self.awaits_start
        self.resume()
        self.use("auto")

    def stop_autopilot(self) -> None:
        self.autopilot = None
        self.pause()

    def pause(self) -> None:
        if self.under_way:
            self.clock.pause()
        if not self.state.timed:
            self.autopilot = None
        self.saved.save(self._time.wall_time())

    def resume(self) -> None:
        if self.clock.paused:
            self.clock.resume(self._now, count_in=self.state.realtime)

    def allow_for_freeze(self, now: float) -> None:
        """Go on from where a run stood when the picture froze, after a count."""
        if self.state.realtime and self.under_way and not self.clock.paused:
            self.clock.resume(now, count_in=not self.autopilot)

    def update(self, now: float) -> Changes:
        """Run up to a time in milliseconds, which is also when any input that follows is given."""
        self._now, clock = now, self.clock
        if self.untouched:  # an attempt belongs to the day of its first move
            self.saved.began = self.saved.began._replace(date=self._time.today())
        if clock.resumes_at is not None and not clock.count(now):
            if self.state.ticks_to_wait(first=False):  # no move could be queued during the count
                clock.fraction = 0
            clock.carry_on(clock.resumes_at, self._tick_ms)
        if self.running:
            yield from self._tick() if self.state.realtime else self._count_time()
            self._follow()
            if self.state.over:
                self._changed()
        elif not clock.stopped:
            clock.last_tick = now
        if self._deal:
            yield from self._go_on_dealing(*self._deal)
        elif self.autopilot and not clock.stopped and not (self.state.realtime and self.running):
            decided, move = self.autopilot.take_turn(self.state, now)
            if move is not None and self._make(move):
                yield move
            elif decided and not self._deal:
                self.autopilot = None

    @property
    def _tick_ms(self) -> float:
        return self.state.tick_seconds * 1000

    def _count_time(self) -> Changes:
        if due := self.clock.take(self._now, self._tick_ms):
            self.state.advance(min(self.state.clock + due, self.state.max_clock))
            yield None

    def _tick(self) -> Changes:
        state, clock = self.state, self.clock
        while self.running and clock.take(self._now, self._tick_ms, most=1):
            while self.autopilot:
                decided, move = self.autopilot.decide(state)
                if not decided:  # the tick waits for the coach
                    clock.last_tick, clock.fraction = self._now - self._tick_ms, 1
                    return
                if move is None or not self._make(move):
                    break
                yield move
            state.advance(state.clock + 1)
            yield None

    def _go_on_dealing(self, work: Work[Match[G]], move: Move) -> Changes:
        self._deal = None  # so a deal that is refused is not tried again
        dealt = work_until(work, self._time, self._time.stopwatch() + URGENT)[1]
        if dealt is None:
            self._deal = work, move
            return
        dealt.aids |= self.match.aids
        clock, self.saved.match = self.state.clock, dealt
        self.check_sightings()
        made = self._make(move)
        self.state.advance(clock)
        if made:
            yield move

    def _make(self, move: Move) -> bool:
        state, status = self.state, self.state.status
        if state.needs_deal(move):
            self._deal = self.match.dealt_for(move), move
        if self._deal or self.match.is_full or not self.match.play(move):
            return False
        wait = state.ticks_to_wait(first=self.move_count == 1)
        if wait is not None and not self.autopilot:
            self.clock.last_tick = self._now + (wait - 1) * self._tick_ms
        if state.status != status:
            self.autopilot = None
        return self._changed()

    def _changed(self) -> bool:
        self.saved.save(self._time.wall_time())
        if self._noted != self.id and self._shows_answer():
            self._noted = self.id
            self._sightings.note(self.state, self.id)
        self._follow()
        if self.state.over:
            self.autopilot = None
        return True

    def _shows_answer(self) -> bool:
        if self.state.secret == "layout":
            return self.started and self.state.score > 0
        return not self.match.aids.isdisjoint(("hint", "auto"))

    def _follow(self) -> None:
        for ghost in self.ghosts:
            ghost.follow(self.match)
