"""The arcade's name and colours, for all that shows before the game or outside it."""

NAME = "Pocket Arcade"
GAMES = "2048, Minesweeper, Snake and Flappy"
DESCRIPTION = f"{GAMES}. Play at once, send a link, and race a friend."
COLOURS = {
    "paper": "#f7f3ea",
    "ink": "#2b2a33",
    "night": "#16161d",
    "night_ink": "#f2efe8",
    "accent": "#e8590c",
}
