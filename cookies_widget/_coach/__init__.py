"""The coach: what each choice is worth, and how much of a result was luck.

It plays on in the kernel, so nothing here knows the rules of a turn.
"""
