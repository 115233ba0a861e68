"""Cuts the fonts down to the characters that the arcade shows: `make fonts`."""

import shutil
import string
from pathlib import Path

from fontTools import subset  # type: ignore[import-untyped]

ROOT = Path(__file__).parent.parent
FAMILIES = ROOT / "node_modules" / "@fontsource"
ASSETS = ROOT / "game" / "assets"

LATIN = string.ascii_letters + string.digits + string.punctuation + " ×−–·’“”…"


def cut(source: Path, characters: str, target: Path) -> None:
    options = subset.Options(hinting=False, layout_features=[], notdef_outline=True)
    options.name_IDs = [0, 1, 2, 13, 14]  # copyright, family, style and licence
    options.drop_tables += ["GPOS", "GSUB", "GDEF", "STAT", "BASE", "vhea", "vmtx"]
    font = subset.load_font(source, options)
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=characters)
    subsetter.subset(font)
    subset.save_font(font, target, options)
    print(f"{target.relative_to(ROOT)}: {target.stat().st_size} bytes")


def main() -> None:
    nunito, noto = FAMILIES / "nunito", FAMILIES / "noto-sans-sc"
    cut(nunito / "files/nunito-latin-700-normal.woff2", LATIN, ASSETS / "nunito-bold.ttf")
    cut(nunito / "files/nunito-latin-900-normal.woff2", LATIN, ASSETS / "nunito-black.ttf")
    chinese = (ASSETS / "late/zh.json").read_text(encoding="utf-8")
    source = noto / "files/noto-sans-sc-chinese-simplified-600-normal.woff2"
    cut(source, LATIN + chinese + "简体中文", ASSETS / "late/noto-sans-sc.ttf")
    shutil.copyfile(nunito / "LICENSE", ASSETS / "nunito-licence.txt")
    shutil.copyfile(noto / "LICENSE", ASSETS / "noto-sans-sc-licence.txt")


if __name__ == "__main__":
    main()
