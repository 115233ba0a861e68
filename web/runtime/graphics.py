"""The recipe for pygame-ce's drawing modules, and the parts of SDL and FreeType beneath them."""

from pathlib import Path

from web.runtime import cpython
from web.runtime.cache import Word
from web.runtime.compiler import SMALL, Unit, archive, own, units
from web.runtime.sources import FREETYPE, PYGAME, SDL, SDL_TTF

FAST = ("-O2", "-msimd128")
SSE2 = (*FAST, "-msse2", "-DSDL_HasSSE=has_simd", "-DSDL_HasSSE2=has_simd")
# pygame-ce hides its SSE2 loops from emscripten, which compiles them well.
PYGAME_SSE2 = (*SSE2, "-U__EMSCRIPTEN__")
# This method lacks a parameter that CPython passes, and WebAssembly traps on such a call.
COLOR_BYTES = "-D_color_bytes(self)=_color_bytes(self, PyObject *unused)"

# Each of pygame's modules: its files, and how they are compiled.
PYGAME_MODULES: dict[str, dict[str, tuple[str, ...]]] = {
    "base": {"base.c": ("-Os",)},
    "bufferproxy": {"bufferproxy.c": (SMALL,)},
    "color": {"color.c": (SMALL, COLOR_BYTES)},
    "constants": {"constants.c": (SMALL,)},
    "draw": {"draw.c": ("-Os", "-msimd128")},
    "font": {"font.c": (SMALL,)},
    "math": {"math.c": (SMALL,)},
    "rect": {"rect.c pgcompat_rect.c": ("-Os",)},
    "rwobject": {"rwobject.c": (SMALL,)},
    "surface": {
        "surface.c": ("-Os",),
        "alphablit.c surface_fill.c": (*PYGAME_SSE2, SMALL),
        "simd_blitters_*.c simd_surface_fill_*.c": PYGAME_SSE2,
    },
    "surflock": {"surflock.c": ("-Os",)},
    "transform": {
        "transform.c rotozoom.c scale2x.c": (*PYGAME_SSE2, "-Os"),
        "simd_transform_*.c": PYGAME_SSE2,
    },
}
# Each module is written to be a shared library, with its own copy of these globals.
PYGAME_APIS = """
    base bufferproxy color display event geometry joystick math pixelarray rect _render rwobject
    surface surflock window
"""
PYGAME_GLOBALS = (
    *(f"_PGSLOTS_{api}" for api in PYGAME_APIS.split()),
    *(f"pg_{simd}_at_runtime_but_uncompiled" for simd in ("avx2", "neon", "sse2")),
    "pg_has_avx2",
    "pg_HasSSE_NEON",
)


def sdl() -> Path:
    """Return the archive of SDL's surfaces, blitters and files."""
    source, flags = SDL.folder() / "src", _sdl_headers()
    support = """
        SDL_error.c SDL_list.c atomic/*.c cpuinfo/*.c file/SDL_rwops.c stdlib/*.c
        thread/SDL_thread.c video/SDL_blit_auto.c video/SDL_blit_slow.c video/SDL_pixels.c
        video/SDL_stretch.c video/SDL_yuv.c
    """
    blitters = "SDL_blit.c SDL_blit_[AN].c SDL_rect.c SDL_surface.c"
    return archive(
        "SDL",
        [
            *units(source, support, *flags, SMALL),
            *units(source / "video", blitters, *flags, "-Os"),
            *units(source / "video", "SDL_RLEaccel.c SDL_blit_copy.c", *flags, *FAST),
            *units(source / "video", "SDL_fillrect.c", *flags, *SSE2),
            Unit(own("sdl_core.c"), [*flags, SMALL]),
        ],
    )


def fonts() -> Path:
    """Return the archive of FreeType and SDL_ttf."""
    source = FREETYPE.folder()
    flags: list[Word] = [
        *("-I", source / "include", SMALL),
        f'-DFT_CONFIG_OPTIONS_H="{own("freetype_options.h")}"',
        f'-DFT_CONFIG_MODULES_H="{own("freetype_modules.h")}"',
    ]
    files = """
        base/ftbase.c base/ftbitmap.c base/ftdebug.c base/ftglyph.c base/ftinit.c base/ftstroke.c
        base/ftsystem.c sfnt/sfnt.c smooth/smooth.c truetype/truetype.c
    """
    return archive(
        "fonts",
        units(source / "src", files, *flags, "-DFT2_BUILD_LIBRARY")
        + units(SDL_TTF.folder(), "SDL_ttf.c", *flags, *_sdl_headers(), "-DTTF_USE_SDF=0"),
    )


def pygame() -> Path:
    """Return the archive of pygame's modules, with our own display."""
    members = [Unit(own("display.c"), [*_pygame_flags("display"), *FAST])]
    for module, groups in PYGAME_MODULES.items():
        for files, flags in groups.items():
            members += units(PYGAME.folder() / "src_c", files, *_pygame_flags(module), *flags)
    return archive("pygame", members)


def _sdl_headers() -> list[Word]:
    return ["-I", SDL.folder() / "include", "-include", own("sdl_config.h")]


def _pygame_flags(module: str) -> list[Word]:
    version = zip(("MAJOR", "MINOR", "PATCH"), PYGAME.version.split("."), strict=True)
    return [
        *cpython.headers(),
        *_sdl_headers(),
        *("-I", PYGAME.folder() / "src_c", "-I", SDL_TTF.folder()),
        *(f"-DPG_{part}_VERSION={number}" for part, number in version),
        '-DPG_VERSION_TAG=""',
        f"-DPyInit_{module}=PyInit_pygame_{module}",
        *(f"-D{name}={name}_in_{module}" for name in PYGAME_GLOBALS),
    ]
