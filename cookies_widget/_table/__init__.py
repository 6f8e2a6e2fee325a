"""One hosted table, which serves a notebook, a room of friends and a class alike.

A `Match` is what everyone shares, and a `Screen` is one viewer's window on it. A `HostedTable`
stores the match, and may have a room's clock and a `Company` that says who sits where. A
`ScreenPanel` shows one screen of it, and `TablePanel` is the screen of whoever made the table.
"""
