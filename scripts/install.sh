#!/bin/sh
# Usage: install.sh VENV REQUIREMENT...
# Makes the virtual environment if it is missing, and installs at the versions in constraints.txt.
set -eu
venv=$1
shift
python=${PYTHON:-python3}

# Also when an earlier attempt stopped half way, and left nothing to install with.
if [ ! -x "$venv/bin/python" ] || { [ ! -x "$venv/bin/pip" ] && [ ! -x "$venv/bin/uv" ]; }; then
    if ! "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
        echo "Python 3.11 or later is needed. Name yours, as in: make play PYTHON=python3.12" >&2
        exit 1
    fi
    echo "Making $venv"
    "$python" -m venv "$venv"
fi

pip() {
    "$venv/bin/python" -m pip install --disable-pip-version-check "$@"
}

# uv is many times quicker, but does not read pip's settings, such as a school's mirror.
if { [ -x "$venv/bin/uv" ] || pip --quiet -c constraints.txt uv; } &&
    "$venv/bin/uv" pip install --quiet --python "$venv" -c constraints.txt "$@"; then
    exit 0
fi
echo "uv could not install. Trying pip." >&2
pip --quiet "pip>=25.1" # the first to know --group
pip -c constraints.txt "$@"
