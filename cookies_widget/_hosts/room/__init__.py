"""Serves widgets to other devices, from a thread of the process that owns them.

`room.py` is the server, and a `Venue` is what it serves. Guests get no kernel and no file: only
the pages, and the states that the venue describes for them.
"""
