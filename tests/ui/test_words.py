import ast
import json
import re
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

GAME = Path(__file__).parents[2] / "game"
CHINESE = json.loads((GAME / "assets/late/zh.json").read_text(encoding="utf-8"))
MARKERS = ("tr", "phrase", "BadLink", "BadFile")


def shown_in_english():
    """Return every literal that is marked for translation."""
    return {
        node.args[0].value
        for path in GAME.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in MARKERS
        if isinstance(node.args[0], ast.Constant)
    }


def test_chinese_has_every_phrase_and_no_other():
    assert shown_in_english() ^ set(CHINESE) == set()


def test_a_translation_keeps_the_values_of_its_phrase():
    for english, chinese in CHINESE.items():
        assert set(re.findall(r"{.*?}", english)) == set(re.findall(r"{.*?}", chinese)), english


@pytest.mark.parametrize(
    ("font", "texts"),
    [
        ("nunito-bold.ttf", CHINESE.keys()),
        ("nunito-black.ttf", CHINESE.keys()),
        ("late/noto-sans-sc.ttf", [*CHINESE.values(), "简体中文"]),
    ],
    ids=["bold", "black", "chinese"],
)
def test_each_font_has_the_characters_it_is_asked_for(font, texts):
    covered = set(map(chr, TTFont(GAME / "assets" / font).getBestCmap()))
    assert set("".join(texts)) - covered == set(), "run `make fonts`"
