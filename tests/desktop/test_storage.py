import subprocess
import sys

import pytest

from game.host.desktop.storage import FolderStorage
from game.saves.saves import Saves
from tests.saves.playing import slide, start

PLAYER = """
import sys, time
from pathlib import Path
from game.host.desktop.storage import FolderStorage
from game.saves.saves import Saves
from tests.saves import playing
playing.ids = (f"{sys.argv[2]}-{number}" for number in range(1000))
saves = Saves(FolderStorage(Path(sys.argv[1])))
"""


def player(folder, name, script):
    command = [sys.executable, "-u", "-c", PLAYER + script, folder, name]
    return subprocess.Popen(command, stdout=subprocess.PIPE)


def test_entries_are_files_in_a_folder_made_on_demand(tmp_path):
    storage = FolderStorage(tmp_path / "new" / "saves")
    assert (storage.read("a.1"), storage.read_all("")) == (None, {})
    for key in ("a.1", "a.2", "b.1"):
        storage.write(key, "é\r\n")
    storage.delete("a.2")
    storage.delete("a.2")
    (storage.folder / "a.3.json").mkdir()
    assert storage.read_all("a.") == {"a.1": "é\r\n"}


def test_a_folder_that_cannot_be_made_is_a_storage_error(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(OSError):
        FolderStorage(tmp_path / "file" / "saves").write("a", "")


def test_a_damaged_file_is_kept_aside_byte_for_byte(tmp_path):
    (tmp_path / "game.x.json").write_bytes(b"\xff\0\r\n{")
    saves = Saves(FolderStorage(tmp_path))
    assert (saves.unfinished(), saves.take_notices()) == ([], ["damaged"])
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"\xff\0\r\n{"]


@pytest.mark.parametrize("moves", [5, 125, 250])
def test_a_killed_process_loses_at_most_the_move_it_was_writing(tmp_path, moves):
    script = "saved = playing.start(saves)\nwhile playing.slide(saved, 1): print()"
    with player(tmp_path, "a", script) as process:
        process.stdout.read(moves)
        process.kill()
        told = moves + len(process.stdout.read())
    saves = Saves(FolderStorage(tmp_path))
    kept = saves.resume("a-0").match.moves
    assert len(kept) in (told, told + 1) and saves.take_notices() == []
    expected = slide(start(Saves(FolderStorage(tmp_path / "again"))), 0)
    for _ in kept:
        slide(expected, 1)
    assert kept == expected.match.moves


def test_processes_finishing_games_at_once_lose_no_result(tmp_path):
    script = "for _ in range(120): playing.crash(saves)\nsys.exit(len(saves.take_notices()))"
    processes = [player(tmp_path, name, script) for name in "abc"]
    for process in processes:
        process.communicate()
        assert process.returncode == 0
    assert Saves(FolderStorage(tmp_path)).statistics("flappy", {"mode": "classic"}).played == 360
