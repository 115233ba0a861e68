"""What the player is told about files and storage."""

from game.core.fields import BadLink
from game.input.events import Copied, Event, Exported, Imported, NoNewerRelease, Pasted, SoundLocked
from game.saves.saves import Saves
from game.ui.toast import Toasts
from game.ui.words import explain, phrase, tr

BLANKS = "\ufeff \t\r\n"
NO_ROOM = phrase("The table holds {limit} friends. Remove one to add another.")
NOTICES = {
    "unsaved": phrase("Nothing is being saved: storage is blocked or full. You can still play."),
    "damaged": phrase("Part of your save is damaged. It is kept aside, and the rest is fine."),
    "newer": phrase("Part of your save is from a newer version. It is kept aside untouched."),
    "tidied": phrase("A short game that you left long ago was removed, to make room."),
}


def tell_notices(toasts: Toasts, saves: Saves) -> None:
    if notices := saves.take_notices():
        toasts.tell(" ".join(tr(NOTICES[notice]) for notice in notices))


def tell_outcome(toasts: Toasts, saves: Saves, event: Event) -> None:
    match event:
        case Exported(""):
            toasts.tell(tr("The file could not be written."))
        case Exported(place, "saved"):
            toasts.tell(tr("Saved as {place}", place=place))
        case Exported(place, "requested"):
            toasts.tell(tr("Look for {name} in your downloads. Not there? Use Copy.", name=place))
        case Copied(done):
            toasts.tell(tr("Copied.") if done else tr("Nothing was copied."))
        case Pasted(text) if is_progress(text):
            toasts.tell(_merge(saves, text.lstrip(BLANKS).encode(errors="replace")))
        case Pasted():
            toasts.tell(tr("That text has no link to a game, and no copied progress."))
        case NoNewerRelease():
            toasts.tell(tr("No newer version could be fetched. Try again later, when online."))
        case SoundLocked():
            toasts.tell(tr("Tap anywhere once to hear the sound."))
        case Imported(content):
            toasts.tell(_merge(saves, content))


def is_progress(text: str) -> bool:
    """Return whether pasted text is meant as exported saves, which may have links inside."""
    return text.lstrip(BLANKS).startswith("{")


def _merge(saves: Saves, content: bytes) -> str:
    try:
        merged = saves.merge(content)
    except BadLink as error:
        return explain(error)
    added = tr("Imported. New results: {results}. Unfinished games: {games}.", **merged._asdict())
    skipped = tr("Unreadable entries: {count}.", count=merged.skipped)
    return f"{added} {skipped}" if merged.skipped else added
