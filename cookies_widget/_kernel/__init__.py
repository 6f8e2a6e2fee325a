"""Games on whole numbers alone: one source, run as machine code or else as plain Python."""
