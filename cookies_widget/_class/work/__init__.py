"""One student's stored work."""
