"""What the labs roll and count. None of it knows about a widget or a student's work."""

from collections.abc import Callable

# The source of an experiment's luck: a whole number from 0 up to, but not including, the limit.
Below = Callable[[int], int]
