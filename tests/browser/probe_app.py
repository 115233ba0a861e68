"""Stands in for game/app.py, so that tests can see exactly what the browser host does.

It reports each event through the page's live region, and runs any Python that arrives as a file.
"""

import json
import math

from game.host.base import Mirror, Node
from game.input.events import Imported, Viewport

COMMAND = b"#probe\n"
BLANK = Mirror("Probe", "en", "#ffffff", {"screen": "probe"}, (), "", ())


def report(host, *fields):
    host.announce(json.dumps(fields, default=list))


def fields_of(event):
    if isinstance(event, Imported):
        return {"length": len(event.content), "start": event.content[:100]}
    return event._asdict()


async def run(host):
    names = {"host": host, "Node": Node, "BLANK": BLANK, "rest": math.inf, "frames": 0}
    names["on_event"] = lambda event: None
    host.mirror(BLANK)
    while True:
        names["frames"] += 1
        for event in host.poll():
            if isinstance(event, Imported) and event.content.startswith(COMMAND):
                names["result"] = None
                exec(event.content, names)
                report(host, "Done", names["result"])
                continue
            report(host, type(event).__name__, fields_of(event))
            names["on_event"](event)
            if isinstance(event, Viewport):
                surface = host.surface(event)
                surface.fill((255, 255, 255))
                for x in range(0, event.width, 2):  # stripes, which any scaling would blur
                    surface.fill((0, 0, 0), (x, 0, 1, event.height))
                host.show([surface.get_rect()])
        await host.next_frame(names["rest"])
