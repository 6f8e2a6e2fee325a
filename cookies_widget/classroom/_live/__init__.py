"""A live class: a lesson's cells are run for every student in this process, and a room serves them.

A `SchoolClass` has seats, and a `Taught` for each lesson's record. An `OpenLesson` is one that
students are working on now. `activity.py` gives each kind of page its own part of all that. Each
class has a lock of its own.
"""
