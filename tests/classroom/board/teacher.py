"""What a teacher does at the board."""

from base64 import b64encode

from cookies_widget._hosts.widget import panel_of
from tests.classroom.school import do


def paste(board, text, ordinary=False):
    return do(board, "paste", text=text, ordinary=ordinary)


def upload(board, name, content, ordinary=False):
    content = content.encode() if isinstance(content, str) else content
    return do(board, "upload", name=name, base64=b64encode(content).decode(), ordinary=ordinary)


def export(board):
    return do(board, "export", what="students")


def state(board):
    return panel_of(board).describe()


def revealed(board, view="rolls", step=4):
    do(board, "view", view=view)
    do(board, "step", view=view, step=step)
    return state(board)["chart"]
