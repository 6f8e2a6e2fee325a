#!/bin/sh
# Usage: browsers.sh FOLDER
# Installs what tests/platforms/test_browsers.py drives: Firefox and WebKit from the system's packages,
# and geckodriver and two old Firefoxes from conda-forge, in FOLDER.
set -eu
folder=$1

if ! command -v micromamba >/dev/null; then
    echo "These tests need micromamba on the PATH, to install old versions of Firefox." >&2
    exit 1
fi

wanted=
command -v firefox-esr >/dev/null || command -v firefox >/dev/null || wanted=firefox-esr
# Ubuntu 26.04 renames this to webkitgtk-webdriver: install that yourself there.
command -v WebKitWebDriver >/dev/null || wanted="$wanted webkit2gtk-driver"
for package in xvfb xauth libdbus-glib-1-2; do
    dpkg -s $package >/dev/null 2>&1 || wanted="$wanted $package"
done
if [ -n "$wanted" ]; then
    [ "$(id -u)" = 0 ] && as_root= || as_root=sudo
    $as_root apt-get -qq update
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -y install --no-install-recommends \
        $wanted >/dev/null
fi

from_conda() {
    [ -d "$folder/$1/bin" ] || micromamba create -q -y -p "$folder/$1" -c conda-forge "$2"
}
from_conda driver geckodriver
from_conda 124 firefox=124
from_conda 115 firefox=115
