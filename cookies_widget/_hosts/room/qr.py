"""A link as a QR code."""

from functools import lru_cache


@lru_cache(maxsize=32)
def qr_code(link: str) -> str:
    """A picture for an `<img>`, black on white in every theme so that a camera can read it."""
    import segno

    code = segno.make(link, error="m", micro=False)
    return code.svg_data_uri(border=3, dark="#000", light="#fff", omitsize=True)
