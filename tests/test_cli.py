import json
import os
import subprocess
import sys

import pytest

from game.cli import main
from game.links.link import Sender
from game.links.records import read_link
from tests.links.days import day_link

MERGE = "#2048?board=2,2,4,0/0,0,0,0/0,0,0,0/0,0,0,0&moves=UL"
FIELD = "#mines?board=..*../...../....*&start=0.2"


@pytest.fixture
def run(capsys, monkeypatch):
    monkeypatch.delenv("POCKET_ARCADE_SITE", raising=False)

    def run(*arguments):
        status = main(arguments)
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err.splitlines()

    return run


def command(*arguments, stdin=b"", **environment):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    env = {name: value for name, value in os.environ.items() if name not in hidden} | environment
    return subprocess.run(
        [sys.executable, *arguments], input=stdin, env=env, capture_output=True, timeout=60
    )


def test_check_prints_a_line_for_each_link(run):
    status, (tiles, mines), errors = run("check", MERGE, FIELD + "&moves=o2.0&aids=hint")
    assert (status, errors) == (0, [])
    assert (tiles["game"], tiles["status"], tiles["score"], tiles["moves"]) == (
        "2048",
        "playing",
        4,
        1,
    )
    assert tiles["rows"][0][:2] == [4, 4] and tiles["aids"] == []
    assert (mines["status"], mines["aids"]) == ("lost", ["hint"])
    assert mines["rows"] == ["..*..", ".....", "....*"]
    assert {"start", "opened", "3bv"} <= mines.keys()


@pytest.mark.parametrize(
    "link", ["2048?size=3", "mines?mode=beginner&start=4.4", "snake?size=6x6", "flappy"]
)
def test_what_solve_reports_is_what_its_link_replays_to(run, link):
    _, (solved,), _ = run("solve", link)
    _, (checked,), _ = run("check", solved["link"])
    assert solved["score"] > 0 and solved["aids"] == ["auto"]
    assert checked.items() <= solved.items()


def test_check_prints_the_senders_initials_and_keeps_them_in_the_link(run):
    _, (signed, unsigned), _ = run("check", MERGE + "&by=abc", MERGE)
    assert signed["by"] == "ABC" and "by" not in unsigned
    assert run("check", signed["link"])[1] == [signed]


def test_check_prints_a_line_for_each_game_of_a_day(run):
    typed = ["#2048?daily=2027-01-04&moves=LDRU", "#flappy?daily=2027-01-04&moves=0,30&ticks=99"]
    records = [read_link(link).record for link in typed]
    status, lines, _ = run("check", day_link(records, [1, 3], 12, sender=Sender("ZED", 4, 99)))
    assert (status, [(line["by"], line["try"]) for line in lines]) == (0, [("ZED", 1), ("ZED", 3)])
    assert run("check", *(line["link"] for line in lines))[1] == lines
    for line, alone in zip(lines, run("check", *typed)[1], strict=True):
        assert line.items() >= (alone | {"link": line["link"]}).items()


def test_solve_finishes_a_board_whose_clock_has_stopped_at_its_limit(run):
    _, (solved,), _ = run("solve", "#mines?seed=1&start=3.3&time=86400000")
    assert solved["status"] == "won"


def test_output_that_cannot_be_written_is_explained():
    with open(os.devnull) as read_only:
        arguments = [sys.executable, "-m", "game", "check", MERGE]
        done = subprocess.run(arguments, stdout=read_only, stderr=subprocess.PIPE, timeout=60)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and b"cannot write" in line


def test_a_bad_link_is_one_line_and_the_others_are_still_handled(run):
    status, lines, errors = run("check", MERGE, "#2048?size=99", "#chess", MERGE)
    assert (status, len(lines), len(errors)) == (2, 2, 2)
    assert "link 2: size must be" in errors[0] and "link 3: game must be" in errors[1]


@pytest.mark.parametrize("arguments", [["check"], ["solve"], ["#2048?size=99"], ["chess"]])
def test_a_missing_or_bad_link_opens_no_window(run, arguments):
    status, lines, errors = run(*arguments)
    assert (status, lines, len(errors)) == (2, [], 1)


def test_links_begin_with_the_site(run, monkeypatch):
    assert run("check", MERGE)[1][0]["link"].startswith("#2048?p=")
    monkeypatch.setenv("POCKET_ARCADE_SITE", "https://example.org/a/")
    assert run("check", MERGE)[1][0]["link"].startswith("https://example.org/a/#2048?p=")
    lines = run("check", "--site", "https://example.org/b/#snake", MERGE)[1]
    assert lines[0]["link"].startswith("https://example.org/b/#2048?p=")


def test_links_too_long_for_an_argument_come_from_stdin():
    long = MERGE + "L" * 300_000
    stdin = f"{MERGE}\r\n\r\n{long}".encode("utf-8-sig")
    done = command("-m", "game", "check", "-", FIELD, stdin=stdin)
    games = [json.loads(line)["game"] for line in done.stdout.splitlines()]
    assert (done.returncode, games) == (0, ["2048", "2048", "mines"])


def test_a_closed_stdin_holds_no_link(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    status, lines, (error,) = run("check", "-")
    assert (status, lines) == (2, []) and "no link was given" in error


def test_check_and_solve_load_no_pygame():
    script = (
        f"import sys; from game.cli import main; main(['check', {MERGE!r}]); "
        f"main(['solve', {FIELD!r}]); sys.exit('pygame' in sys.modules)"
    )
    assert command("-c", script).returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("environment", [{}, {"DISPLAY": ""}, {"DISPLAY": "nonsense"}])
@pytest.mark.parametrize("address", ["2048", "#settings"])
def test_with_no_display_it_says_so(environment, address):
    done = command("-m", "game", address, **environment)
    assert (done.returncode, done.stdout) == (1, b"")
    assert b"no display" in done.stderr.splitlines()[-1] and b"Traceback" not in done.stderr
