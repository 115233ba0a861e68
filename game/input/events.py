"""What a host tells the app. Positions are in CSS pixels and times in milliseconds."""

from typing import Literal, NamedTuple

type Phase = Literal["down", "move", "up", "cancel"]
type Device = Literal["touch", "mouse", "keyboard", "gamepad"]
type RunningIn = Literal[
    "window",  # the desktop program
    "app",  # the site, installed
    "frame",
    "web-view",  # inside a chat app
    "installable",  # a browser that has offered its own prompt to install
    "ios",
    "android",
    "mac-safari",
    "browser",  # any other, with no known way to install
]

LEFT_BUTTON, RIGHT_BUTTON, MIDDLE_BUTTON = 1, 2, 4


class Pointer(NamedTuple):
    """A finger, pen or mouse.

    As in the DOM, a mouse goes "down" with its first button and "up" with its last. Any change of
    buttons in between is a "move", and so is hovering.
    """

    phase: Phase
    id: int
    x: float
    y: float
    time: float
    device: Device = "touch"
    buttons: int = 0  # the mouse buttons held after this event


class Key(NamedTuple):
    """A key going down, named by its place as in the DOM ("KeyW"), or a gamepad button ("PadA")."""

    code: str
    time: float = 0
    repeat: bool = False
    shift: bool = False
    control: bool = False  # or Command
    char: str = ""  # what the key types on the player's layout, if anything


class Released(NamedTuple):
    """A gamepad's button or direction was let go."""

    code: str


class Wheel(NamedTuple):
    x: float
    y: float
    dx: float
    dy: float  # positive scrolls down
    zoom: bool  # Ctrl is held, which is also how trackpads report a pinch


class Viewport(NamedTuple):
    """The window's size in device pixels, and the margins that a notch needs in CSS pixels."""

    width: int
    height: int
    scale: float
    insets: tuple[float, float, float, float] = (0, 0, 0, 0)  # top, right, bottom, left


class System(NamedTuple):
    """What the player has told their system they prefer, and what the game runs in."""

    dark: bool = False
    contrast: bool = False
    reduced_motion: bool = False
    language: str = "en"
    touch: bool = False
    running_in: RunningIn = "window"


class Attention(NamedTuple):
    """The window was hidden, closed or lost focus (False), or has the player back (True)."""

    present: bool


class Exposed(NamedTuple):
    """The window lost its pixels and needs them all again."""


class Navigated(NamedTuple):
    """The player asked for an address: at launch, by Back or Forward, or by editing it."""

    address: str
    note: str = ""  # that `set_address` left with this entry of the history


class Focused(NamedTuple):
    """Tab or a screen reader moved to a mirrored control; "" if it left them all."""

    control: str


class Activated(NamedTuple):
    """A screen reader pressed a mirrored control."""

    control: str


class Shared(NamedTuple):
    outcome: Literal["sent", "copied", "cancelled", "failed"]


class Exported(NamedTuple):
    """A file was written, or sent by the share sheet, or its download was "requested" unseen."""

    place: str  # its path or name, or "" if it could not be written
    outcome: Literal["saved", "sent", "requested", "cancelled"] = "saved"


class Copied(NamedTuple):
    done: bool


class Imported(NamedTuple):
    """The bytes of a file that the player chose or dropped."""

    content: bytes


class Pasted(NamedTuple):
    """Text of any kind that the player pasted or dropped."""

    text: str


class AssetLoaded(NamedTuple):
    name: str
    path: str  # a real file, or "" if it could not be fetched


class NoNewerRelease(NamedTuple):
    """The site has no newer release to reopen in, or cannot be reached."""


class SoundLocked(NamedTuple):
    """The browser plays no sound until the player taps, and so far they have only swiped."""


class StorageChanged(NamedTuple):
    """Another tab or window may have written to storage."""


type Event = (
    Pointer
    | Key
    | Released
    | Wheel
    | Viewport
    | System
    | Attention
    | Exposed
    | Navigated
    | Focused
    | Activated
    | Shared
    | Exported
    | Copied
    | Imported
    | Pasted
    | AssetLoaded
    | NoNewerRelease
    | SoundLocked
    | StorageChanged
)
