"""The one JSON file that carries saves from one device to another."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from game.catalog import rules_of
from game.core.fields import BadLink
from game.core.ranking import standing
from game.core.record import Record
from game.core.storage import MAX_FILE_BYTES
from game.core.work import finish
from game.links.records import read_link
from game.saves import days, games, pages, results
from game.saves.entries import (
    DAMAGE,
    VERSION,
    Entry,
    Memo,
    Newer,
    Replay,
    Result,
    Summary,
    Tally,
    current,
    decode,
    require,
)
from game.saves.known import is_known_variant
from game.saves.scores import joined, line_of, read_scores
from game.saves.settings import read_setting
from game.saves.store import Store
from game.saves.tidying import is_played

FORMAT_NAME = "pocket-arcade-saves"
# In the order of merging: each kind after those that it looks at.
KINDS = ("setting", "memo", "tally", "game", "page", "result", "replay")


class BadFile(BadLink):
    """A file that cannot be imported, with a reason that can be translated."""


class Merged(NamedTuple):
    games: int  # unfinished games added or brought forward
    results: int
    skipped: int  # damaged or newer entries


def export(store: Store) -> str:
    entries = {}
    for kind in KINDS:
        for key, text in sorted(store.texts(f"{kind}.").items()):
            try:
                entries[key] = json.loads(text)
            except DAMAGE:
                store.set_aside(key, text)
    return json.dumps({"format": FORMAT_NAME, "v": VERSION, "entries": entries}) + "\n"


def merge(store: Store, content: bytes) -> Merged:
    """Add what a file has and storage lacks. Return how much that was, or raise BadFile."""
    entries = _read_file(content)
    merger = _Merger(store, entries)
    before = merger.holdings()
    skipped = sum(key.partition(".")[0] not in KINDS for key in entries)
    for kind, add in merger.adders.items():
        for key in [key for key in entries if key.startswith(f"{kind}.")]:
            try:
                add(key, current(entries[key]))
            except (Newer, *DAMAGE):
                skipped += 1
    merger.tidy()
    # Counted after tidying, so that what was not kept is not news at every import.
    news = [each for key, each in merger.holdings().items() if before.get(key) != each]
    unfinished = sum(isinstance(new, Summary) and is_played(new) and not new.over for new in news)
    return Merged(unfinished, sum(isinstance(each, Result) for each in news), skipped)


def _read_file(content: bytes) -> dict[str, Any]:
    if len(content) > MAX_FILE_BYTES:
        raise BadFile(
            "The file is too large: the limit is {limit} MB.", limit=MAX_FILE_BYTES // 10**6
        )
    try:
        file = json.loads(content)
    except DAMAGE:
        raise BadFile("The file is cut off, or is not a Pocket Arcade save file.") from None
    try:
        require(file["format"] == FORMAT_NAME)
        return dict(current(file)["entries"].items())
    except Newer:
        raise BadFile(
            "The file comes from a newer version of the arcade. Update, then try again."
        ) from None
    except DAMAGE:
        raise BadFile("The file is not a Pocket Arcade save file.") from None


class _Merger:
    """Each adder takes one entry of a file, and stores it if it is news."""

    def __init__(self, store: Store, entries: Mapping[str, Entry]) -> None:
        store.refresh()
        self.store = store
        self.entries = entries
        self.folded = results.count((), store.all(Tally, "tally."))
        self.ended = self.folded.won | self.folded.lost
        self.adders = {
            "setting": self.setting,
            "memo": self.memo,
            "tally": self.tally,
            "game": self.game,
            "result": self.result,
            "replay": self.replay,
        }

    def holdings(self) -> dict[str, Summary | Result]:
        held = self.store.all(Summary, "game."), self.store.all(Result, "result.")
        return {each.key: each for each in held[0]} | {each.key: each for each in held[1]}

    def setting(self, key: str, entry: Entry) -> None:
        value = read_setting(key, entry)
        if self.store.text(key) is None:
            self.store.write(key, {"v": VERSION, "value": value})

    def memo(self, key: str, entry: Entry) -> None:
        theirs, ours = decode(Memo, key, entry), self.store.get(Memo, key)
        known = ours.facts if ours else {}
        facts = theirs.facts | known
        if theirs.topic.startswith("scores."):  # each device may know other games of one day
            for day in known.keys() & theirs.facts.keys():
                both = read_scores(known[day]), read_scores(theirs.facts[day])
                facts[day] = line_of(joined(*both))
        if theirs.topic == "player":  # links from the other device are the player's own too
            facts |= {
                fact.split()[2]: fact for fact in {*theirs.facts.values()} - {*facts.values()}
            }
        if ours is None or facts != known:
            self.store.put(theirs._replace(facts=facts))

    def tally(self, key: str, entry: Entry) -> None:
        tally = decode(Tally, key, entry)
        both = zip(results.count((), [tally]), self.folded, strict=True)
        if any(theirs - ours for theirs, ours in both):
            self.store.put(tally)

    def game(self, key: str, entry: Entry) -> None:
        """Of two copies keep the one that goes further, and both if they have parted."""
        summary = theirs = decode(Summary, key, entry)
        history = pages.read_history(theirs, self.entries)
        record = pages.checked(history.record)
        while (ours := self.store.get(Summary, summary.key)) and (mine := self._record_of(ours)):
            if _leads_to(record, mine) and record.aids <= mine.aids:
                return
            if _leads_to(mine, record) and mine.aids <= record.aids:
                break
            summary = theirs._replace(id=games.fork_id(summary.id, summary))
        if not is_played(theirs) or (ours is None and self._has_ended(summary)):
            return
        for page in history.pages:
            source = self.entries[pages.page_key(theirs.id, page.name)]
            self.store.write(pages.page_key(summary.id, page.name), source)
        self.store.put(summary)

    def result(self, key: str, entry: Entry) -> None:
        result, ours = decode(Result, key, entry), self.store.get(Result, key)
        require(is_known_variant(result.game, result.variant))
        require(result.ranked_by == rules_of(result.game).ranking(result.variant))
        if ours is None or _worth(ours) < _worth(result):
            self.store.put(result)
            results.mark_untidy(self.store, result)

    def replay(self, key: str, entry: Entry) -> None:
        replay = decode(Replay, key, entry)
        result = self.store.get(Result, replay.of)
        if result is None or self.entries.get(replay.of) is None:
            return
        if result != decode(Result, replay.of, current(self.entries[replay.of])):
            return
        record = read_link(replay.link).record
        require(record.game == result.game)
        self.store.put(replay)
        results.mark_untidy(self.store, result)
        # The other device may since have finished a game, and kept only this of it.
        ours = self.store.get(Summary, f"game.{result.id}")
        if ours and result.status != "playing" and not ours.over and ours.key not in self.entries:
            mine = self._record_of(ours)
            if mine and _leads_to(mine, record):
                games.discard(self.store, ours)

    def tidy(self) -> None:
        days.add_to_streak(self.store, days.days_in_results(self.store))
        finish(results.tidy_results(self.store))

    def _record_of(self, summary: Summary) -> Record | None:
        history = games.history_of(self.store, summary)
        return history.record if history else None

    def _has_ended(self, summary: Summary) -> bool:
        """Return whether this device has since played the game to its end."""
        key = results.result_of(summary._replace(aids=[])).key
        found = [each for end in ("", ".aided") if (each := self.store.get(Result, key + end))]
        if not found:
            return results.mark(summary.id) in self.ended
        return any(each.status != "playing" and each.moves >= summary.moves for each in found)


def _leads_to(early: Record, late: Record) -> bool:
    """Return whether one record is the other, or an earlier point of it."""
    moves = list(late.moves[: len(early.moves)]) == list(early.moves)
    further = len(late.moves) > len(early.moves) or late.clock >= early.clock
    return early.setup.items() <= late.setup.items() and moves and further


def _worth(result: Result) -> tuple[object, ...]:
    return standing(result), result.status != "playing", result.moves
