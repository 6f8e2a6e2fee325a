"""A class's work: stored, written as codes, read from spreadsheets, pooled and printed."""
