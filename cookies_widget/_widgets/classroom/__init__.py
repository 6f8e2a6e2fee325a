"""The widgets with which a class hands in and pools its work."""
