"""Reads the game's source for what it needs from the library, wherever it asks for it."""

import ast
from collections.abc import Iterator
from pathlib import Path

from web.runtime.cache import BuildError

DESKTOP_ONLY = ("game/cli.py", "game/__main__.py", "game/host/desktop")
# We ship these in part, so each attribute that the game uses is a need of its own.
PARTIAL = ("asyncio", "platform", "pygame")


def needs(staged: Path) -> dict[str, str]:
    """Return each dotted name the staged game takes from outside, with a file that takes it."""
    own = {path.stem for path in staged.iterdir()}
    found = {}
    for file in sorted(staged.rglob("*.py")):
        name = file.relative_to(staged).as_posix()
        if name.startswith(DESKTOP_ONLY):
            continue
        try:
            tree = ast.parse(file.read_bytes(), name)
        except SyntaxError as error:
            raise BuildError(f"{name}, line {error.lineno}: {error.msg}") from error
        found |= {need: name for need in _names(tree) if need.partition(".")[0] not in own}
    return found


def _names(tree: ast.Module) -> Iterator[str]:
    nodes = list(_running(tree))
    bound = {}
    for node in nodes:
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield alias.name
                top = alias.name.partition(".")[0]
                bound[alias.asname or top] = alias.name if alias.asname else top
        elif isinstance(node, ast.ImportFrom) and not node.level:
            for alias in node.names:
                bound[alias.asname or alias.name] = f"{node.module}.{alias.name}"
                yield f"{node.module}.{alias.name}".removesuffix(".*")
    for node in nodes:
        if isinstance(node, ast.Attribute):
            first, *rest = ast.unparse(node).split(".")
            is_partial = bound.get(first, "").partition(".")[0] in PARTIAL
            if is_partial and all(part.isidentifier() for part in rest):
                yield ".".join([bound[first], *rest])


def _running(node: ast.AST) -> Iterator[ast.AST]:
    """Yield the nodes of a tree, without those that only a type checker reads."""
    yield node
    typing_only = isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING")
    skipped = node.body if isinstance(node, ast.If) and typing_only else []
    for child in ast.iter_child_nodes(node):
        if child not in skipped:
            yield from _running(child)
