"""Everything that the arcade remembers, behind one object."""

from typing import Any, NamedTuple

from game.core.fields import Fields
from game.core.game import Game
from game.core.match import Match
from game.core.ranking import RECENT
from game.core.record import Setup
from game.core.storage import Storage
from game.core.work import Work
from game.links.records import stored_link
from game.saves import days, results, transfer
from game.saves.entries import Replay, Result, Summary, Tally, is_id, variant_prefix
from game.saves.games import Beginning, SavedGame, discard, give_up_try, history_of, stored_attempts
from game.saves.known import is_known_variant
from game.saves.memos import Memos
from game.saves.settings import read_settings, write_settings
from game.saves.store import Notice, Store
from game.saves.tidying import is_played, tidy_games


class Statistics(NamedTuple):
    played: int  # games won or lost, with help or without
    won: int
    best: Result | None  # unassisted
    recent: list[Result]  # the oldest first
    best_games: list[Result]  # unassisted, the best first; `Saves.link_of` has their moves
    kept: list[Result]  # every result that is still whole, the oldest first


class Saves:
    def __init__(self, storage: Storage) -> None:
        self._store = Store(storage)
        self.memos = Memos(self._store)
        self.settings = read_settings(self._store)

    def refresh(self) -> None:
        """Take in what other tabs and windows have written."""
        self._store.refresh()
        self.settings = read_settings(self._store)

    def take_notices(self) -> list[Notice]:
        """Return what the player has yet to be told. Each notice comes once."""
        notices, self._store.notices = self._store.notices, []
        return notices

    def change_settings(self, **changes: Any) -> None:
        """Store these settings. `picks` need name only the games whose picks change."""
        write_settings(self._store, self.settings, changes)
        self.settings = read_settings(self._store)

    def start[G: Game](self, match: Match[G], began: Beginning, now: float) -> SavedGame[G]:
        """Store a new attempt, whose id is unique."""
        saved = SavedGame(self._store, match, began)
        saved.save(now)
        tidy_games(self._store, match.state.name)
        return saved

    @property
    def is_untidy(self) -> bool:
        """Whether there have been results since `tidy` last ran to its end."""
        return bool(self._store.untidy)

    def tidy(self) -> Work[None]:
        return results.tidy_results(self._store)

    def attempts(self, game: str | None = None) -> list[Summary]:
        """Return the stored attempts, finished or not, the latest first."""
        return stored_attempts(self._store, game)

    def unfinished(self, game: str | None = None) -> list[Summary]:
        """Return the games that can be played on, the latest first."""
        return [each for each in self.attempts(game) if is_played(each) and not each.over]

    def resume(self, game_id: str) -> SavedGame[Game] | None:
        return SavedGame.load(self._store, game_id) if is_id(game_id) else None

    def delete(self, game: str, game_id: str) -> None:
        """Forget an attempt and its results. A try at a daily stays used, as one given up."""
        for result in self._store.all(Result, f"result.{game}."):
            if result.id == game_id:
                self._store.delete(result.key)
                self._store.delete(results.replay_key(result))
        if summary := self._store.get(Summary, f"game.{game_id}"):
            if is_played(summary):
                give_up_try(self._store, summary)
            discard(self._store, summary)

    def variants(self, game: str) -> list[Setup]:
        """Return the variants that have been played, the latest first."""
        found = sorted(self._results(game), key=lambda result: -result.time)
        distinct = {tuple(sorted(result.variant.items())): result.variant for result in found}
        return [variant for variant in distinct.values() if is_known_variant(game, variant)]

    def best(self, game: str, variant: Fields, but: str = "") -> Result | None:
        """Return the best result of a variant that counts, leaving out one attempt by its id."""
        found = (result for result in self._results(game, variant) if result.id != but)
        return next(iter(results.ranked(found)), None)

    def statistics(self, game: str, variant: Fields) -> Statistics:
        found, prefix = self._results(game, variant), variant_prefix(game, variant)
        won, lost, _ = results.count(found, self._store.all(Tally, f"tally.{prefix}"))
        best, recent = results.ranked(found)[: results.BEST], results.latest(found)[-RECENT:]
        kept = sorted(self._store.all(Result, f"result.{prefix}"), key=lambda each: each.time)
        return Statistics(len(won | lost), len(won), best[0] if best else None, recent, best, kept)

    def played(self, game: str) -> int:
        won, lost, _ = results.count(self._results(game), self._store.all(Tally, f"tally.{game}."))
        return len(won | lost)

    def link_of(self, result: Result) -> str:
        """Return the share link of a result as a fragment, or "" if its moves were not kept."""
        summary = self._store.get(Summary, f"game.{result.id}")
        if summary and not summary.over and results.result_of(summary)[:-1] == result[:-1]:
            history = history_of(self._store, summary)
            return stored_link(history.record) if history else ""
        replay = self._store.get(Replay, results.replay_key(result))
        return replay.link if replay else ""

    def streak_days(self) -> set[str]:
        going_on = map(results.result_of, self.unfinished())  # a 2048 that is won
        return days.streak_days(self._store) | {r.daily for r in going_on if days.adds_to_streak(r)}

    def export(self) -> str:
        return transfer.export(self._store)

    def merge(self, content: bytes) -> transfer.Merged:
        """Add what an exported file holds, or raise BadFile, which is a BadLink."""
        merged = transfer.merge(self._store, content)
        self.refresh()
        return merged

    def _results(self, game: str, variant: Fields | None = None) -> list[Result]:
        """Return a game's or a variant's results, and how far unfinished games have come."""
        prefix = f"{game}." if variant is None else variant_prefix(game, variant)
        so_far = (each for each in self.unfinished(game) if variant in (None, each.variant))
        return [*self._store.all(Result, f"result.{prefix}"), *map(results.result_of, so_far)]
