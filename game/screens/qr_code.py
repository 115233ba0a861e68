"""A link as a QR code, for a friend in the room."""

import pygame
from qrcodegen import QrCode, QrSegment

from game.screens.base import Screen
from game.screens.header import draw_header
from game.screens.router import Router
from game.ui.layout import GAP, TARGET, cut_bottom, cut_top, fit
from game.ui.scene import Scene, paragraph_height
from game.ui.services import Ui
from game.ui.sprites import sprite
from game.ui.words import phrase, tr

MARGIN = 4  # squares of white that a scanner needs about the code
# Links look like noise, which suits any mask, and trying all eight takes several times as long.
MASK = 2
WIDEST = 640


class QrScreen(Screen):
    title_phrase = phrase("QR code")

    def __init__(self, ui: Ui, router: Router, site: str, fragment: str) -> None:
        super().__init__(ui, router)
        self.has_site = bool(site)
        segments = QrSegment.make_segments(site + fragment)
        self.code = QrCode.encode_segments(segments, QrCode.Ecc.LOW, mask=MASK)

    def draw(self, scene: Scene) -> None:
        room = scene.safe.inflate(min(0, WIDEST - scene.safe.width), 0)
        draw_header(scene, cut_top(room, TARGET, GAP), self)
        note = tr("Have your friend point a phone’s camera at it.")
        if not self.has_site:
            note = tr("A phone cannot open this link until the arcade is started with --site.")
        note_area = cut_bottom(room, paragraph_height(note, 15, room.width), GAP)
        area = fit(room, 1)
        # Each square is a whole number of device pixels, so that none is blurred.
        side = max(1, int(area.width * scene.scale) // (self.code.get_size() + 2 * MARGIN))
        picture = _picture(self.code, side)
        scene.centred(picture, area.center)
        scene.describe(tr("The link as a QR code"), area)
        note_area.top = area.centery + picture.height / scene.scale / 2 + GAP
        scene.paragraph(note, note_area)


@sprite
def _picture(code: QrCode, side: int) -> pygame.Surface:
    """Return the code in black on white in any theme: not every scanner reads the reverse."""
    size = code.get_size()
    small = pygame.Surface((size + 2 * MARGIN,) * 2, depth=32)
    small.fill((255, 255, 255))
    for row in range(size):
        for column in range(size):
            if code.get_module(column, row):
                small.set_at((MARGIN + column, MARGIN + row), (0, 0, 0))
    return pygame.transform.scale_by(small, side)
