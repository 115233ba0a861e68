#!/bin/sh
# Installs the programs that the tests drive, where apt has them, or else says which are missing.
set -eu

missing=
while read -r program packages; do
  command -v "$program" >/dev/null || missing="$missing $packages"
done <<LIST
chromium chromium
firefox-esr firefox-esr
WebKitWebDriver webkit2gtk-driver
Xvfb xvfb xauth
xdotool xdotool
xclip xclip
setxkbmap x11-xkb-utils
import imagemagick
git git
LIST
[ -n "$missing" ] || exit 0

if ! command -v apt-get >/dev/null; then
  echo "The tests need these programs on PATH (Debian's package names):$missing" >&2
  exit 1
fi
[ "$(id -u)" = 0 ] && as_root= || as_root=sudo
if [ -n "$as_root" ] && ! command -v sudo >/dev/null; then
  echo "The tests need these packages. Install them as root:$missing" >&2
  exit 1
fi
$as_root apt-get update -qq
# shellcheck disable=SC2086
if ! apt-get install --simulate -qq --no-install-recommends $missing >/dev/null; then
  echo "apt does not have all of these, which are Debian's names:$missing" >&2
  echo "Run the tests on Debian, for instance in the container python:3.15-bookworm." >&2
  exit 1
fi
echo "Installing$missing"
# shellcheck disable=SC2086
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $missing >/dev/null
