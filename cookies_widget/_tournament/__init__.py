"""A class's bots against one another. Each thinks in a process of its own, away from the cards.

Those processes import this package, so it loads nothing here.
"""
