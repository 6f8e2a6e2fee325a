"""The one place where the bytes of someone's file become text."""

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def decoded(content: bytes) -> str:
    """The text of a file in UTF-8, UTF-16 or Windows-1252, or "" if it is in none of them."""
    if content.isascii() and b"\0" not in content:  # as we write a game, so the engine stands alone
        return content.decode()
    from charset_normalizer import from_bytes

    # Our files are mostly figures and commas, which the usual threshold takes for noise. What a
    # file says of its own encoding is only someone's text.
    found = from_bytes(content, cp_isolation=_ENCODINGS, threshold=1.0, preemptive_behaviour=False)
    return str(found.best() or "")
