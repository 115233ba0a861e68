"""What a friend's link opens on: their result, recomputed from their moves, beside the player's."""

from collections.abc import Sequence

from pygame import FRect

from game.catalog import GAMES, menu_of
from game.play.friends import Friends, Received
from game.play.watching import Still
from game.screens.base import Screen, game_data
from game.screens.day_words import score_in_words
from game.screens.header import draw_header
from game.screens.router import MINE, RACE, WARNED, WATCH, Router
from game.screens.sender import draw_sender, sender_name, verdict
from game.screens.summary import aids_note, subtitle
from game.ui.layout import GAP, TARGET, centred, cut_bottom, cut_left, cut_top, fit
from game.ui.scene import Scene
from game.ui.services import Ui
from game.ui.widgets import Button, Gauge, button, gauges, panel
from game.ui.words import phrase, tr

HEADLINES = {
    "playing": phrase("{name} got this far"),
    "won": phrase("{name} won this game"),
    "lost": phrase("Can you beat {name}?"),
}
BODY_HEIGHT = 262
LARGEST_PICTURE = 340


class Challenge(Screen):
    leads_home = True

    def __init__(
        self, ui: Ui, router: Router, friends: Friends, received: Received, warning: bool = False
    ) -> None:
        super().__init__(ui, router)
        self.match, self.state = received.match, received.match.state
        self.title_phrase = menu_of(self.state.name).title
        self._received, self._sender, self._is_mine = received, received.sender, received.is_mine
        self._mine = friends.my_result(received)
        self._is_my_try = friends.is_open_to_me(received)
        self._at_stake = friends.looking_spoils(received)
        self.warning = warning  # whether Watch waits for the player to accept its cost
        # A mine field gives itself away, so only one who is done with it sees it.
        is_done = friends.has_ended(received) and not self._at_stake
        hidden = self.state.secret == "layout" and not is_done
        still = Still(self.state, len(self.match.moves))
        self._view = None if hidden else GAMES[self.state.name].load_view()(still, ui)

    @property
    def subtitle(self) -> str:
        return subtitle(self.state.name, self.state.setup)

    def data(self) -> dict[str, str]:
        return game_data(self.state, len(self.match.moves))

    def draw(self, scene: Scene) -> None:
        safe, upright = scene.safe, scene.safe.height >= 480
        height = TARGET + GAP + BODY_HEIGHT + (LARGEST_PICTURE + 36 if upright else 24)
        room = centred(safe, min(420 if upright else 640, safe.width), min(height, safe.height))
        draw_header(scene, cut_top(room, TARGET, GAP), self)
        panel(scene, room)
        body = room.inflate(-24, -24 if room.height > BODY_HEIGHT else -12)
        if upright:
            self._draw_picture(scene, cut_top(body, body.height - BODY_HEIGHT - 12, 12))
        else:
            self._draw_picture(scene, cut_left(body, body.width * 0.42, 16))
        draw_sender(scene, cut_top(body, 38, 2), self._sender, self._headline(), "")
        gauges(scene, cut_top(body, 50), self._gauges(), 28)
        second, first = cut_bottom(body, TARGET, GAP), cut_bottom(body, TARGET + 4, 2)
        if self.warning:  # so that a double tap on Watch does not answer it
            first, second = second, first
        scene.paragraph(self._note(), body, 14, "bad" if self.warning else "muted")
        label = tr("Play your daily") if self._is_my_try else tr("Play the same game")
        button(scene, first, Button("race", label, self._race, "play", primary=True))
        name, label = ("spoil", tr("Watch anyway")) if self.warning else ("watch", tr("Watch"))
        button(scene, second, Button(name, label, self._watch, "eye"))

    def _draw_picture(self, scene: Scene, area: FRect) -> None:
        if self._view is None:
            menu_of(self.state.name).picture(scene, fit(area.inflate(-24, -24), 1))
            return
        self._view.draw_as_picture(scene, area)
        scene.describe(tr("The last position"), area)

    def _headline(self) -> str:
        if self._is_mine:
            return tr("Your own game")
        if self._mine:
            return verdict(self._mine, self._received.score, self._sender)
        if self._sender is None and self.state.status == "lost":
            return tr("Can you beat your friend?")
        return tr(HEADLINES[self.state.status], name=sender_name(self._sender))

    def _gauges(self) -> Sequence[Gauge]:
        theirs = self._received.score
        name = tr("Score") if theirs.ranked_by == "score" else tr("Result")
        beside = Gauge(tr("Moves"), str(len(self.match.moves)))
        if self._mine and not self._is_mine:
            name, beside = sender_name(self._sender), Gauge(tr("You"), score_in_words(self._mine))
        bare = theirs._replace(helped=False, practice=False)  # the note tells those
        return [Gauge(name, score_in_words(bare), "accent"), beside]

    def _note(self) -> str:
        if self.warning and self._is_my_try:
            return tr("Watching shows the answer: your daily would count as helped, for no points.")
        if self.warning:
            return tr("Watching shows the answer: your unfinished game would count as helped.")
        notes = [aids_note(self.match.aids) or tr("Played without help.")]
        if self._received.score.practice:
            notes.append(tr("It was practice."))
        if self._at_stake or (self.state.secret and not (self._mine or self._is_mine)):
            notes.append(tr("If you watch first, your own game counts as helped."))
        return " ".join(notes)

    def _race(self) -> None:
        self.router.go(self._received.link + RACE)

    def _watch(self) -> None:
        if self._at_stake and not self.warning:
            self.warning = True
            self.ui.feedback.announce(self._note())
        else:
            self.router.go(self._received.link + WATCH, MINE if self._is_mine else WARNED)
