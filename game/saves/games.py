"""Attempts in storage: saving each move, resuming, and keeping step with other tabs."""

from typing import NamedTuple

from game.core.game import Game
from game.core.match import Match
from game.core.ranking import counts, standing
from game.core.record import AIDS
from game.links.dailies import TRIES
from game.links.link import Link
from game.links.records import stored_link
from game.saves import pages
from game.saves.days import is_try, note_result
from game.saves.entries import DAMAGE, GIVEN, Newer, Origin, Replay, Result, Summary, checksum
from game.saves.known import known_setup
from game.saves.pages import Page, page_key
from game.saves.results import mark_untidy, result_of
from game.saves.store import Store

MOST_UNDONE = 500


class Beginning(NamedTuple):
    """What is settled when an attempt begins. `Summary` explains the fields."""

    id: str
    origin: Origin
    slot: str
    rivals: list[str]
    try_number: int
    date: str
    given: bool  # whether its board came ready made


class SavedGame[G: Game]:
    def __init__(self, store: Store, match: Match[G], began: Beginning) -> None:
        self.match, self.began, self._store = match, began, store
        self._pages: list[Page] = []
        self._stored: Summary | None = None

    @property
    def id(self) -> str:
        return self.began.id

    @property
    def result(self) -> Result:
        """The result as it stands, saved or not."""
        return result_of(self._summary(self._stored.time if self._stored else 0))

    @property
    def link(self) -> Link:
        """What sharing it sends. A daily's setup, played in any way but as a try, is practice."""
        result = self.result
        passed = TRIES[result.game] if result.daily and not is_try(result) else 0
        return Link((self.match.record,), (result.try_number + passed,))

    @property
    def is_behind(self) -> bool:
        """Whether another tab, or an import, has played on in this attempt."""
        stored = self._store.get(Summary, f"game.{self.id}")
        return stored is not None and not _is_same(stored, self._stored)

    def save(self, now: float, as_latest: bool = False) -> None:
        """Store what has changed. The cost does not grow with the game, except once at its end."""
        store, last, checkpoints = self._store, self._stored, self.match.checkpoints
        intact = pages.unchanged_pages(self._pages, checkpoints) == len(checkpoints) - 1
        is_current = last and intact and last.moves == len(self.match.moves) and not as_latest
        if last and is_current and last == self._summary(last.time):
            return
        now = max([now, *(each.time + 0.001 for each in store.all(Summary, "game."))])
        if not _is_same(stored := store.get(Summary, f"game.{self.id}"), last):
            self._pages = []
            if stored:  # Another tab has moved on before this one heard. Both lines are kept.
                self.began = self.began._replace(id=fork_id(self.id, self._summary(now)))
                if self.match.state.secret == "layout":
                    self.match.aids.add("replay")
        elif last and self.match.aids and not last.aids:
            keep_result_so_far(store, last)
        undone = self._write_pages()
        self._stored = summary = self._summary(now)
        if summary.over:
            record_result(store, result_of(summary), stored_link(self.match.record))
        elif summary.status != "playing":
            store.put(result_of(summary))
        store.put(summary)
        for name in undone:
            store.delete(page_key(self.id, name))

    def _write_pages(self) -> set[str]:
        """Write the pages that have filled. Return the names of those that undo left behind."""
        match, chain = self.match, self._pages
        size, separator = match.state.checkpoint_every, match.state.move_separator
        kept = pages.unchanged_pages(chain, match.checkpoints)
        undone = {page.name for page in chain[kept:]}
        del chain[kept:]
        for number in range(kept + 1, len(match.checkpoints)):
            moves = separator.join(match.moves[(number - 1) * size : number * size])
            previous, snapshot = chain[-1].name if chain else "", match.checkpoints[number]
            chain.append(pages.write_page(self._store, self.id, previous, moves, snapshot))
        return undone - {page.name for page in chain[kept:]}

    def _summary(self, now: float) -> Summary:
        match, state, began = self.match, self.match.state, self.began
        paged = (len(match.checkpoints) - 1) * state.checkpoint_every
        return Summary(
            id=began.id,
            game=state.name,
            origin=began.origin,
            slot=began.slot,
            rivals=began.rivals,
            try_number=began.try_number,
            date=began.date,
            setup=dict(state.setup),
            variant=state.variant(state.setup) | ({GIVEN: "1"} if began.given else {}),
            ranked_by=state.ranked_by,
            status=state.status,
            over=state.over,
            score=state.score,
            moves=len(match.moves),
            clock=state.clock,
            milliseconds=state.milliseconds,
            measures=state.measures() if state.over else {},
            aids=[aid for aid in AIDS if aid in match.aids],
            page=self._pages[-1].name if self._pages else "",
            tail=state.move_separator.join(match.moves[paged:]),
            undone=state.move_separator.join(match.undone[-MOST_UNDONE:]),
            # JSON tools rewrite 5.0 as 5, which would change the checksum.
            time=now if now % 1 else int(now),
        )

    @staticmethod
    def load(store: Store, game_id: str) -> "SavedGame[Game] | None":
        """Return a stored attempt, or None if it is gone or cannot be read."""
        summary = store.get(Summary, f"game.{game_id}")
        if summary is None or (history := history_of(store, summary)) is None:
            return None
        try:
            match = pages.restore(history, summary.score)
            match.undone = [
                move
                for text in match.state.split_moves(summary.undone)
                for move in match.state.read_moves(text, match.state.setup)
            ]
        except DAMAGE:
            store.set_aside(summary.key, store.text(summary.key) or "")
            return None
        settled = (getattr(summary, name) for name in Beginning._fields[:-1])
        saved = SavedGame(store, match, Beginning._make([*settled, GIVEN in summary.variant]))
        saved._pages, saved._stored = history.pages, summary
        return saved


def _is_same(one: Summary | None, other: Summary | None) -> bool:
    """Return whether two summaries are of the same point in a game, whenever each was written."""
    return one is other or bool(one and other and one[:-1] == other[:-1])


def fork_id(game_id: str, summary: Summary) -> str:
    return f"{game_id[:40]}-{checksum(summary)}"


def history_of(store: Store, summary: Summary) -> pages.History | None:
    """Return a stored game's history. If it is damaged, the game is set aside."""
    try:
        return pages.read_history(summary, pages.stored_pages(store, summary.id))
    except Newer:
        store.tell("newer")
    except DAMAGE:
        # If the summary has changed, another tab undid the game under this reading.
        if store.get(Summary, summary.key) == summary:
            store.set_aside(summary.key, store.text(summary.key) or "")
    return None


def record_result(store: Store, result: Result, link: str) -> None:
    """Keep a result, but never in place of a better one of the same attempt."""
    known = store.get(Result, result.key)
    if known is None or standing(known) <= standing(result):
        store.put(Replay(result.key, link))
        store.put(result)
        note_result(store, result, link)
        mark_untidy(store, result)


def keep_result_so_far(store: Store, summary: Summary) -> None:
    """Record how far an unfinished game has come, if that counts or is a win."""
    worth_keeping = not summary.over and (counts(summary) or summary.status == "won")
    if worth_keeping and (history := history_of(store, summary)):
        record_result(store, result_of(summary), stored_link(history.record))


def give_up_try(store: Store, summary: Summary) -> None:
    """Keep a try at a daily as it stands: used, and neither won nor lost by giving up."""
    result = result_of(summary)
    if is_try(result) and not summary.over and (history := history_of(store, summary)):
        note_result(store, result, stored_link(history.record))


def discard(store: Store, summary: Summary) -> None:
    store.delete(summary.key)
    for key in store.texts(page_key(summary.id)):
        store.delete(key)


def stored_attempts(store: Store, game: str | None) -> list[Summary]:
    """Return the attempts that this release can open, the latest first."""
    found = []
    for summary in store.all(Summary, "game."):
        try:
            if game in (None, summary.game):
                found.append(summary._replace(setup=known_setup(summary.game, summary.setup)))
        except Newer:
            store.tell("newer")
    return sorted(found, key=lambda summary: (summary.time, summary.id), reverse=True)
