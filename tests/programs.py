"""Programs that the tests need and Debian does not package. They come from conda-forge."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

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

    def install_in_a_thread(folder):  # Playwright has this thread's event loop
        with ThreadPoolExecutor() as pool:
            pool.submit(asyncio.run, install(folder)).result()

    return cached(name, wanted, install_in_a_thread) / "bin" / name
