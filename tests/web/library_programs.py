"""Uses of the library for test_standins.py, which runs them natively and in the runtime."""

import contextlib
import functools
import json
import os
import re
from abc import ABC, abstractmethod
from collections import Counter, defaultdict, deque, namedtuple
from collections.abc import Callable, Generator, Mapping, MutableSequence
from typing import Any, Literal, NamedTuple, Protocol, cast, get_args


def error_of(function, *arguments, **named):
    try:
        function(*arguments, **named)
    except Exception as error:
        return type(error).__name__
    return None


class Point(NamedTuple):
    x: int
    y: int = 5
    tags: tuple[str, ...] = ()

    @property
    def total(self) -> int:
        return self.x + self.y

    @classmethod
    def origin(cls) -> "Point":
        return cls(0, 0)


def named_tuples():
    class Pair[T](NamedTuple):
        count: int
        item: T

    class Nothing(NamedTuple):
        pass

    class Moved(Point):
        pass

    point = Point(1, tags=("a",))
    match point:
        case Point(x, y=5):
            matched = x
    return [
        *(point, repr(point), point.total, Point.origin(), matched, hash(point) == hash((*point,))),
        *(Point._fields, Point._field_defaults, point._asdict(), Point._make([1, 2, ()])),
        *(
            repr(point._replace(y=2)),
            repr(Moved(3)._replace(x=1)),
            Pair[int](1, 2).count,
            Nothing(),
        ),
        *(error_of(Point), error_of(Point, 1, z=2), bool(error_of(point._replace, z=2))),
        *(error_of(setattr, point, "x", 2), error_of(setattr, point, "other", 2)),
        namedtuple("Cell", "row, column", defaults=[7])(1),
    ]


def types():
    type Aid = Literal["hint", "undo"]
    type Work[T] = Generator[None, None, T]

    class Sized[T](Protocol):
        def size(self) -> T: ...

    class Base[T](ABC):
        @abstractmethod
        def act(self) -> T: ...

    class Middle[T](Base[T]):
        pass

    class Leaf(Middle[int], Sized[int]):
        def act(self):
            return 1

    def aliases[T, **P]():
        return [Work[int] | None, Callable[P, T], dict[str, Any] | Aid, int | Aid, T | None]

    found = [get_args(Aid.__value__), get_args(dict[str, int])[1].__name__]
    return [*found, len(aliases()), error_of(Middle), Leaf().act(), cast(str, 3)]


def expressions():
    word = re.compile(r"(?P<first>[a-z]) +  # verbose", re.IGNORECASE | re.VERBOSE)
    return [
        *(word.search("1 Ab")["first"], word.findall("ab c"), word.pattern, word.match("1")),
        *(word.sub(r"<\1>", "ab c"), re.sub(word, lambda found: found[0].upper(), "a b", count=1)),
        *(re.split(",", "a,b,c", maxsplit=1), re.findall(rb"\d", b"1a2") == [b"1", b"2"]),
        *(bool(re.fullmatch(r"\w", "数")), re.fullmatch(r"\w", "数", re.ASCII), re.escape("a.b c")),
        *([found.span() for found in re.finditer("a", "aba")], isinstance(word, re.Pattern)),
        *(isinstance(re.match("a", "a"), re.Match), bool(error_of(re.search, "(", ""))),
        *(
            json.loads(' {"a": [1.5, "\\u6570"]}'),
            error_of(json.loads, "{"),
            json.dumps([1], indent=1),
        ),
    ]


def functions():
    calls = []

    @functools.lru_cache(maxsize=2)
    def note(value):
        calls.append(value)

    class Lazy:
        value = functools.cached_property(lambda self: calls.append("once"))
        method = functools.cache(lambda self, value: value + 1)

    lazy = Lazy()
    for value in (1, 1, 2, 3, 1):
        note(value)
    return [
        *(calls, lazy.value, lazy.value, lazy.method(1), note.__name__, note.cache_info()),
        *(
            functools.partial(max, 2)(1),
            functools.reduce(max, [1, 3]),
            functools.lru_cache(abs)(-1),
        ),
    ]


def contexts():
    steps = []

    @contextlib.contextmanager
    def guarded(name):
        try:
            yield name
        except KeyError:
            steps.append("caught")
        finally:
            steps.append("left")

    for error in (None, KeyError, ValueError):
        with contextlib.suppress(ValueError, OSError), guarded("in") as name:
            steps.append(name)
            if error:
                raise error
            steps.append("finished")
    with contextlib.ExitStack() as stack:
        stack.callback(steps.append, "stack")
    return steps


def containers_and_paths():
    return [
        *(Counter("abb").most_common(1), defaultdict(int)["a"], list(deque("abc", 2))),
        *(isinstance(deque(), MutableSequence), isinstance({}, Mapping), len(os.urandom(3))),
        *(os.path.join(os.path.dirname("/a/b"), "c"), os.path.exists("/no/such"), os.sep),
        *(os.environ.get("NO SUCH NAME", "unset"), os.path.abspath("/a/../b")),
    ]
