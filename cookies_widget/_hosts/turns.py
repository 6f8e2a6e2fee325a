"""On a shared computer, a notebook's page asks whose turn it is before it shows anyone's work."""

from typing import ClassVar, TypedDict
from zlib import crc32

from .._panel import Message
from .._work import Work
from .._work.summary import seat_number

FRONTEND = "hosts"


class Turn(TypedDict):
    whose: str
    personal: bool
    classCode: str
    seat: int | None


class TakeTurn(Message):
    """With no seat, it is someone new."""

    class_code: str
    seat: str


class Typesetter(Message):
    """Only a page with a formula asks for it."""

    reply: ClassVar[str]


def turn_of(work: Work) -> Turn:
    class_code, seat = work.seat or ("", None)
    whose = f"{crc32(ascii(work.path).encode()):x}-{work.who:x}"
    return {"whose": whose, "personal": work.is_personal, "classCode": class_code, "seat": seat}


def take_turn(work: Work, message: TakeTurn) -> None:
    number = seat_number(message.seat) if message.seat.strip() else None
    if number is None or work.seat is None:  # work with no seat is not theirs either
        work.start_fresh()
    if number:
        work.take_turn(message.class_code, number)
