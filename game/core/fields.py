"""Reading the fields of a link, with a plain reason for each refusal."""

from collections.abc import Collection, Mapping

from game.core.dice import MAX_SEED

type Fields = Mapping[str, str]  # lower case, without spaces
MAX_DIGITS = 20


class BadLink(ValueError):
    """A link or setup that cannot be played.

    The reason is a literal template and its values, so that it can be translated.
    """

    def __init__(self, template: str, **values: object) -> None:
        self.template = template
        self.values = {name: _shorten(str(value)) for name, value in values.items()}
        super().__init__(template.format(**self.values))


def _shorten(text: str) -> str:
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:100])
    return shown + "…" if len(text) > 100 else shown


def number(name: str, text: str, low: int, high: int) -> int:
    """Return `text` as a whole number from `low` to `high`."""
    if text.isascii() and text.isdigit() and len(text) <= MAX_DIGITS and low <= int(text) <= high:
        return int(text)
    raise BadLink(
        "{name} must be a whole number from {low} to {high}, not “{text}”.",
        name=name,
        low=low,
        high=high,
        text=text,
    )


def choice(fields: Fields, name: str, options: Collection[str], default: str = "") -> str:
    """Return the named field, which is one of `options`; the first is the usual default."""
    text = fields.get(name, default or next(iter(options)))
    if text not in options:
        raise BadLink(
            "{name} must be one of {options}, not “{text}”.",
            name=name,
            options=", ".join(options),
            text=text,
        )
    return text


def choices[Option: str](fields: Fields, name: str, options: Collection[Option]) -> list[Option]:
    """Return the options that the named field lists between commas, in their own order."""
    listed = filter(None, set(fields.get(name, "").split(",")))
    named = {choice({name: text}, name, options) for text in listed}
    return [option for option in options if option in named]


def dimensions(text: str, low: int, high: int) -> tuple[int, int]:
    """Return the width and height of a size written as WxH."""
    width, _, height = text.replace("×", "x").partition("x")
    return number("width", width, low, high), number("height", height, low, high)


def seed(fields: Fields) -> int:
    return number("seed", fields.get("seed", "0"), 0, MAX_SEED)
