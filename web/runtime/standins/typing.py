"""What a program that has been type-checked still asks of `typing` as it runs.

Annotations are not compiled, so this has only to serve aliases, base classes and NamedTuple.
"""

from collections import namedtuple

TYPE_CHECKING = False


class _Form:
    """A piece of a type, which remembers what it was made of and checks nothing."""

    def __init__(self, *parts: object) -> None:
        self.__args__ = parts

    def __getitem__(self, parts: object) -> "_Form":
        return _Form(*parts) if type(parts) is tuple else _Form(parts)

    def __or__(self, other: object) -> "_Form":
        return _Form(self, other)

    def __ror__(self, other: object) -> "_Form":
        return _Form(other, self)


Annotated = Any = ClassVar = Concatenate = Final = Literal = Never = NoReturn = Optional = _Form()
Callable = Dict = List = Self = Tuple = TypeGuard = Union = Unpack = _Form()


class Protocol:
    __slots__ = ()


class _Subscriptable:
    __slots__ = ()
    __class_getitem__ = classmethod(type(list[int]))  # type: ignore[var-annotated]


def _GenericAlias(*unused: object) -> type:
    """CPython calls this for `class Box[T]`, and makes the result its last base."""
    return _Subscriptable


_make_union = _Form  # CPython calls this for `T | None`


class _NamedTupleType(type):
    def __new__(cls, name: str, bases: tuple[type, ...], members: dict) -> type:  # type: ignore[type-arg]
        if not bases:
            return super().__new__(cls, name, bases, members)
        fields = members.get("__annotations__", {})
        defaults = [members.pop(field) for field in fields if field in members]
        made = namedtuple(name, fields, defaults=defaults)  # type: ignore[misc]
        for member in members.items():
            setattr(made, *member)
        return made


class NamedTuple(metaclass=_NamedTupleType):
    pass


def get_args(alias: object) -> tuple[object, ...]:
    return getattr(alias, "__args__", ())


def cast(kind: object, value: object) -> object:
    return value


def final(definition: object) -> object:
    return definition


overload = final


def assert_never(value: object) -> None:
    raise AssertionError(f"Expected code to be unreachable, but got: {value!r}")
