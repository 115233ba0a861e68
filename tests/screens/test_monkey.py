"""Random touches, keys, resizes and hiding, through the real app."""

import random

from game.input import events
from game.input.keys import COMMANDS
from tests.player import Player

EVENTS = 100_000
KEYS = [code for code in COMMANDS if "+" not in code and code not in ("Escape", "PadB")]
SIZES = [(320, 568), (568, 320), (390, 700), (640, 480), (200, 200)]
ADDRESSES = [
    *("", "#settings", "#statistics", "#modes/mines", "#nonsense"),
    *("#today", "#calendar", "#friends", "#flappy?daily=2027-01-03&moves=0&ticks=99&by=ann"),
    *("#2048?size=3&target=16", "#2048?size=3&seed=1&moves=" + "LDRU" * 30),
    *("#mines?mode=countdown1", "#mines?mode=expert", "#mines?seed=2&start=4.4&moves=o0.0@900"),
    *("#snake?mode=grid50", "#snake?mode=maze&seed=2&moves=0U,3R&ticks=40"),
    *("#flappy?mode=glider", "#flappy?seed=2&moves=0,31,58&ticks=200"),
]


class Monkey:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.player = Player(size=SIZES[0], seed=seed)
        self.size = SIZES[0]
        self.count = 0

    def place(self):
        return self.chance.uniform(0, self.size[0]), self.chance.uniform(0, self.size[1])

    def stroke(self):
        pick, now = self.chance.choice, self.player.host.time
        device, pointer = pick([("touch", 1), ("touch", 2), ("touch", 4 * 10**9), ("mouse", 0)])
        buttons = pick([1, 1, 1, 2, 3, 4]) if device == "mouse" else 0
        path = [self.place() for _ in range(pick([1, 1, 1, 2, 4]))]
        ending = pick(["up"] * 12 + ["cancel", "move"])  # some fingers stay down
        steps = [("down", path[0]), *(("move", place) for place in path[1:]), (ending, path[-1])]
        return [
            events.Pointer(phase, pointer, x, y, now, device, buttons * (phase != "up"))
            for phase, (x, y) in steps
        ]

    def anything(self):
        chance, now = self.chance, self.player.host.time
        roll = chance.random()
        if roll < 0.5:
            return self.stroke()
        if roll < 0.95:
            return [events.Key(chance.choice(KEYS), now, repeat=chance.random() < 0.1)]
        if roll < 0.97:
            return [events.Wheel(*self.place(), 0, chance.uniform(-300, 300), roll < 0.96)]
        if roll < 0.98:
            return [events.Activated(f"cell:{chance.randrange(5)}.{chance.randrange(5)}")]
        if roll < 0.99:
            return [events.Attention(roll < 0.986)]
        if roll < 0.993:
            self.size = chance.choice(SIZES)
            return [events.Viewport(*self.size, 1)]
        return [events.Navigated(chance.choice(ADDRESSES))]

    def frame(self):
        sent = [event for _ in range(self.chance.choice([0, 1, 3, 8])) for event in self.anything()]
        self.count += len(sent)
        self.player.host.time += self.chance.choice([8, 16, 16, 50, 400])
        self.player.send(*sent)

    def can_get_home(self):
        player = self.player
        player.send(*(events.Released(code) for code in KEYS))
        for _ in range(20):  # Back retraces the history
            if player.data["screen"] == "home" and "daily:2048" in str(player.host.mirrored.nodes):
                return True
            player.wait(1600, fps=5)
            player.keys("Escape")
            player.settle()
        return False


def test_a_monkey_raises_nothing_and_never_gets_stuck():
    monkey, screens = Monkey(seed=1), set()
    for leg in range(1, 101):
        while monkey.count < EVENTS * leg // 100:
            monkey.frame()
            screens.add((type(monkey.player.screen).__name__, monkey.player.data["screen"]))
        assert monkey.can_get_home(), monkey.player.labels
    for game in ("2048", "mines", "snake", "flappy"):
        assert {("PlayScreen", game), ("Challenge", game), ("ReplayScreen", game)} <= screens
    assert not any("damaged" in text for text in monkey.player.host.spoken)
