"""What happens around a game: seats, the race, the words, the odds and the review.

Nothing here knows about widgets. A `Match` is what everyone shares, and a `Screen` is one viewer's
window on it. `scene.py` describes a screen, and `requests.py` does what a screen asks for.
"""
