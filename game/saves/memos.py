"""Small facts, by topic and name."""

from typing import Any

from game.saves.entries import Memo
from game.saves.store import Store


class Memos:
    def __init__(self, store: Store) -> None:
        self._store = store

    def recall(self, topic: str) -> dict[str, Any]:
        """Return the facts of a topic, as they are in storage now."""
        memo = self._store.get(Memo, f"memo.{topic}")
        return dict(memo.facts) if memo else {}

    def remember(self, topic: str, facts: dict[str, Any]) -> None:
        self._store.put(Memo(topic, facts))

    def note(self, topic: str, name: str, fact: object, most: int = 0) -> bool:
        """Add a fact to a topic, which keeps its `most` latest. Return whether it was news."""
        facts = self.recall(topic)
        is_news: bool = facts.pop(name, None) != fact
        if is_news:
            self.remember(topic, dict([*facts.items(), (name, fact)][-most:]))
        return is_news

    def topics(self, prefix: str) -> list[str]:
        return sorted(key.removeprefix("memo.") for key in self._store.texts(f"memo.{prefix}"))

    def forget(self, topic: str) -> None:
        self._store.delete(f"memo.{topic}")

    def keep_last(self, prefix: str, count: int) -> None:
        """Forget the topics under a prefix, but for those whose names sort last."""
        for topic in self.topics(prefix)[:-count]:
            self.forget(topic)
