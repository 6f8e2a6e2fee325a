#!/bin/sh
# Usage: chromium.sh [PYTHON]
# Finds Chromium where tests/browser/lab.py looks for it, or installs it, or fails.
# Without PYTHON it tries only Debian's package, only as root, and leaves the verdict for later.
set -eu
python=${1:-}

on_path() {
    command -v chromium || command -v chromium-browser || command -v google-chrome
} >/dev/null

# Ubuntu has no such package (its Chromium is a snap), so there this fails and Playwright's is used.
from_debian() {
    command -v apt-get >/dev/null || return 1
    echo "Installing Chromium with apt-get"
    "$@" apt-get -qq update || true
    "$@" env DEBIAN_FRONTEND=noninteractive apt-get -qq -y -o DPkg::Lock::Timeout=120 \
        -o Dpkg::Use-Pty=0 -o Dpkg::Options::=--force-unsafe-io \
        install --no-install-recommends chromium fonts-liberation fonts-dejavu-core >/dev/null
}

starts() {
    "$python" -c '
from tests.browser.lab import chromium
with chromium() as browser:
    print("Chromium", browser.version)'
}

if [ -n "${COOKIES_CHROMIUM:-}" ] || on_path; then
    :
elif [ -z "$python" ]; then
    if [ "$(id -u)" = 0 ]; then from_debian || true; fi
elif starts 2>/dev/null; then
    exit 0
elif ! "$python" -m playwright install --only-shell chromium; then
    if [ "$(id -u)" != 0 ] && command -v sudo >/dev/null; then from_debian sudo || true; fi
fi

if [ -n "$python" ] && ! starts; then
    echo "The browser tests need a Chromium that starts. Install Chromium or Chrome, and put it" >&2
    echo "on the PATH or name it in COOKIES_CHROMIUM." >&2
    exit 1
fi
