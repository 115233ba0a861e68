"""Cutting rectangles, in CSS pixels."""

from collections.abc import Iterable

from pygame import FRect

TARGET = 44  # the least that a finger can hit reliably
GAP = 8


def cut_top(area: FRect, height: float, gap: float = 0) -> FRect:
    """Take a strip off `area`, which shrinks, and return the strip. Likewise the other sides."""
    strip = FRect(area.x, area.y, area.width, height)
    area.update(area.x, area.y + height + gap, area.width, area.height - height - gap)
    return strip


def cut_bottom(area: FRect, height: float, gap: float = 0) -> FRect:
    strip = FRect(area.x, area.bottom - height, area.width, height)
    area.height -= height + gap
    return strip


def cut_left(area: FRect, width: float, gap: float = 0) -> FRect:
    strip = FRect(area.x, area.y, width, area.height)
    area.update(area.x + width + gap, area.y, area.width - width - gap, area.height)
    return strip


def cut_right(area: FRect, width: float, gap: float = 0) -> FRect:
    strip = FRect(area.right - width, area.y, width, area.height)
    area.width -= width + gap
    return strip


def grid(area: FRect, count: int, columns: int = 0, gap: float = GAP) -> list[FRect]:
    """Return `count` cells that fill the area, in one row unless `columns` is given."""
    columns = columns or max(count, 1)
    rows = rows_for(count, columns)
    width, height = (area.width + gap) / columns, (area.height + gap) / max(rows, 1)
    places = (divmod(index, columns) for index in range(count))
    return [
        FRect(area.x + column * width, area.y + row * height, width - gap, height - gap)
        for row, column in places
    ]


def cut_grid(
    column: FRect, count: int, columns: int, height: float, gap: float = GAP, after: float = GAP
) -> list[FRect]:
    """Take rows of cells, each of this height, off the top of `column`, and return the cells."""
    area = cut_top(column, stacked(rows_for(count, columns), height, gap), after)
    return grid(area, count, columns, gap)


def rows_for(count: int, columns: int) -> int:
    return -(-count // columns)


def even_columns(count: int, most: float) -> int:
    """Return at most `most` columns, chosen so that the last row is as full as can be."""
    return rows_for(count, rows_for(count, max(1, int(most)))) if count else 1


def stacked(rows: int, height: float, gap: float = GAP) -> float:
    """Return the height of rows with gaps between them."""
    return max(0, rows * (height + gap) - gap)


def in_css(box: Iterable[float], scale: float) -> FRect:
    """Return a box of device pixels in CSS pixels."""
    return FRect([edge / scale for edge in box])


def centred(area: FRect, width: float, height: float) -> FRect:
    return FRect(area.centerx - width / 2, area.centery - height / 2, width, height)


def fit(area: FRect, aspect: float) -> FRect:
    """Return the largest rectangle of this width to height, in the middle of the area."""
    width = max(1, min(area.width, area.height * aspect))
    return centred(area, width, width / aspect)
