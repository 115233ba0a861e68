"""What lies over a board: the result, the pause, and the count back in."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.rules.match import G
from game.screens.arcade import Arcade
from game.screens.stage import TOOL_HEIGHT
from game.screens.summary import aids_note, figure, result_gauge
from game.screens.timekeeper import Timekeeper
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.layout import GAP, TARGET, centred, cut_bottom, cut_top
from game.ui.scene import Painter, Scene, paragraph_height
from game.ui.widgets import Button, Gauge, button, buttons, gauges, panel
from game.ui.words import tr

if TYPE_CHECKING:
    from game.screens.play import Play

PADDING = 12


def draw_result(scene: Scene, play: "Play[G]") -> None:
    ending, places = play.ending, play.places
    main, others = _result_buttons(play)
    if not ending.armed:
        main, others = [_inert(spec) for spec in main], [_inert(spec) for spec in others]
    note = f"{play.view.result_note()} {aids_note(play.match.aids)}".strip()
    width = min(420, scene.safe.width) if places.upright else max(276, places.tools.width)
    note_height = paragraph_height(note, 13, width - 2 * PADDING)
    height = 2 * PADDING + 32 + 48 + note_height + TARGET + TOOL_HEIGHT + 2 * GAP
    area = FRect(0, places.tools.bottom - height, width, height)
    area.x = scene.safe.centerx - width / 2 if places.upright else places.tools.x
    if places.upright:
        area.top = min(area.top, places.board.bottom + 2 * GAP)
    area.clamp_ip(scene.safe)
    scene.cover(area)
    panel(scene, area)
    inner = area.inflate(-2 * PADDING, -2 * PADDING)
    scene.heading(ending.headline, cut_top(inner, 32), 25)
    gauges(scene, cut_top(inner, 48), _result_gauges(play), 20)
    scene.paragraph(note, cut_top(inner, note_height, GAP), 13)
    buttons(scene, cut_top(inner, TARGET, GAP), main)
    buttons(scene, inner, others, "stack")


def _result_gauges(play: "Play[G]") -> list[Gauge]:
    ending, state = play.ending, play.state
    if ending.friend:
        return [result_gauge(state, tr("You")), result_gauge(ending.friend, tr("Friend"))]
    best = figure(state.name, ending.best_with(play.match))
    label = tr("New best") if ending.is_best else tr("Best")
    return [
        result_gauge(state),
        *play.view.result_gauges(),
        Gauge(label, best, "accent" if ending.is_best else "ink"),
    ]


def _result_buttons(play: "Play[G]") -> tuple[list[Button], list[Button]]:
    """Return the two wide buttons, and the row of small ones."""
    fixed = play.friend is not None or "daily" in play.state.setup
    retry = Button("retry", tr("Again"), play.again if fixed else play.new_game, "again")
    own = play.view.result_buttons(play)
    first = next((spec for spec in own if spec.primary), retry)
    others = [spec for spec in (*own, retry) if spec is not first]
    if first is not retry and any(spec.action == retry.action for spec in own):
        others.remove(retry)
    send = play.share_button()._replace(
        id="send", label=tr("Send back") if play.friend else tr("Share")
    )
    others += [
        Button("watch", tr("Replay"), play.watch, "play"),
        Button("leave", tr("Home"), play.back, "home"),
    ]
    return [first._replace(primary=True), send], others


def _inert(spec: Button) -> Button:
    """Return a button that looks the same and is not yet in use."""
    return spec._replace(id="", action=spec.action and (lambda: None))


def draw_pause(scene: Scene, board: FRect, resume: Action) -> None:
    area = centred(board, 200, 116)
    scene.cover(area)
    panel(scene, area)
    inner = area.inflate(-2 * PADDING, -2 * PADDING)
    place = cut_bottom(inner, TARGET, GAP)
    scene.heading(tr("Paused"), inner, 25)
    button(scene, place, Button("resume", tr("Resume"), resume, "play", primary=True))


def count_in(arcade: Arcade, timekeeper: Timekeeper, board: FRect) -> Painter:
    said = 0

    def paint(canvas: Canvas) -> bool:
        nonlocal said
        if count := timekeeper.count(arcade.now):
            if count != said:
                arcade.feedback.sound("count")
            said = count
            canvas.dot(board.center, 44, "chosen")
            canvas.write(str(count), centred(board, 80, 80), 52, "on_chosen", heavy=True)
        return True

    return paint
