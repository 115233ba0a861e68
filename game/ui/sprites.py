"""Pictures that are drawn once and kept, within a fixed amount of memory."""

from collections.abc import Callable, Hashable

import pygame

GENERATION_BYTES = 12_000_000


class _Cache:
    """Two generations: what is not asked for during a whole generation is dropped."""

    def __init__(self) -> None:
        self.young: dict[Hashable, pygame.Surface] = {}
        self.old: dict[Hashable, pygame.Surface] = {}
        self.young_bytes = 0

    def keep(self, key: Hashable, surface: pygame.Surface) -> pygame.Surface:
        if self.young_bytes > GENERATION_BYTES:
            self.old, self.young, self.young_bytes = self.young, {}, 0
        self.young[key] = surface
        # Even the smallest surface costs SDL and Python some bookkeeping.
        self.young_bytes += 4 * surface.width * surface.height + 2000
        return surface


_cache = _Cache()


def sprite[**P](paint: Callable[P, pygame.Surface]) -> Callable[P, pygame.Surface]:
    """Cache a painter by its positional arguments.

    The result is run-length encoded, so that SDL copies its opaque runs and blends only its edges.
    That suits opaque targets only: to build one sprite from another, call an uncached painter.
    """

    def cached(*arguments: P.args, **keywords: P.kwargs) -> pygame.Surface:
        key = (paint, arguments, *keywords.items())
        if (surface := _cache.young.get(key)) is not None:
            return surface
        if (surface := _cache.old.pop(key, None)) is None:
            surface = paint(*arguments, **keywords)
            if surface.get_masks()[3]:
                surface.set_alpha(255, pygame.RLEACCEL)
        return _cache.keep(key, surface)

    return cached


def forget_sprites() -> None:
    _cache.young, _cache.old, _cache.young_bytes = {}, {}, 0
