import subprocess
from pathlib import Path

from tests.programs import program

WORKFLOWS = sorted(Path(__file__).parents[2].glob(".github/workflows/*.yml"))


def test_actionlint_finds_nothing():
    assert WORKFLOWS
    result = subprocess.run([program("actionlint"), *WORKFLOWS], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
