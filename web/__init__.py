"""The site: its page, its runtime, its builder and a server to try it on."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
