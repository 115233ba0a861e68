"""Beginning attempts, and finding them again.

The player's own game is found by the link of its variant. Any other is found by the link of its
setup and by how it began, so that none ever displaces another.
"""

from collections.abc import Sequence
from typing import Any

from game.catalog import open_record, rules_of
from game.core.dice import Dice
from game.core.fields import BadLink, Fields
from game.core.game import Game
from game.core.match import Match
from game.core.playback import Ghost
from game.core.record import Setup
from game.core.work import Time, Work
from game.links.dailies import is_daily_practice
from game.links.records import read_setup, reading_link, typed_link
from game.play.attempt import Attempt
from game.play.days import Days
from game.play.friends import Friends, key_of
from game.play.sightings import Sightings
from game.saves.days import Try, is_try
from game.saves.entries import Origin, Summary
from game.saves.games import Beginning, SavedGame
from game.saves.saves import Saves
from game.saves.scores import Score, score_of
from game.saves.tidying import is_played

SEEDS = 10**9
MOST_RIVALS = 4


class Attempts:
    def __init__(self, saves: Saves, time: Time, dice: Dice) -> None:
        self.saves, self._time, self._dice = saves, time, dice
        self.sightings = Sightings(saves)
        self.days = Days(saves, time.today)
        self.friends = Friends(saves, self.days, dice.below)

    def picked_variant(self, game: str) -> Setup:
        """Return the variant that the player last played, or else the default."""
        try:
            return variant_of(game, self.saves.settings.picks.get(game, {}))
        except BadLink:
            return variant_of(game, {})

    def reseeded(self, game: str, fields: Fields) -> Setup:
        return read_setup(game, {**fields, "seed": str(self._dice.below(SEEDS))})

    def own(self, game: str, variant: Setup) -> SavedGame[Game]:
        """Return a mode's current game, or a new one if that is over."""
        latest = self._latest(game, typed_link(game, variant), "own")
        return self._join(latest, ()) or self.begin_own(game, variant)

    def begin_own(self, game: str, variant: Setup) -> SavedGame[Game]:
        """Return a new game of a variant, which becomes the player's pick."""
        state = rules_of(game)(self.reseeded(game, variant))
        variant = state.variant(state.setup)
        if "board" not in variant:  # a typed board is no mode
            self.saves.change_settings(picks={game: variant})
        return self.begin(Match(state), "own")

    def at_setup(self, match: Match[Game], given: bool, rival: str = "") -> SavedGame[Game]:
        """Return the game under way at a new match's setup, or else that match."""
        state, rivals = match.state, [rival] if rival else []
        origin: Origin = "race" if rival else "link"
        latest = self._latest(state.name, setup_link(state), origin)
        if "daily" in state.setup:  # as an earlier release made it
            latest = latest or self._latest(state.name, setup_link(state), "daily")
        return self._join(latest, rivals) or self.begin(match, origin, rivals, given)

    def at_daily(self, match: Match[Game], rivals: Sequence[str] = ()) -> SavedGame[Game]:
        """Return the try under way at a new match's daily, or else the next try.

        The friends who have played it run beside the player, after any `rivals`.
        """
        game, date = match.state.name, match.state.setup["daily"]
        daily, slot = self.days.daily(game, date), setup_link(match.state)
        rivals = [*dict.fromkeys([*rivals, *self.friends.ghosts(game, date)[:MOST_RIVALS]])]
        if resumed := self._join(daily.under_way, rivals):
            return resumed
        latest, number = self._latest(game, slot, "daily"), daily.used + 1
        if latest and not is_played(latest) and latest.try_number != number:
            self.saves.delete(game, latest.id)
        return self._join(latest, rivals) or self.begin(match, "daily", rivals, number=number)

    def begin[G: Game](
        self,
        match: Match[G],
        origin: Origin,
        rivals: Sequence[str] = (),
        given: bool = False,
        number: int = 0,
    ) -> SavedGame[G]:
        """Return a new attempt, beside any in progress. Unless numbered, it is the next try."""
        state, own = match.state, origin == "own"
        slot = typed_link(state.name, state.variant(state.setup)) if own else setup_link(state)
        if not number:
            stored = [] if own else self.saves.attempts(state.name)
            earlier = (each.try_number for each in stored if each.slot == slot and each.over)
            number = 1 + max(earlier, default=0)
        name, given = f"{self._dice.below(2**48):012x}", given and state.secret == "layout"
        began = Beginning(name, origin, slot, [*rivals], number, self.days.today(), given)
        return self.saves.start(match, began, self._time.wall_time())

    def again(self, saved: SavedGame[Any]) -> SavedGame[Game]:
        """Return a new attempt at the same setup, against the same friends."""
        began, match = saved.began, saved.match.from_start()
        if is_try(saved.result):
            return self.at_daily(match, began.rivals)
        return self.begin(match, "race" if began.rivals else "link", began.rivals, began.given)

    def take_over[G: Game](self, match: Match[G]) -> SavedGame[G]:
        """Return a new attempt that goes on from a position that was shown."""
        match.aids.add("replay")
        return self.begin(match, "takeover", given=True)

    def open(self, saved: SavedGame[Game]) -> Work[Attempt[Game]]:
        ghosts: dict[object, Ghost[Game]] = {}  # the best of each sender
        for rival in saved.began.rivals:
            link = yield from reading_link(rival)
            record = link.record
            name, who = (link.sender.initials, key_of(link.sender)) if link.sender else ("", rival)
            if who in ghosts or len(ghosts) < MOST_RIVALS:
                practice = is_daily_practice(record.game, record.setup, *link.tries)
                ghost = Ghost((yield from open_record(record)), name, practice)
                ghosts[who] = max(ghosts.get(who, ghost), ghost, key=claim_of)
        state = saved.match.state
        if not state.over and saved.id not in [s.id for s in self.saves.attempts(state.name)[:1]]:
            saved.save(self._time.wall_time(), as_latest=True)
        return Attempt(saved, [*ghosts.values()], self.sightings, self._time)

    def _latest(self, game: str, slot: str, origin: Origin) -> Summary | None:
        found = self.saves.attempts(game)
        return next((each for each in found if (each.slot, each.origin) == (slot, origin)), None)

    def _join(self, found: Summary | Try | None, rivals: Sequence[str]) -> SavedGame[Game] | None:
        """Return a stored attempt with more rivals, unless it is gone, over or unreadable."""
        is_over = isinstance(found, Summary) and found.over
        if not found or is_over or not (saved := self.saves.resume(found.id)):
            return None
        joined = [*dict.fromkeys([*rivals, *saved.began.rivals])][: 2 * MOST_RIVALS]
        if joined != saved.began.rivals:
            saved.began = saved.began._replace(rivals=joined)
            saved.save(self._time.wall_time())
        return saved


def final_score[G: Game](ghost: Ghost[G]) -> Score:
    return score_of(ghost.match, ghost.practice)


def claim_of[G: Game](ghost: Ghost[G]) -> tuple[object, ...]:
    return final_score(ghost).claim


def setup_link(state: Game) -> str:
    return typed_link(state.name, state.setup)


def variant_of(game: str, fields: Fields) -> Setup:
    return rules_of(game).variant(read_setup(game, fields))
