"""Who sent a link, and how the player compares with them."""

from pygame import FRect

from game.links.link import Sender
from game.saves.scores import Score
from game.screens.faces import draw_face
from game.ui.layout import cut_bottom, cut_left
from game.ui.scene import Scene
from game.ui.words import tr


def sender_name(sender: Sender | None) -> str:
    return sender.initials if sender else tr("Your friend")


def verdict(mine: Score, theirs: Score, sender: Sender | None) -> str:
    if mine.beats(theirs):
        return tr("You are ahead")
    if theirs.beats(mine):
        return tr("{name} is ahead", name=sender_name(sender))
    return tr("A draw") if mine.draws_with(theirs) else tr("No winner")


def draw_sender(scene: Scene, area: FRect, sender: Sender | None, headline: str, note: str) -> None:
    words = area.copy()
    if sender:
        draw_face(scene, cut_left(words, area.height, 10).center, area.height, sender.face)
    if note:
        scene.label(note, cut_bottom(words, 20), 14, "muted", "left")
    scene.heading(headline, words, 22, "left")
