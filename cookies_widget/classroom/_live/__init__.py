"""A live class: one lesson, run for every student in this process and served by a room.

`period.py` holds what a class shares, and `venue.py` gives each kind of page its own part of it.
All of it is guarded by the lock that the widgets share.
"""
