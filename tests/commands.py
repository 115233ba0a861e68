"""What `check` and `solve` make of a link to one game: its match, and the coach's facts."""

from game import cli
from game.links.records import read_link


def check(link):
    return cli.check(read_link(link).record)


def solve(link):
    return cli.solve(read_link(link).record)
