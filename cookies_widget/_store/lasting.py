"""Whether the files that we write will last."""

import sys
from importlib import import_module

from . import words


def storage_warning() -> str:
    """What to say in JupyterLite on plain http, where writes succeed and are lost. Else empty."""
    if sys.platform != "emscripten" or import_module("js").isSecureContext:
        return ""
    return words.NOT_HTTPS()
