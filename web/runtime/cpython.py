"""The recipe for CPython: the interpreter, and the few C modules that c/modules.c lists."""

from pathlib import Path

from web.runtime.cache import Word, cached
from web.runtime.compiler import SMALL, Unit, archive, units
from web.runtime.sources import PYTHON, ZLIB
from web.runtime.toolchain import prefix, tool

CONFIGURE = (
    "--host=wasm32-unknown-emscripten",
    "--build=x86_64-pc-linux-gnu",
    "--with-emscripten-target=browser",
    "--with-pymalloc",
    "--without-mimalloc",
    "--without-doc-strings",
    "--disable-ipv6",
    "--disable-wasm-dynamic-linking",
    # Left unset, these make emscripten download its own zlib and bzip2.
    *(f"{library}_{flags}=-w" for library in ("ZLIB", "BZIP2") for flags in ("CFLAGS", "LIBS")),
)
CORE = "Objects/*.c Parser/**/*.c Python/*.c"
NOT_CORE = "bytecodes optimizer_bytecodes frozen frozenmain dup2 dynload_*"
MODULES = """
    _io/*.c _sre/sre.c _abc.c _bisectmodule.c _codecsmodule.c _collectionsmodule.c
    _functoolsmodule.c _heapqmodule.c _json.c _operator.c _stat.c _struct.c _threadmodule.c
    _typingmodule.c _weakref.c arraymodule.c atexitmodule.c binascii.c errnomodule.c
    faulthandler.c gcmodule.c getbuildinfo.c itertoolsmodule.c mathmodule.c posixmodule.c
    signalmodule.c timemodule.c zlibmodule.c
"""
# Where a frame's time goes. These are compiled for speed, and all else for size.
HOT = """
    ceval abstract call dictobject floatobject frame gc listobject longobject object obmalloc
    setobject tupleobject
"""
DEFINES = (
    "-DPy_BUILD_CORE_BUILTIN",
    '-DPLATFORM="emscripten"',
    '-DABIFLAGS=""',
    '-DDATE="Jan  1 1970"',  # the same bytes from every build
    '-DTIME="00:00:00"',
)


def headers() -> list[Word]:
    """Return the flags that let C code include Python.h."""
    source = PYTHON.folder()
    return ["-I", source / "Include", "-I", source / "Include/internal", "-I", _configured()]


def library() -> Path:
    """Return the archive of CPython's object files."""
    source = PYTHON.folder()
    flags = [*headers(), "-I", ZLIB.folder(), "-std=c11", "-fno-strict-overflow", *DEFINES]
    core = [
        Unit(file, [*flags, "-DPy_BUILD_CORE", "-O2" if file.stem in HOT.split() else SMALL])
        for file, _ in units(source, CORE)
        if not any(file.match(f"Python/{name}.c") for name in NOT_CORE.split())
    ]
    return archive("CPython", core + units(source / "Modules", MODULES, *flags, SMALL))


def _configured() -> Path:
    """Return the folder that holds pyconfig.h, which is all we take from CPython's own build."""
    source = PYTHON.folder()
    command: list[Word] = [
        source / "configure",
        *CONFIGURE,
        f"--with-build-python={prefix()}/bin/python3.13",
    ]
    site = f"CONFIG_SITE={source}/Tools/wasm/config.site-wasm32-emscripten"
    return cached(
        "CPython-configure",
        command,
        lambda folder: tool("emconfigure", "env", site, *command, cwd=folder),
    )
