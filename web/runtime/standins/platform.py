"""pygbag's way to the page, narrowed to the one function that the game calls."""

import _page  # type: ignore[import-not-found]  # c/host.c


class window:
    arcade = _page
