"""The one way to keep anything on disk."""
