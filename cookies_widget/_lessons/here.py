"""The notebook whose code is running."""

import os
import sys
from pathlib import Path


def notebook_here() -> Path | None:
    """As Jupyter's server named it to the kernel. Other hosts do not say."""
    named = getattr(sys.modules["__main__"], "__session__", os.environ.get("JPY_SESSION_NAME"))
    return Path(named) if isinstance(named, str) and named.endswith(".ipynb") else None
