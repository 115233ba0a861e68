"""Snake's twists. Links depend on these rules, down to each throw of the dice."""

from game.snake.board import OPPOSITE, Cell
from game.snake.world import APPLE, FIXED, JUMP, WARNING, Item, Twist, World

EXIT, BRICK, POISON, LOCK, KEY = "exit", "brick", "poison", "lock", "key"


class Portals(Twist):
    """Apples come in pairs, and the head leaves by the other one."""

    name = "portals"
    APART = 5

    def suits_apple(self, world: World, cell: Cell) -> bool:
        # Whichever way the head comes out, it has a step to take.
        return world.fits_obstacle(cell)

    def serve(self, world: World, serving: int) -> None:
        (first,) = world.cells_of(serving, APPLE)
        world.put_apple(serving, lambda cell: world.board.distance(cell, first) >= self.APART)

    def take(self, world: World, item: Item) -> None:
        for twin in world.cells_of(item.serving, APPLE) if item.kind == APPLE else ():
            world.items[twin] = Item(EXIT, FIXED, "solid")
            world.acts.append(self.name)

    def act(self, world: World) -> None:
        (twin,) = world.cells_of(FIXED, EXIT)
        world.remove(twin)
        world.extend(twin, JUMP)
        world.shorten()
        world.rest += 1
        world.events.append((self.name, twin))


class Bricks(Twist):
    """Every second apple adds a wall."""

    name = "bricks"

    def cells_needed(self, goal: int) -> int:
        return goal // 2

    def digest(self, world: World) -> None:
        if world.meals % 2 == 0 and (cell := world.find_cell(world.fits_obstacle)) is not None:
            world.put(cell, Item(BRICK, FIXED, "solid"))
            world.events.append((BRICK, cell))


class Poison(Twist):
    """Each apple has a bad twin close by, which takes back three points and their segments."""

    name = "poison"
    COST = 3

    def serve(self, world: World, serving: int) -> None:
        for apple in world.cells_of(serving, APPLE):
            near = [cell for cell in world.board.ring(apple, 2) if not world.taken[cell]]
            first = world.dice.below(len(near))
            cell = next(filter(world.fits_obstacle, near[first:] + near[:first]), None)
            if cell is not None or (cell := world.find_cell(world.fits_obstacle)) is not None:
                world.put(cell, Item(POISON, serving, "bad"))

    def take(self, world: World, item: Item) -> None:
        for _ in range(min(self.COST, world.score) if item.kind == POISON else 0):
            world.score -= 1
            world.shorten()


class Runaway(Twist):
    """Apples hop straight on until something turns them. Beside the head they freeze."""

    name = "runaway"
    EVERY = 3  # ticks

    def tick(self, world: World) -> None:
        if world.ticks % self.EVERY == 0:
            for cell in [cell for cell, item in world.items.items() if item.kind == APPLE]:
                if world.board.distance(cell, world.body[-1]) > 1:
                    self._hop(world, cell)

    def _hop(self, world: World, cell: Cell) -> None:
        apple = world.items[cell]
        ways = {way: to for way, to in world.board.exits(cell).items() if not world.taken[to]}
        if not ways:
            return
        if (way := apple.heading) not in ways:
            way = world.dice.pick([each for each in ways if OPPOSITE[each] != way] or list(ways))
        world.put(ways[way], world.remove(cell)._replace(heading=way))
        world.events.append((self.name, ways[way]))


class Swap(Twist):
    """Head and tail change ends at each apple."""

    name = "swap"
    REST = 3  # ticks in which to find the new head

    def take(self, world: World, item: Item) -> None:
        if item.kind == APPLE:
            world.acts.append(self.name)

    def act(self, world: World) -> None:
        world.reverse()
        world.rest = self.REST
        world.events.append((self.name, world.body[-1]))


class Keys(Twist):
    """An apple is locked, and solid, until its key is taken."""

    name = "keys"

    def suits_apple(self, world: World, cell: Cell) -> bool:
        return world.fits_obstacle(cell)

    def serve(self, world: World, serving: int) -> None:
        apples, head = world.cells_of(serving, APPLE), world.body[-1]
        if not all(map(world.fits_obstacle, apples)):
            return  # the board is too crowded for a lock

        def is_apart(cell: Cell) -> bool:
            return all(world.board.distance(cell, other) >= WARNING for other in (head, *apples))

        if (cell := world.find_cell(is_apart)) is not None:
            world.put(cell, Item(KEY, serving))
            world.items.update(dict.fromkeys(apples, Item(LOCK, serving, "solid")))

    def take(self, world: World, item: Item) -> None:
        if item.kind == KEY:
            locks = world.cells_of(item.serving, LOCK)
            world.items.update(dict.fromkeys(locks, Item(APPLE, item.serving)))


class Dark(Twist):
    """Only the cells near the head and the apples are lit. That is all art, and no rule."""

    name = "dark"


class Peaceful(Twist):
    """Nothing kills."""

    name = "peaceful"
    kills = False


# A setup lists its twists in this order, and they have their say in it.
TWISTS: dict[str, Twist] = {
    twist.name: twist() for twist in (Portals, Bricks, Poison, Runaway, Swap, Keys, Dark, Peaceful)
}
