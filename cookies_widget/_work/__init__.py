"""One student's stored work."""

from .current import current_work, using
from .work import Work

__all__ = ["Work", "current_work", "using"]
