"""Serves widgets to other devices, from a thread of the process that owns them.

`room.py` is the server, and an `Activity` is what it serves. Guests get no kernel and no file: only
the pages, and the states that the activity describes for them.
"""
