"""The rules of the game, on the standard library alone and without a clock.

Start with `position.py`, which plays a turn from top to bottom.
"""
