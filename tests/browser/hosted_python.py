"""Runs the Python of a built page under pygbag's own `cpythonrc.py` and `aio`, on this CPython.

Only what pygbag has in C, in JavaScript or on its host is imitated. The arguments are the site's
folder, a scratch folder, and whether pygame's download succeeds. The last line printed is the JSON
of the call with which the page was told that the game is playable, or has failed.
"""

import asyncio  # while the platform is still this one
import base64
import builtins
import importlib.util
import io
import json
import os
import re
import sys
import time
import types
import zipfile
from pathlib import Path
from unittest.mock import MagicMock

import pygame

SUPPORT = Path(importlib.util.find_spec("pygbag").origin).with_name("support")
WHEEL = f"pygame-{os.getpid()}.whl"
PATIENCE = 30  # seconds

site, scratch, pygame_arrives = Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3] == "True"
pygame_modules = {name: sys.modules.pop(name) for name in list(sys.modules) if "pygame" in name}
endings = []


def call_page(name, arguments):
    if name in ("playable", "fail"):
        endings.append([name, *json.loads(arguments)])
    archive = base64.b64encode(next(site.glob("game.*")).read_bytes()[1:]).decode()
    return json.dumps({"archive": archive, "poll": []}.get(name))


def cross_file(url, store, flags):
    """Yields 0 while it waits and then the file's path, or nothing more if the download failed."""
    yield 0
    content = io.BytesIO()
    if url.endswith(".json"):
        content.write(json.dumps({"-CDN-": "https://cdn.example/", "pygame": WHEEL}).encode())
    elif pygame_arrives and WHEEL in url:
        zipfile.ZipFile(content, "w").close()
        sys.modules.update(pygame_modules)
    else:
        return
    Path(store).write_bytes(content.getvalue())
    yield store


def imitate_runtime():
    window = MagicMock(RAW_MODE=0, cross_file=cross_file)
    window.location.href = "https://arcade.example/"
    window.arcade.call = call_page
    for name in ("embed", "embed_emscripten", "platform_wasm", "platform_wasm.todo"):
        sys.modules[name] = types.ModuleType(name)
    for name in ("installer", "installer.destinations", "installer.sources", "pyparsing"):
        sys.modules[name] = MagicMock()
    sys.modules["embed_browser"] = MagicMock(window=window)
    embed = vars(sys.modules["embed"])
    doing_nothing = "log warn flush run run_script prompt set_ps1 set_ps2 counter preloading"
    embed |= dict.fromkeys(doing_nothing.split(), lambda *arguments: 0) | {"readline": str}
    sys.modules["platform_wasm"].todo = sys.modules["platform_wasm.todo"]
    sys.modules["platform_wasm.todo"].patch = dict
    sys._emscripten_info = types.SimpleNamespace(runtime="A browser")
    builtins.__WASM__ = True
    asyncio.set_event_loop(asyncio.new_event_loop())  # its Python, 3.12, makes one when asked


def start_pygbag(script):
    """Do as `run_pyrc` in pythons.js does, for a page with an empty address."""
    import packaging.requirements  # noqa: F401  (before this environment's packages are hidden)

    sys.path[:] = [path for path in sys.path if not Path(path, pygame.__name__).is_dir()]
    sys.path.insert(0, str(SUPPORT / "cross"))
    platform, sys.platform = sys.platform, "emscripten"
    import aio

    sys.platform = platform
    sys.modules["platform"].patches = {}
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    arguments = {"argv": [""], "orig_argv": [""]}
    main.PyConfig = {**arguments, "executable": "main.js", "dev_mode": -1, "interactive": False}
    exec((SUPPORT / "cpythonrc.py").read_text("utf-8"), vars(main))
    main.asyncio = aio
    aio.run(main.import_site(str(script)))
    return aio


page = (site / "index.html").read_text("utf-8")
source = re.search(r'<script id="site".*?>(.*?)</script>', page, re.DOTALL)[1]
(scratch / "__main__.py").write_text(source.replace('"/data/data/', f'"{scratch}/'))
os.chdir(scratch)
imitate_runtime()
aio = start_pygbag(scratch / "__main__.py")
aio.filelike.mktemp = lambda suffix: str(scratch / f"download-{aio.ticks}")
deadline = time.monotonic() + PATIENCE
while not endings and time.monotonic() < deadline:
    aio.step()
Path("/tmp", WHEEL).unlink(missing_ok=True)  # where pygbag always puts it
print("\n" + json.dumps(endings))
