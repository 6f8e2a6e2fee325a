"""Whether the files that we write will last."""

import sys
from importlib import import_module


def storage_warning() -> str:
    """What to say in JupyterLite on plain http, where writes succeed and are lost. Else empty."""
    if sys.platform != "emscripten" or import_module("js").isSecureContext:
        return ""
    return (
        "This site's address does not start with https, so your work and saved games are lost "
        "when the page is reloaded or closed. Copy your hand-in code before you leave."
    )
