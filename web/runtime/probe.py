"""A main.py for the build: looks up each name in needs.txt, and says which files that loaded."""

import platform
import sys
from importlib import import_module

tell = platform.window.arcade.call  # type: ignore[attr-defined]


def look_up(dotted_name: str) -> None:
    """Reach a module, or something inside one, as the game would."""
    reached, *rest = dotted_name.split(".")
    found = import_module(reached)
    for part in rest:
        reached += f".{part}"
        found = getattr(found, part) if hasattr(found, part) else import_module(reached)


with open("/app/assets/needs.txt") as needs:
    for need in needs.read().split():
        try:
            look_up(need)
        except ImportError as error:
            tell("missing", f"{need} {error}")

for module in list(sys.modules.values()):
    spec = getattr(module, "__spec__", None)
    if spec and spec.has_location:
        tell("loaded", spec.origin.removeprefix("/lib/"))
