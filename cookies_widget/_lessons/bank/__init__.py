"""The questions. Each lesson's module holds a tuple `QUESTIONS`, in the order they are asked.

A module must be cheap to import, on the standard library alone: an answer that needs more imports
it inside its function. A key, slot or order of choices that has been released is never changed.
"""
