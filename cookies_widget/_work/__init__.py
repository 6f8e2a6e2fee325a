"""One student's stored work."""

from .current import current_work, using
from .work import Work, code_of

__all__ = ["Work", "code_of", "current_work", "using"]
