"""A row of lamps. Putting out a lit one scores, and pressing a dark one loses."""

from game.core import fields as read
from game.core.dice import Dice
from game.core.game import Game

COUNT = 5


class Lamps(Game):
    name = "lamps"
    setup_fields = ("mode", "seed")

    def __init__(self, setup):
        super().__init__(setup)
        dark = Dice(int(setup["seed"])).below(COUNT)
        self.lit = [lamp != dark for lamp in range(COUNT)]

    @classmethod
    def read_setup(cls, fields):
        return {"mode": read.choice(fields, "mode", ["row"]), "seed": str(read.seed(fields))}

    @classmethod
    def read_moves(cls, text, setup):
        return [str(read.number("lamp", move, 0, COUNT - 1)) for move in cls.split_moves(text)]

    def act(self, move):
        was_lit, self.lit[int(move)] = self.lit[int(move)], False
        self.score += was_lit
        self.status = "lost" if not was_lit else "playing" if any(self.lit) else "won"
        return True

    def snapshot(self):
        return [self.status, self.score, *self.lit]

    def restore(self, snapshot):
        self.status, self.score, *self.lit = snapshot
