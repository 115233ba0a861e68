"""The package as a player gets it: installed, and run away from the checkout."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bench.desktop import virtual_display
from tests.desktop.window import Window

ROOT = Path(__file__).parent.parent


def run(*command, **options):
    return subprocess.check_output(command, text=True, **options)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """Return a new repository holding the checkout as it is now, committed or not."""
    copy = tmp_path_factory.mktemp("repository")
    shutil.copytree(ROOT / "game", copy / "game", ignore=shutil.ignore_patterns("__pycache__"))
    for file in filter(Path.is_file, ROOT.iterdir()):
        if file.name != ".git":
            shutil.copy(file, copy)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for arguments in (["init", "-q"], ["add", "."], [*author, "commit", "-qm", "Copy"]):
        run("git", *arguments, cwd=copy)
    return copy


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_installed_command_solves_and_plays(repository, tmp_path, source):
    package = f"git+{repository.as_uri()}"
    if source == "wheel":
        run(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, repository)
        (package,) = tmp_path.glob("*.whl")
    scripts = tmp_path / "venv" / "bin"
    run(sys.executable, "-m", "venv", "--without-pip", scripts.parent)
    run(sys.executable, "-m", "pip", "--python", scripts / "python", "install", "-q", package)

    command = scripts / "pocket-arcade"
    solved = json.loads(run(command, "solve", "#2048?size=3", cwd=tmp_path))
    assert solved["score"] > 0
    with virtual_display() as display:
        desk = {**display, "POCKET_ARCADE_HOME": str(tmp_path / "saves")}
        with Window(
            desk, "#2048?board=0,0,0/0,2,0/0,0,0", command=[command], cwd=tmp_path
        ) as window:
            window.keys("Left")
            window.wait_for_moves(1)
