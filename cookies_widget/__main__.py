"""`python -m cookies_widget`, for when pip's scripts folder is not on the PATH."""

import sys

from ._command import main

if __name__ == "__main__":
    sys.exit(main())
