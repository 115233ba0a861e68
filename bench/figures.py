"""What a benchmark reports."""

from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: str
    target: str = ""
