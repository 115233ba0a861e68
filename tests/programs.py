"""Programs that the tests need and Debian does not package. They come from conda-forge."""

import asyncio

import rattler

from web.runtime.cache import cached

VERSIONS = {"actionlint": "1.7.12", "geckodriver": "0.37.1"}


def program(name):
    """Return the path of a program, which is installed in the build cache on first use."""
    wanted = [f"{name}=={VERSIONS[name]}"]

    async def install(folder):
        machine = rattler.VirtualPackage.detect()
        packages = await rattler.solve(["conda-forge"], wanted, virtual_packages=machine)
        await rattler.install(packages, folder, show_progress=False)

    return cached(name, wanted, lambda folder: asyncio.run(install(folder))) / "bin" / name
