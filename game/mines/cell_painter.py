"""Putting the faces on the screen, at a cost that follows the window and not the board."""

from itertools import repeat

import pygame
from pygame import FRect, Rect

from game.mines.art import Face, paint_face
from game.mines.camera import Camera
from game.mines.faces import Faces
from game.ui.canvas import Canvas, Pattern
from game.ui.layout import in_css
from game.ui.theme import Theme

ZOOM_ENDS_FRAMES = 4  # without a change of size
MOST_STRETCH = 1.4
SCROLL_BAR = 4


class CellPainter(Pattern):
    """Paints cells straight onto the screen, so a pan or a zoom writes each pixel once."""

    def __init__(self, camera: Camera, theme: Theme) -> None:
        self.camera, self.theme = camera, theme
        self._faces: Faces = b""
        self._kinds: set[Face] = set()  # of face among them
        self._rough = False  # whether any of those is stretched from another size
        self._rows: list[Faces] = []  # as they run across the screen
        self._board = Rect()
        self._since_zoom = 0
        self._sharp: dict[Face, pygame.Surface] = {}  # each at the pitch it was last painted for
        self._sprites: dict[Face, pygame.Surface] = {}  # all at the present pitch

    def show(self, canvas: Canvas, faces: Faces) -> bool:
        """Put the board in a frame. Return whether some faces are still to be sharpened."""
        camera, board = self.camera, self.camera.board
        moved, resized = board != self._board, board.size != self._board.size
        self._since_zoom = 0 if resized else self._since_zoom + 1
        rows = self._rows
        if resized or faces != self._faces:
            rows, self._kinds, self._rough = self._rows_of(faces), set(faces), True
        if (self._rough and self._prepare(zooming=self._since_zoom < ZOOM_ENDS_FRAMES)) or moved:
            canvas.damage(board.union(self._board).clip(camera.window))
        elif rows != self._rows:
            self._damage_changes(canvas, rows)
        self._faces, self._rows, self._board = faces, rows, board
        canvas.stamp(self, (*camera.window.topleft, *camera.window.size))
        if camera.zoomed:
            self._draw_scroll_bars(canvas)
        return self._rough

    def paint(self, surface: pygame.Surface, x: int, y: int) -> None:
        clip, board, pitch = surface.get_clip(), self._board, self.camera.pitch
        inside = clip.clip(board)
        if not inside:
            surface.fill(self.theme["background"], clip)
            return
        for margin in _around(inside, clip):
            surface.fill(self.theme["background"], margin)
        first, last = (inside.left - board.x) // pitch, (inside.right - 1 - board.x) // pitch
        lefts = range(board.x + first * pitch, inside.right, pitch)
        sprite_of = self._sprites.__getitem__
        for row in range((inside.top - board.y) // pitch, -((board.y - inside.bottom) // pitch)):
            sprites = map(sprite_of, self._rows[row][first : last + 1])
            surface.fblits(zip(sprites, zip(lefts, repeat(board.y + row * pitch)), strict=False))

    def _rows_of(self, faces: Faces) -> list[Faces]:
        width = self.camera.grid.width
        if self.camera.turned:
            return [faces[column::width] for column in range(width)]
        return [faces[start : start + width] for start in range(0, len(faces), width)]

    def _prepare(self, zooming: bool) -> bool:
        """Have a sprite for each face, and return whether any that was rough is now sharp.

        Painting every face anew takes longer than a frame, so a zoom stretches the old ones.
        """
        pitch, faces, sharp, old = self.camera.pitch, self._kinds, self._sharp, self._sprites
        for face in faces - sharp.keys():
            sharp[face] = paint_face(face, pitch, self.theme)
        rough = [face for face in faces if sharp[face].width != pitch]
        rough.sort(key=lambda face: -abs(sharp[face].width - pitch))
        due = [face for face in rough if not zooming or sharp[face].width * MOST_STRETCH < pitch]
        for face in due[:1]:
            sharp[face] = paint_face(face, pitch, self.theme)
        self._sprites = {face: _fitted(pitch, sharp[face], old.get(face)) for face in faces}
        self._rough = len(rough) > len(due[:1])
        return bool(due)

    def _damage_changes(self, canvas: Canvas, rows: list[Faces]) -> None:
        board, pitch = self._board, self.camera.pitch
        for row, (new, old) in enumerate(zip(rows, self._rows, strict=True)):
            if new != old:
                changed = int.from_bytes(new, "little") ^ int.from_bytes(old, "little")
                first = ((changed & -changed).bit_length() - 1) // 8
                count = (changed.bit_length() + 7) // 8 - first
                area = Rect(board.x + first * pitch, board.y + row * pitch, count * pitch, pitch)
                canvas.damage(area.clip(self.camera.window))

    def _draw_scroll_bars(self, canvas: Canvas) -> None:
        window, board = in_css(self.camera.window, canvas.scale), in_css(self._board, canvas.scale)
        across, down = window.width / board.width, window.height / board.height
        x, y = window.x + (window.x - board.x) * across, window.y + (window.y - board.y) * down
        if across < 1:
            bar = FRect(x, window.bottom - SCROLL_BAR - 1, window.width * across, SCROLL_BAR)
            canvas.box(bar.inflate(-2, 0), "muted", SCROLL_BAR / 2)
        if down < 1:
            bar = FRect(window.right - SCROLL_BAR - 1, y, SCROLL_BAR, window.height * down)
            canvas.box(bar.inflate(0, -2), "muted", SCROLL_BAR / 2)


def _fitted(pitch: int, sharp: pygame.Surface, last: pygame.Surface | None) -> pygame.Surface:
    for sprite in (sharp, last):
        if sprite and sprite.width == pitch:
            return sprite
    return pygame.transform.scale(sharp, (pitch, pitch))


def _around(inner: Rect, outer: Rect) -> list[Rect]:
    """Return the strips of a rectangle that lie outside one within it."""
    strips = [
        Rect(outer.x, outer.y, outer.width, inner.top - outer.top),
        Rect(outer.x, inner.bottom, outer.width, outer.bottom - inner.bottom),
        Rect(outer.x, inner.y, inner.left - outer.left, inner.height),
        Rect(inner.right, inner.y, outer.right - inner.right, inner.height),
    ]
    return [strip for strip in strips if strip]
