"""A game's instructions and figures, in plain words."""

from game.mines.rules.minefield import Minefield
from game.ui.words import phrase, tr

INSTRUCTIONS = {
    "touch": phrase("Tap to open, hold to flag. Tap a number to clear around it."),
    "mouse": phrase("Click to open, right-click to flag. Click a number to clear around it."),
    "keyboard": phrase(
        "Arrows move. Space opens, or clears around a number. F flags, Q marks “?”."
    ),
    "gamepad": phrase("The pad moves, A opens or clears around a number, X flags, Y hints."),
}


def percent(chance: float) -> int:
    """Return a chance that is not a certainty, in a figure that does not look like one."""
    return max(1, min(99, round(chance * 100)))


def win_figures(state: Minefield) -> str:
    least = state.grid.least_clicks(state.mines)
    return tr(
        "3BV {least} · 3BV/s {speed} · Efficiency {efficiency}%.",
        least=least,
        speed=f"{least * 1000 / state.clock:.2f}" if state.clock else "–",
        efficiency=round(100 * least / state.clicks),
    )
