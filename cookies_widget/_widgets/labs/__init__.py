"""The lessons' widgets."""
