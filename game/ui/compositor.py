"""Repaints only where this frame's stamps differ from the last frame's."""

from collections.abc import Iterable

import pygame
from pygame import Rect, Surface

from game.ui.canvas import Stamp

# Painting one more rectangle costs about as much as this many more pixels.
RECTANGLE_COST = 12_000


class Compositor:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.shown: set[Stamp] = set()

    def paint(self, stamps: list[Stamp], damaged: Iterable[Rect]) -> list[Rect]:
        """Bring the surface up to date with the stamps, and return the areas that changed."""
        wanted = set(stamps)
        boxes = {stamp[1] for stamp in wanted ^ self.shown}
        self.shown = wanted
        whole = self.surface.get_rect()
        changed = _merged([*map(whole.clip, boxes), *map(whole.clip, damaged)])
        if changed:
            touched = changed[0].unionall(changed).collidelistall([stamp[1] for stamp in stamps])
            near = [stamps[index] for index in touched]
            covered = [Rect(stamp[1]) for stamp in near]
            for area in changed:
                self._repaint(area, [near[index] for index in area.collidelistall(covered)])
            self.surface.set_clip(None)
        return changed

    def _repaint(self, area: Rect, stamps: list[Stamp]) -> None:
        surface = self.surface
        surface.set_clip(area)
        for source, box, from_x, from_y in stamps[_first_visible(area, stamps) :]:
            if isinstance(source, tuple):
                surface.fill(source, box)
            elif isinstance(source, Surface):
                surface.blit(source, box, (from_x, from_y, box[2], box[3]))
            else:
                surface.set_clip(area.clip(box))
                source.paint(surface, box[0] - from_x, box[1] - from_y)
                surface.set_clip(area)


def _first_visible(area: Rect, stamps: list[Stamp]) -> int:
    """Return the index of the last stamp that hides all before it within the area."""
    for index in range(len(stamps) - 1, 0, -1):
        source, (x, y, width, height), _, _ = stamps[index]
        covers = width >= area.width and Rect(x, y, width, height).contains(area)
        if covers and not (isinstance(source, Surface) and source.get_flags() & _SEE_THROUGH):
            return index
    return 0


_SEE_THROUGH = pygame.SRCALPHA | pygame.SRCCOLORKEY


def _merged(areas: list[Rect]) -> list[Rect]:
    """Return rectangles that cover the areas, joined wherever one is cheaper than two."""
    merged: list[Rect] = []
    for area in sorted(filter(None, areas), key=lambda area: -area.w * area.h):
        for index in area.inflate(4, 4).collidelistall(merged):
            other = merged[index]
            both = area.union(other)
            if both.w * both.h <= other.w * other.h + area.w * area.h + RECTANGLE_COST:
                merged[index] = both
                break
        else:
            merged.append(area)
    return merged
