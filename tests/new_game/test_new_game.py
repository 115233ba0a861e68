"""A new game takes one folder and one line."""

import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parent.parent


def test_a_folder_and_its_name_in_the_catalogue_make_a_whole_game(tmp_path):
    for folder in ("game", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)

    shutil.copytree(HERE / "lamps", tmp_path / "game/lamps")
    catalog = tmp_path / "game/catalog.py"
    catalog.write_text(catalog.read_text().replace("from game import ", "from game import lamps, "))

    command = [sys.executable, "-m", "pytest", "tests/new_game/with_lamps.py"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout
