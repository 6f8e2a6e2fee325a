"""What shows panels to people: a notebook, or a room that other devices open."""
