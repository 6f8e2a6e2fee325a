"""Hand-in codes and mystery codes."""
