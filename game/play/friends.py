"""The player's own name, their friends, and the results that friends' links have brought."""

from collections.abc import Callable
from typing import NamedTuple

from game.catalog import open_record
from game.core.game import Game
from game.core.match import Match
from game.core.work import Work
from game.links.dailies import is_daily_practice
from game.links.link import Link, Sender
from game.links.records import stored_link, writing_link
from game.play.days import Days
from game.play.sightings import Sightings, shows_answer
from game.saves.entries import checksum
from game.saves.saves import Saves
from game.saves.scores import ME, Score, add_score, read_score, score_of, scores_on

MOST_FRIENDS = 50
MOST_IDS = 10**9 - 1
DAYS_WITH_GHOSTS = 3
LONGEST_KEPT = 2000  # characters of a link
LONGEST_REWRITTEN = 5000  # moves; a longer game is not coded again only to name its ghost
# Of games that are not dailies:
GAMES_OF_A_FRIEND, GAMES_WITH_LINKS, GAMES_SENT = 40, 5, 400


class Friend(NamedTuple):
    key: str  # under which their results are stored
    initials: str
    face: int


class SharedGame(NamedTuple):
    """A friend's game that is not a daily."""

    game: str
    theirs: Score
    mine: Score | None
    link: str  # "" once it is no longer kept


class Received(NamedTuple):
    """One game of a link, replayed."""

    match: Match[Game]
    score: Score
    link: str  # of this game alone
    in_table: bool  # whether it is its day's daily
    sender: Sender | None
    is_mine: bool
    is_news: bool = False


class Friends:
    def __init__(self, saves: Saves, days: Days, below: Callable[[int], int]) -> None:
        self._saves, self.memos, self.days, self._below = saves, saves.memos, days, below

    @property
    def me(self) -> Sender | None:
        fact = self.memos.recall("player").get(ME)
        return _read_sender(fact) if fact else None

    def newcomer(self, faces: int) -> Sender:
        """Return a face and an id for a player who has yet to choose initials."""
        return Sender("", self._below(faces), 1 + self._below(MOST_IDS))

    def name_me(self, me: Sender) -> None:
        self.memos.note("player", ME, " ".join(map(str, me)))

    def is_me(self, sender: Sender | None) -> bool:
        return sender is not None and key_of(sender) in self._my_keys()

    def all(self) -> list[Friend]:
        named = ((key, *fact.split()) for key, fact in self.memos.recall("friends").items())
        mine = self._my_keys()
        friends = [Friend(key, name, int(face)) for key, name, face, _ in named if key not in mine]
        return sorted(friends, key=lambda friend: (friend.initials, friend.key))

    def has_room_for(self, sender: Sender) -> bool:
        known = self.memos.recall("friends")
        return len(known) < MOST_FRIENDS or key_of(sender) in known or self.is_me(sender)

    def receive(self, link: Link, keep: bool = True) -> Work[list[Received]]:
        """Replay the games of a link, and keep their results under its sender."""
        games, sender = [], link.sender
        for record, try_number in zip(link.records, link.tries, strict=True):
            match = yield from open_record(record)
            in_table = yield from self.days.is_daily(match.state)
            practice = is_daily_practice(record.game, record.setup, try_number)
            if len(match.moves) <= LONGEST_REWRITTEN:
                text = yield from writing_link(Link((match.record,), (try_number,), sender))
            else:
                text = stored_link(match.record)
            score = score_of(match, practice)
            game = Received(match, score, text, in_table, sender, self.is_me(sender))
            played = match.moves or match.state.over
            if keep and played and sender and not game.is_mine and self.has_room_for(sender):
                game = game._replace(is_news=self._keep(sender, game))
            games.append(game)
        return games

    def my_result(self, received: Received) -> Score | None:
        """Return the player's own result in a game that a link has brought."""
        state = received.match.state
        if received.in_table:
            return self.days.daily(state.name, state.setup["daily"]).score
        return self._my_scores().get(_name_of(state.name, state.setup))

    def has_ended(self, received: Received) -> bool:
        mine = self.my_result(received)
        return mine is not None and mine.status != "playing"

    def looking_spoils(self, received: Received, purpose: str = "watch") -> bool:
        """Return whether a replay or a review would be help in a daily or in a game under way."""
        state = received.match.state
        if not shows_answer(state, purpose, received.is_mine):
            return False
        return self.is_open_to_me(received) or Sightings(self._saves).would_spoil(state)

    def is_open_to_me(self, received: Received) -> bool:
        """Return whether a game is a daily at which the player has a try that counts."""
        state = received.match.state
        if not received.in_table:
            return False
        daily = self.days.daily(state.name, state.setup["daily"])
        return bool(daily.tries_left or daily.under_way)

    def ghosts(self, game: str, date: str) -> list[str]:
        """Return the links of friends' tries at a daily, the best first."""
        links = self.memos.recall(f"ghosts.{date}")
        found = [
            (score.claim, link)
            for friend in self.all()
            if (link := links.get(f"{friend.key} {game}"))
            if (score := scores_on(self.memos, friend.key, date).get(game))
        ]
        return [link for _, link in sorted(found, reverse=True)]

    def remove(self, key: str) -> None:
        memos = self.memos
        for topic in (*memos.topics(f"scores.{key}."), f"games.{key}"):
            memos.forget(topic)
        for topic in (*memos.topics("ghosts."), "friends"):
            facts = memos.recall(topic).items()
            memos.remember(topic, {name: fact for name, fact in facts if name.split()[0] != key})

    def note_sent[G: Game](self, match: Match[G]) -> None:
        """Remember a game that the player shares, to compare with an answer on a later day."""
        name, score = _name_of(match.state.name, match.state.setup), score_of(match)
        known = self.memos.recall("sent").get(name)
        if known is None or read_score(known).claim < score.claim:
            self.memos.note("sent", name, score.code, GAMES_SENT)

    def games_of(self, key: str) -> list[SharedGame]:
        """Return a friend's games that are not dailies, the latest first."""
        mine, found = self._my_scores(), []
        for name, fact in reversed(self.memos.recall(f"games.{key}").items()):
            code, _, link = fact.partition(" ")
            found.append(SharedGame(name.split()[0], read_score(code), mine.get(name), link))
        return found

    def _my_keys(self) -> set[str]:
        """Return the player's key, and those of the devices whose progress they have imported."""
        return {key_of(_read_sender(fact)) for fact in self.memos.recall("player").values()}

    def _keep(self, sender: Sender, game: Received) -> bool:
        state, key, memos = game.match.state, key_of(sender), self.memos
        link = game.link if len(game.link) <= LONGEST_KEPT else ""
        date = state.setup["daily"] if game.in_table else self.days.today()
        self._meet(sender, date)
        if not game.in_table:
            return self._keep_game(key, state, game.score, link)
        is_news = add_score(memos, key, date, state.name, game.score)
        if link and scores_on(memos, key, date)[state.name] == game.score:
            memos.note(f"ghosts.{date}", f"{key} {state.name}", link)
            memos.keep_last("ghosts.", DAYS_WITH_GHOSTS)
        return is_news

    def _meet(self, sender: Sender, date: str) -> None:
        """Take a friend's initials and face from their latest link."""
        key = key_of(sender)
        if date >= self.memos.recall("friends").get(key, "").rpartition(" ")[2]:
            self.memos.note("friends", key, f"{sender.initials} {sender.face} {date}")

    def _keep_game(self, key: str, state: Game, score: Score, link: str) -> bool:
        topic, name = f"games.{key}", _name_of(state.name, state.setup)
        facts = self.memos.recall(topic)
        if name in facts and read_score(facts.pop(name).split()[0]).claim >= score.claim:
            return False
        for older in [*facts][: 1 - GAMES_WITH_LINKS]:
            facts[older] = facts[older].split()[0]
        facts[name] = f"{score.code} {link}".strip()
        self.memos.remember(topic, dict([*facts.items()][-GAMES_OF_A_FRIEND:]))
        return True

    def _my_scores(self) -> dict[str, Score]:
        found = [(name, read_score(code)) for name, code in self.memos.recall("sent").items()]
        ended = (each for each in self._saves.attempts() if each.status != "playing")
        found += [(_name_of(each.game, each.setup), score_of(each)) for each in ended]
        return dict(sorted(found, key=lambda pair: pair[1].claim))


def key_of(sender: Sender) -> str:
    return f"{sender.id:08x}" if sender.id else f"by-{sender.initials.lower()}"


def _read_sender(fact: str) -> Sender:
    initials, face, number = fact.split()
    return Sender(initials, int(face), int(number))


def _name_of(game: str, setup: dict[str, str]) -> str:
    return f"{game} {checksum(setup)}"
