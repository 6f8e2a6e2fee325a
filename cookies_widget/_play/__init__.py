"""What happens around a game on screen: seats, the race, the words, the odds and the review.

Nothing here knows about widgets. `sitting.py` runs one game, and `scene.py` describes it.
"""
