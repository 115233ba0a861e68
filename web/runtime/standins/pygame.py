"""pygame's top level, with only the modules that are built in."""

from pygame import display, draw, font, math, transform  # noqa: F401
from pygame.base import *  # noqa: F403
from pygame.color import Color  # noqa: F401
from pygame.constants import *  # noqa: F403
from pygame.math import Vector2, Vector3  # noqa: F401
from pygame.rect import FRect, Rect  # noqa: F401
from pygame.surface import Surface  # noqa: F401
