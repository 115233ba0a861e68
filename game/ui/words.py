"""The player's language. English is written in the source, and other languages map from it."""

from game.core.fields import BadLink

_translations: dict[str, str] = {}


def speak(translations: dict[str, str]) -> None:
    _translations.clear()
    _translations.update(translations)


def tr(template: str, **values: object) -> str:
    """Return a literal, or a `phrase`, in the player's language with its values filled in."""
    text = _translations.get(template, template)
    return text.format(**values) if values else text


def phrase(template: str) -> str:
    """Mark a literal in a table for translation; `tr` translates it where it is shown."""
    return template


def explain(error: BadLink) -> str:
    return tr(error.template, **error.values)


def duration(milliseconds: int) -> str:
    """Return a finished time, such as 8.25 s or 2:08.2."""
    minutes, rest = divmod(milliseconds, 60_000)
    if minutes:
        return f"{minutes}:{rest // 1000:02}.{rest % 1000 // 100}"
    return tr("{seconds} s", seconds=f"{rest // 1000}.{rest % 1000 // 10:02}")


def minutes_and_seconds(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
