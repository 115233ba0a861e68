"""Making a link between frames, handing it to the host, and telling the player how that went."""

from functools import partial

from game.catalog import open_record
from game.core.game import Game
from game.core.match import Match
from game.core.work import Work, finish
from game.host.base import Host
from game.input.events import Shared
from game.links.link import Link, Sender
from game.links.records import read_link, writing_link
from game.play.friends import Friends
from game.saves.games import SavedGame
from game.screens.router import PLAYER, Router
from game.screens.summary import about, result_message
from game.ui.jobs import Job
from game.ui.services import Ui
from game.ui.widgets import Button
from game.ui.words import phrase, tr

QR_NOTE = "qr"  # marks the place that shows its address as a QR code
LONGEST_MESSAGE = 2000  # Discord's limit, the lowest of the common chats
LONGEST_QR = 1200  # any more, and a phone's screen shows squares too small to scan
# Browsers allow sharing only for a moment after a tap, so a later link waits for another tap.
PERMISSION_MS = 700
NOTICEABLE_MS = 200

OUTCOMES = {
    "copied": phrase("Link copied. Paste it to a friend."),
    "failed": phrase("The link could not be copied."),
    "sent": phrase("Is a friend in the room?"),
    "cancelled": phrase("Is a friend in the room?"),
}


class Sharing:
    def __init__(self, host: Host, ui: Ui, router: Router, friends: Friends) -> None:
        self._host, self._jobs, self._toasts, self._router = host, ui.frames.jobs, ui.toasts, router
        self._friends = friends
        self.waiting: tuple[str, Link] | None = None  # a share that waits for initials
        self._contents: Link | None = None  # of the latest link, which is kept for the next tap
        self._link = ""  # its fragment, once that is made
        self._job: Job | None = None
        self._text = ""
        self._asked_at: float | None = None  # the time of a tap that waits for the link
        self._sent = "", ""  # the text and the link that the host has

    def prepare[G: Game](self, saved: SavedGame[G]) -> None:
        """Begin a result's link, so that it is ready when Share is pressed."""
        if me := self._friends.me:
            self._make((self._better_try(saved) or saved.link)._replace(sender=me))

    def share_result[G: Game](self, saved: SavedGame[G]) -> None:
        """Share how a game ended or, of a daily, the try that stands, so that tables agree."""
        if link := self._better_try(saved):
            self.share_as_mine(result_message(finish(open_record(link.record)), *link.tries), link)
        else:
            self.share_attempt(saved)

    def share_attempt[G: Game](self, saved: SavedGame[G]) -> None:
        self._friends.note_sent(saved.match)
        link = saved.link
        self.share_as_mine(result_message(saved.match, *link.tries), link)

    def share_as_mine(self, text: str, link: Link) -> None:
        if me := self._friends.me:
            self.share(text, link._replace(sender=me))
        else:
            self.waiting = text, link
            self._router.go(PLAYER)

    def send_waiting(self) -> None:
        """Finish a share that asked for initials, unless the player left without choosing any."""
        waiting, self.waiting = self.waiting, None
        if waiting and self._friends.me:
            self.share_as_mine(*waiting)

    def pass_on[G: Game](
        self, match: Match[G], sender: Sender | None = None, try_number: int = 0
    ) -> None:
        """Share a game that may be another player's, under the name that it came with."""
        text = about(match.state, phrase("{game} ({mode}): have a look at this game."))
        self.share(text, Link((match.record,), (try_number,), sender))

    def share(self, text: str, link: Link) -> None:
        self._make(link)
        self._text, self._asked_at = text, self._host.now()
        if self._link:
            self.share_address(text, self._link)

    def share_address(self, text: str, fragment: str) -> None:
        self._sent = text, self._host.site + fragment
        self._toasts.dismiss()
        self._host.share(*self._sent)

    def tell_outcome(self, event: Shared) -> None:
        text, link = self._sent
        words, offer = [], None
        if 0 < len(link) <= LONGEST_QR:
            show = partial(self._router.go, link.removeprefix(self._host.site), QR_NOTE)
            offer = Button("qr", tr("QR code"), show)
        if offer or event.outcome in ("copied", "failed"):
            words.append(tr(OUTCOMES[event.outcome]))
        if (length := len(text) + 1 + len(link)) > LONGEST_MESSAGE:
            warning = phrase("At {count} characters it is too long for most chats. Try email.")
            words.append(tr(warning, count=length))
        if words:
            self._toasts.tell(" ".join(words), offer)

    def _better_try[G: Game](self, saved: SavedGame[G]) -> Link | None:
        best = self._friends.days.better_try(saved.result)
        return best and Link(read_link(best.link).records, (best.number,))

    def _make(self, contents: Link) -> None:
        if contents != self._contents or not (self._link or self._job in self._jobs.pending):
            self._jobs.cancel(self._job)
            self._contents, self._link, self._asked_at = contents, "", None
            self._job = self._jobs.start(self._with_notice(writing_link(contents)), self._made)

    def _with_notice(self, work: Work[str]) -> Work[str]:
        """Do the work, and say so once a tap has waited long enough to notice."""
        try:
            while self._waited() < NOTICEABLE_MS:
                yield next(work)
        except StopIteration as done:
            return str(done.value)
        self._toasts.tell(tr("Making the link…"))
        return (yield from work)

    def _waited(self) -> float:
        return 0 if self._asked_at is None else self._host.now() - self._asked_at

    def _made(self, link: str) -> None:
        self._link, send = link, partial(self.share_address, self._text, link)
        if self._waited() > PERMISSION_MS:
            self._toasts.tell(tr("The link is ready."), Button("send", tr("Share"), send))
        elif self._asked_at is not None:
            send()
