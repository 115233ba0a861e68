"""`suppress` and `contextmanager`."""

from collections.abc import Callable, Generator
from functools import wraps

from _whole import rest_of  # type: ignore[import-not-found]

__getattr__ = rest_of("contextlib")


class suppress:
    def __init__(self, *kinds: type[BaseException]) -> None:
        self._kinds = kinds

    def __enter__(self) -> None:
        return None

    def __exit__(self, kind: object, error: object, traceback: object) -> bool:
        return isinstance(error, self._kinds)


class _Steps:
    def __init__(self, generator: Generator[object]) -> None:
        self._generator = generator

    def __enter__(self) -> object:
        return next(self._generator)

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        try:
            self._generator.throw(error) if error else next(self._generator)
        except StopIteration:
            return True
        raise RuntimeError("generator didn't stop")


def contextmanager(function: Callable[..., Generator[object]]) -> object:
    return wraps(function)(lambda *values, **named: _Steps(function(*values, **named)))
