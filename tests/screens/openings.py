"""A few moves into each game, and each game just ended."""

from tests.player import Player

MINE_FIELD = "....*/...../*..../.*.../.*..*"
OPENINGS = {
    "2048": ("#2048?size=3&seed=7", list("LURD")),
    "mines": (f"#mines?board={MINE_FIELD}&start=1.0", []),
    "snake": ("#snake?seed=7", ["U"]),
    "flappy": ("#flappy?seed=7", ["Space"]),
}


def begun(game, player=None, **options):
    link, keys = OPENINGS[game]
    player = player or Player(link, **options)
    player.keys(*keys)
    if game == "mines":
        player.reach_cell(2, 4)
    player.wait(200)
    return player


def ended(game, player=None, wait=3000, **options):
    player = begun(game, player, **options)
    if game == "mines":
        player.reach_cell(1, 3)
    while player.data["status"] == "playing":
        player.keys(*"LDRU" if game == "2048" else ())
        player.wait(20)
    player.wait(wait)
    return player
