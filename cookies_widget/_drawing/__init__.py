"""Everything that Python draws: the art, the reprs, and still charts and pictures."""
