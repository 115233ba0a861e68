"""The real app in three tabs on two devices, against a model of what the player has earned."""

import itertools

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from game.catalog import menu_of
from game.core.daily import shifted
from game.input import events
from game.screens.play import PlayScreen
from tests.player import SMALL_PHONE, MemoryStorage, Player

MODE = "#2048?mode=classic&size=3&target=512"
VARIANT = {"mode": "classic", "size": "3", "target": "512"}
seeds = st.integers(1, 3)


class Device:
    def __init__(self):
        self.storage = MemoryStorage()
        self.best = 0  # the highest score reached with no help
        self.finished = set()
        self.boards = {}  # of games that must be kept, by attempt
        self.current = None  # the mode's current game
        self.seen = {}  # for a seed, the attempts in which its answer showed


class Arcade(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.new_seeds = itertools.count(1)
        first, second = Device(), Device()
        self.tabs = [(self.new_tab(each, MODE), each) for each in (first, first, second)]
        self.helped = set()
        self.player, self.device = self.tabs[0]

    def new_tab(self, device, address):
        return Player(address, SMALL_PHONE, storage=device.storage, seed=next(self.new_seeds))

    @property
    def attempt(self):
        return self.player.screen.attempt if isinstance(self.player.screen, PlayScreen) else None

    def observe(self):
        self.player.settle()
        if (attempt := self.attempt) is None:
            return
        device, state, origin = self.device, attempt.state, attempt.saved.began.origin
        given_away = device.seen.get(state.setup["seed"], set()) - {attempt.id}
        if origin == "takeover" or (given_away and not state.over):
            self.helped.add(attempt.id)
        if attempt.id in self.helped and not state.over:
            assert self.player.sees("Helped")
        if not attempt.match.aids and state.variant(state.setup) == VARIANT:
            device.best = max(device.best, state.score)
        if state.over:
            device.finished.add(attempt.id)
        if attempt.saved.began.slot == MODE and not state.over:
            device.current = attempt.id
        keep = origin in ("daily", "race", "own") and attempt.match.moves and not state.over
        device.boards[attempt.id] = (origin, state.cells) if keep else None

    def do(self, *keys):
        for key in keys:
            self.player.keys(key)
            self.observe()

    @precondition(lambda self: self.attempt)
    @rule(count=st.sampled_from([1, 4, 60]))
    def move(self, count):
        for key in itertools.islice(itertools.cycle("LDRU"), count):
            if not self.attempt.state.over:
                self.do(key)

    @precondition(lambda self: self.attempt and self.attempt.match.moves)
    @rule(key=st.sampled_from(["KeyZ", "KeyI"]))
    def use_help(self, key):
        attempt = self.attempt
        if attempt.state.over and key == "KeyI":
            return
        self.player.keys(key)
        self.player.settle()
        if self.player.sees("Use help"):
            self.player.press("Use help")
        assert attempt.match.aids
        self.helped.add(attempt.id)
        if key == "KeyI":
            self.device.seen.setdefault(attempt.state.setup["seed"], set()).add(attempt.id)
        self.observe()

    @precondition(lambda self: self.attempt)
    @rule()
    def new(self):
        self.player.wait(1500, fps=5)
        self.do("KeyN")

    @rule(address=st.sampled_from([MODE, "", "#statistics", "#2048?daily={}"]))
    def go(self, address):
        self.player.open(address.format(self.player.host.date))
        self.observe()

    @rule(seed=seeds, ending=st.sampled_from(["", "&moves=LDRULDRU", "&moves=URDL&race"]))
    def open_link(self, seed, ending):
        self.player.open(f"{MODE}&seed={seed}{ending}")
        self.observe()

    @rule(seed=seeds, then=st.sampled_from(["leave", "take over", "play"]))
    def watch(self, seed, then):
        self.player.open(f"{MODE}&seed={seed}&moves=LDRULDRU&watch")
        self.device.seen.setdefault(str(seed), set()).add("a replay")
        if then == "take over":
            self.player.press("Take over")
        elif then == "play":
            self.player.open(f"{MODE}&seed={seed}")
        self.observe()

    @precondition(lambda self: len(self.player.host.history) > 1)
    @rule()
    def go_back(self):
        self.player.go_back()
        self.observe()

    @rule()
    def reload(self):
        before = self.attempt and (self.attempt.id, self.player.board)
        self.player.reload()
        assert before == (self.attempt and (self.attempt.id, self.player.board))
        self.observe()

    @rule(tab=st.integers(0, 2))
    def switch_tab(self, tab):
        self.player.send(events.Attention(False))
        self.player, self.device = self.tabs[tab]
        self.player.come_back()
        self.observe()

    @rule(midnight=st.booleans(), seconds=st.sampled_from([0, 600, -600, 90_000]))
    def change_the_time(self, midnight, seconds):
        for player, _ in self.tabs:
            player.host.set_back = seconds
            player.host.date = shifted(player.host.date, midnight)

    @rule()
    def import_from_the_other_device(self):
        here, there = self.device, next(d for _, d in self.tabs if d is not self.device)
        file = self.new_tab(there, "#settings").app.saves.export().encode()
        self.player.send(events.Imported(file))
        here.best = max(here.best, there.best)
        here.finished |= there.finished
        here.current = None  # a later game from the other device may take its place
        for shared in here.boards.keys() & there.boards.keys():  # it may have gone further there
            here.boards[shared] = None
        self.observe()
        assert self.player.app.saves.merge(file) == (0, 0, 0)

    @invariant()
    def nothing_is_lost_and_every_screen_shows_the_best_that_was_earned(self):
        device = self.device
        visitor = Player("#statistics/2048", SMALL_PHONE, storage=MemoryStorage(device.storage))
        saves = visitor.app.saves
        for name, kept in device.boards.items():
            if kept and (kept[0] != "own" or name == device.current):
                assert saves.resume(name).match.state.cells == kept[1]
        assert saves.played("2048") >= len(device.finished)
        best = saves.best("2048", VARIANT)
        assert (best.score if best else 0) == device.best
        shown = device.best or "–"
        visitor.open(MODE)
        assert f"Best: {shown}" in visitor.labels
        if device.current and (kept := device.boards.get(device.current)):
            assert visitor.screen.state.cells == kept[1]
        visitor.press("New")
        for address in ("", "#modes/2048"):
            visitor.open(address)
            assert not device.best or visitor.sees(f"Best {shown}"), (address, visitor.labels)
        visitor.open("#statistics/2048")
        for _ in range(len(saves.variants("2048"))):
            if device.best and not visitor.sees(menu_of("2048").describe(VARIANT)):
                visitor.press("Next mode")
        assert not device.best or f"Best: {shown}" in visitor.labels


TestArcade = Arcade.TestCase
TestArcade.settings = settings(max_examples=25, stateful_step_count=30, phases=[Phase.generate])
