"""Serves a folder on loopback, compressed as GitHub Pages does it: `python -m web.serve`."""

import argparse
import contextlib
import gzip
import mimetypes
import sys
import threading
from collections.abc import Iterator
from functools import lru_cache, partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8000
# Systems disagree on these, and browsers insist.
TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
ALREADY_COMPRESSED = (".bin", ".gz", ".png", ".zip")


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        file = Path(self.translate_path(self.path))
        if self.path.partition("?")[0].endswith("/"):
            file /= "index.html"
        if not file.is_file():
            super().do_GET()  # a redirect to the folder's slash, or "not found"
            return
        content = file.read_bytes()
        kind = TYPES.get(file.suffix) or mimetypes.types_map.get(file.suffix)
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind or "application/octet-stream")
        self.send_header("Cache-Control", "no-cache")
        accepted = "gzip" in self.headers.get("Accept-Encoding", "")
        if accepted and file.suffix not in ALREADY_COMPRESSED:
            content = _gzipped(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.send_body(content)

    def send_body(self, content: bytes) -> None:
        self.wfile.write(content)

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # a tab was closed
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass


@lru_cache(maxsize=64)
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)


@contextlib.contextmanager
def serving(folder: Path, port: int = 0, handler: type[Handler] = Handler) -> Iterator[str]:
    """Serve a folder in the background, and yield its address. Port 0 is any free one."""
    with ThreadingHTTPServer((LOOPBACK, port), partial(handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://{LOOPBACK}:{server.server_port}/"
        finally:
            server.shutdown()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m web.serve", description="Serve the site.")
    parser.add_argument("folder", nargs="?", type=Path, default=Path("build/site"))
    parser.add_argument("--port", type=int, default=USUAL_PORT, help="if taken, any free one")
    options = parser.parse_args()
    if not (options.folder / "index.html").is_file():
        sys.exit(f"There is no site in {options.folder}. Build it with `make site`.")
    with contextlib.ExitStack() as stack, contextlib.suppress(KeyboardInterrupt):
        try:
            address = stack.enter_context(serving(options.folder, options.port))
        except (OSError, OverflowError) as error:
            print(f"Cannot use port {options.port}: {error}", file=sys.stderr)
            address = stack.enter_context(serving(options.folder))
        print(f"Pocket Arcade is at {address} (Ctrl+C stops it)", flush=True)
        threading.Event().wait()


if __name__ == "__main__":
    main()
