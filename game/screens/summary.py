"""Games and results in words."""

from collections.abc import Collection

from game.catalog import menu_of
from game.core.game import Game
from game.core.match import Match
from game.core.ranking import Outcome, is_timed_win
from game.core.record import AIDS, Aid, Setup
from game.links.dailies import is_daily_practice
from game.saves.entries import GIVEN, Result, Summary
from game.ui.widgets import Gauge
from game.ui.words import duration, phrase, tr

NOTHING = "–"

ORIGIN_NAMES = {
    "link": phrase("From a link"),
    "daily": phrase("Daily"),
    "race": phrase("Race"),
    "takeover": phrase("Taken over"),
}
AID_NAMES = {
    "undo": phrase("undo"),
    "hint": phrase("hints"),
    "auto": phrase("autoplay"),
    "replay": phrase("seeing it before"),
}


def title_of(game: str) -> str:
    return tr(menu_of(game).title)


def subtitle(game: str, setup: Setup) -> str:
    daily = [tr("Daily {date}", date=setup["daily"])] if "daily" in setup else []
    return " · ".join([*daily, menu_of(game).describe(setup)])


def variant_name(game: str, variant: Setup) -> str:
    name = menu_of(game).describe(variant)
    return tr("{mode}, given boards", mode=name) if GIVEN in variant else name


def origin_name(stored: Summary | Result) -> str:
    return tr(ORIGIN_NAMES[stored.origin]) if stored.origin in ORIGIN_NAMES else ""


def figure(outcome: Outcome | None) -> str:
    """Return a score or a time, whichever the game is ranked by."""
    if outcome is None:
        return NOTHING
    return duration(outcome.milliseconds) if outcome.ranked_by == "time" else str(outcome.score)


def result_gauge(state: Game, label: str = "") -> Gauge:
    if is_timed_win(state):
        return Gauge(label or tr("Time"), figure(state))
    return Gauge(label or tr(menu_of(state.name).score_name), str(state.score))


def aids_note(aids: Collection[Aid]) -> str:
    names = tr(", ").join(tr(AID_NAMES[aid]) for aid in AIDS if aid in aids)
    return tr("Helped by {aids}.", aids=names) if names else ""


def progress_line(summary: Summary) -> str:
    """Return which unfinished game this is, and how far it has come."""
    origin = "" if summary.origin == "daily" else origin_name(summary)
    words = origin, subtitle(summary.game, summary.setup), figure(summary)
    return " · ".join(filter(None, words))


def result_message[G: Game](match: Match[G], try_number: int) -> str:
    """Return how a game went, in words that need no picture."""
    state = match.state
    if state.ranked_by == "time":
        line = {
            "won": phrase("{game} ({mode}): I won in {result}. Can you beat that?"),
            "lost": phrase("{game} ({mode}): I lost this one. Can you win it?"),
            "playing": phrase("{game} ({mode}): I have not finished this one. Can you?"),
        }[state.status]
    else:
        line = {
            "won": phrase("{game} ({mode}): I won with a score of {result}. Can you beat that?"),
            "lost": phrase("{game} ({mode}): game over at a score of {result}. Can you beat that?"),
            "playing": phrase("{game} ({mode}): my score so far is {result}. Can you beat that?"),
        }[state.status]
    practice = is_daily_practice(state.name, state.setup, try_number)
    words = about(state, line), aids_note(match.aids), tr("It was practice.") * practice
    return " ".join(filter(None, words))


def about(state: Game, line: str) -> str:
    game, mode = title_of(state.name), subtitle(state.name, state.setup)
    return tr(line, game=game, mode=mode, result=figure(state))
