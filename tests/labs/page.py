"""Short ways to use tests/page.py's page, where a test has several widgets."""

import os

from cookies_widget._work import Work, using
from tests.page import Page


def send(widget, kind, **body):
    return Page(widget).ask(kind, **body)


def click(widget, kind, **body):
    return Page(widget).click(kind, **body)


def everything_sent(widget):
    return Page(widget).everything_sent()


def restarted():
    """Widgets made in this block know only what is in the student's file."""
    return using(Work(os.environ["COOKIES_WIDGET_WORK"]))
