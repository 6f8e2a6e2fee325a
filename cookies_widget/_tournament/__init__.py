"""A class's bots against one another, in processes that a faulty bot cannot take down with it."""

from .running import tournament

__all__ = ["tournament"]
