"""Small programs for test_runtime.py. This file is their package's `programs` module."""

import asyncio
import contextlib
import json
import os
import platform
import time
import zlib

import pygame

SCENE = (701, 300)  # more than one strip, and not a whole number of vectors wide


def say(value, name="say"):
    return platform.window.arcade.call(name, json.dumps(value))


def draw_scene():
    """Return the screen, drawn on in every way that has a fast path. This runs natively too."""
    pygame.display.init()
    screen = pygame.display.set_mode(SCENE)
    screen.fill("ivory")
    screen.fill((200, 30, 90), (3, 205, 333, 90))
    sprite = pygame.Surface((67, 61), pygame.SRCALPHA)
    for x in range(67):
        sprite.fill((x * 3, 200 - x, 90, min(255, x * 5)), (x, x // 3, 1, 40))
    sprite = sprite.convert_alpha()
    packed, faded, layered = sprite.copy(), sprite.copy(), sprite.copy()
    packed.set_alpha(255, pygame.RLEACCEL)
    faded.set_alpha(100)
    layered.blit(sprite, (9, 5))
    layered.fill((255, 128, 64, 200), special_flags=pygame.BLEND_RGBA_MULT)
    sprites = [
        *(sprite, packed, faded, layered, sprite.convert(), sprite.subsurface(20, 9, 41, 33)),
        pygame.transform.smoothscale(sprite, (31, 77)),
        pygame.transform.scale(sprite, (50, 50)),
        pygame.transform.flip(sprite, True, False),
        pygame.transform.rotate(sprite, 90),
    ]
    screen.blits([(each, (1 + 69 * n, y)) for n, each in enumerate(sprites) for y in (2, 170)])
    for n, blend in enumerate((pygame.BLEND_RGB_SUB, pygame.BLEND_RGB_MULT, pygame.BLEND_RGB_MIN)):
        screen.blit(sprite, (70 * n, 90), special_flags=blend)
    screen.blit(pygame.transform.rotozoom(sprite, 20, 1.1), (220, 80))
    pygame.draw.rect(screen, "navy", (330, 90, 80, 60), border_radius=20)
    pygame.draw.aacircle(screen, "teal", pygame.Vector2(460, 120), 30)
    pygame.draw.polygon(screen, "orange", [(520, 90), (600, 110), (540, 160)])
    screen.set_clip(0, 100, 650, 150)
    screen.scroll(7, -3)
    return screen


async def scene():
    draw_scene()
    pygame.display.flip()


def copy(source, target):
    with open(source, "rb") as old, open(target, "wb") as new:
        new.write(old.read())


async def text():
    pygame.font.init()
    copy(os.path.join(os.path.dirname(__file__), "font.ttf"), "/tmp/late.ttf")
    words = pygame.font.Font("/tmp/late.ttf", 40).render("2048", True, "white")
    pygame.display.set_mode(words.get_size()).blit(words)
    pygame.display.flip()
    say(words.get_size())


async def rectangles():
    screen = pygame.display.set_mode((6, 2))
    screen.fill((0, 0, 9))
    pygame.display.update([])  # the first update of a new mode shows it all
    screen.fill((7, 0, 0))
    pygame.display.update([(-3, 0, 4, 1), None, pygame.Rect(5, 1, 9, 9), (9, 9, 1, 1)])
    pygame.display.update(pygame.FRect(2, 0, 1, 2))


async def resizes():
    for width in range(1400, 2561, 8):
        screen = pygame.display.set_mode((width, 1440))
        backdrop = screen.copy()
    screen.blit(backdrop)
    say(None, "size")
    pygame.display.flip()
    say(None, "size")


async def turns():
    for turn in range(3):
        say(turn)
        await asyncio.sleep(0)
    await asyncio.sleep(3600)
    say("too soon")


async def bridge():
    say([say("é", "echo"), say(0)])
    try:
        platform.window.arcade.call("throw", "no such thing")
    except RuntimeError as error:
        say(str(error))


async def modules():
    say(zlib.decompress(zlib.compress("数".encode())).decode())
    say([zlib.crc32(b"arcade"), 2**70 % 1000003, time.gmtime(86400)[:3]])
    say(time.mktime(time.localtime(1_800_000_000)))


async def every_method():
    """WebAssembly traps where C calls a function through a pointer of the wrong type."""
    called = 0
    kinds = (pygame.Color, pygame.Rect, pygame.FRect, pygame.Vector2, pygame.Surface)
    for kind, argument in zip(kinds, ("red", (1,) * 4, (1,) * 4, (1, 2), (2, 2)), strict=True):
        for name in dir(kind):
            with contextlib.suppress(Exception):
                getattr(kind(argument), name)()
                called += 1
    say(called)


async def crash():
    await asyncio.sleep(0)
    raise ValueError("坏")


async def endless_recursion():
    def deeper():
        return sorted([0], key=lambda _: deeper())

    deeper()
