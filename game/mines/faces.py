"""Which face each cell shows, and the same in words."""

from collections.abc import Iterable
from functools import lru_cache

from game.mines import art
from game.mines.art import Face
from game.mines.rules.grid import Cells, Grid
from game.mines.rules.minefield import Minefield
from game.ui.words import phrase, tr

type Faces = bytes  # one for each cell
type Layer = tuple[Cells, Face | Faces]  # these cells show this face, or their own of these

BITS_TO_MASKS = bytes.maketrans(b"01", b"\x00\xff")
LABELS = {
    0: phrase("empty"),
    art.CLOSED: phrase("closed"),
    art.FLAG: phrase("flag"),
    art.QUESTION: phrase("question mark"),
    art.MINE: phrase("mine"),
    art.EXPLODED: phrase("exploded mine"),
    art.WRONG_FLAG: phrase("wrong flag"),
    art.SAFE: phrase("closed, safe"),
    art.DANGER: phrase("closed, a mine"),
    art.SHARED: phrase("closed, dotted"),
    art.FADED_FLAG: phrase("faded flag"),
    art.DOTTED_FLAG: phrase("faded flag, dotted"),
    art.SAFE_FLAG: phrase("wrong flag, green"),
    art.FOUND_SAFE: phrase("closed, found safe"),
    art.FOUND_MINE: phrase("closed, found a mine"),
    art.SUPPOSED_SAFE: phrase("supposed safe"),
    art.SUPPOSED_MINE: phrase("supposed a mine"),
    art.OUTLINED_SAFE: phrase("outlined, supposed safe"),
    art.OUTLINED_MINE: phrase("outlined, supposed a mine"),
}


def layered(faces: Faces, layers: Iterable[Layer]) -> Faces:
    """Return the faces with each layer laid over them in turn, as arithmetic on whole boards."""
    layers = [layer for layer in layers if layer[0]]
    if not layers:
        return faces
    area, board = len(faces), int.from_bytes(faces, "little")
    for cells, shown in layers:
        mask = int.from_bytes(f"{cells:b}".encode().translate(BITS_TO_MASKS), "big")
        over = bytes([shown]) * area if isinstance(shown, int) else shown
        board ^= (board ^ int.from_bytes(over, "little")) & mask
    return board.to_bytes(area, "little")


@lru_cache(maxsize=2)
def numbers(grid: Grid, mines: Cells) -> Faces:
    return bytes([(around & mines).bit_count() for around in grid.around])


def marked_numbers(state: Minefield, cells: Cells, mark: Face) -> Layer:
    """Return the layer that shows these numbers ringed, boxed or dimmed."""
    table = bytes.maketrans(bytes(range(9)), bytes(range(mark, mark + 9)))
    return cells, numbers(state.grid, state.mines).translate(table)


def finished_numbers(state: Minefield) -> Cells:
    """Return the numbers that touch their count of flags, and no other closed cell."""
    grid = state.grid
    enclosed = grid.spread(state.flags) & state.opened & ~grid.spread(state.closed & ~state.flags)
    # All their mines are under flags, so any other flag beside them is plainly one too many.
    return enclosed & ~grid.spread(state.flags & ~state.mines)


def position_layers(state: Minefield, opened: Cells) -> list[Layer]:
    """Return the board as it looks in play with these cells open, whatever lay under it."""
    return [
        (state.grid.everything, art.CLOSED),
        (opened, numbers(state.grid, state.mines)),
        (state.questions, art.QUESTION),
        (state.flags, art.FLAG),
    ]


def layers_of(state: Minefield) -> list[Layer]:
    """Return what the rules alone show over a closed board."""
    layers = position_layers(state, state.opened)
    if state.status == "won":
        layers.append((state.mines, art.FLAG))
    elif state.status == "lost" and state.dealt:
        layers.append((state.mines & ~state.flags, art.MINE))
        layers.append((state.flags & ~state.mines, art.WRONG_FLAG))
        layers.append((state.exploded, art.EXPLODED))
    elif not state.opened and state.start is not None:
        layers.append((1 << state.start & ~state.flags, art.SAFE))
    return layers


def label(face: Face) -> str:
    if face in LABELS:
        return tr(LABELS[face])
    if face > art.PERCENT:
        return tr("closed, {percent}% a mine", percent=face - art.PERCENT)
    if face >= art.DIMMED:
        return str(face - art.DIMMED)
    if face >= art.BOXED:
        return tr("boxed {number}", number=face - art.BOXED)
    return tr("ringed {number}", number=face - art.RINGED) if face >= art.RINGED else str(face)


def label_rows(faces: Faces, width: int) -> list[tuple[str, ...]]:
    labels = {face: label(face) for face in set(faces)}
    words = tuple(map(labels.__getitem__, faces))
    return [words[start : start + width] for start in range(0, len(words), width)]
