"""A panel is one thing on a page, such as a table or a question. A host shows it."""

from .inbox import Answer, Inbox, Slow, explained
from .messages import Json, Message, read_message
from .panel import Panel, in_a_room, making_for_a_room, panel_lock

__all__ = [
    "Answer",
    "Inbox",
    "Json",
    "Message",
    "Panel",
    "Slow",
    "explained",
    "in_a_room",
    "making_for_a_room",
    "panel_lock",
    "read_message",
]
