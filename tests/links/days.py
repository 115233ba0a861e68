"""The link of a day, as Share makes it."""

from game.core.work import finish
from game.links.link import Link
from game.links.records import writing_link


def day_link(records, tries, streak, site="", sender=None):
    day = records[0].setup["daily"]
    return site + finish(writing_link(Link(tuple(records), tuple(tries), sender, day, streak)))
