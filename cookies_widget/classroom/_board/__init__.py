"""The pooled class, and what the board shows of it."""
