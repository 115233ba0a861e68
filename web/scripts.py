"""Joins the page's modules into one script, so that it can travel inside the page."""

import re
from pathlib import Path

from web.runtime import BuildError

IMPORT = re.compile(r'^import (\{[^}]*\}) from "\./([\w-]+\.js)";\n', re.MULTILINE)
EXPORT = re.compile(r"^export (?=(?:const|function|async function) (\w+))", re.MULTILINE)
LEFT_OVER = re.compile(r"^(import|export) .*", re.MULTILINE)
COMMENT_LINES = re.compile(r"^ *(//[^\n]*|/\*(?:(?!\*/).)*\*/)\n", re.MULTILINE | re.DOTALL)


def joined(entry: Path) -> str:
    """Return a module and all it imports, each in a scope of its own and after what it needs."""
    scopes: dict[str, str] = {}

    def add(name: str, importers: tuple[str, ...]) -> None:
        if name in importers:
            raise BuildError(f"These modules import in a circle: {', '.join(importers)}")
        if name not in scopes:
            source = lean((entry.parent / name).read_text("utf-8"))
            for _, needed in IMPORT.findall(source):
                add(needed, (*importers, name))
            scopes[name] = _scope(name, source)

    add(entry.name, ())
    return "\n".join(["const modules = {};", *scopes.values()])


def lean(source: str) -> str:
    """Return a script or a style sheet without its blank lines and those that are only comment."""
    return re.sub(r"\n\n+", "\n", COMMENT_LINES.sub("", source))


def _scope(name: str, source: str) -> str:
    exports = ", ".join(EXPORT.findall(source))
    body = EXPORT.sub("", IMPORT.sub(r'const \1 = modules["\2"];\n', source))
    if line := LEFT_OVER.search(body):
        raise BuildError(f"{name}: use named imports, and export functions or constants: {line[0]}")
    return f'modules["{name}"] = (() => {{{body}return {{ {exports} }};\n}})();'
