"""A class of students whose labs are pooled, without a room."""

import threading

from cookies_widget import Rules
from cookies_widget._panel import making_for_a_room
from cookies_widget._work import Work, using
from cookies_widget.classroom._board.panel import BoardPanel
from cookies_widget.classroom._class_totals import ClassTotals
from tests.page import Page, as_json


class Class:
    """`cells` makes a list of labs, as a lesson's cells do for each student."""

    def __init__(self, cells, size=3, compared=()):
        self._cells, self._compared, self._lock = cells, compared, threading.RLock()
        self.works = [Work() for _ in range(size)]
        for number, work in enumerate(self.works, 1):
            work.sit("7B", number)
        self.start(None)

    def start(self, kept):
        with making_for_a_room(self._lock):
            self._board = BoardPanel()
            self.totals = ClassTotals(self._compared, Rules(), kept, self._made_for(Work()))
        self.labs = [self._made_for(work) for work in self.works]
        self.pages = [list(map(Page, labs)) for labs in self.labs]
        self.boards = list(map(Page, self.totals.boards))
        self.gather()

    def restart(self):
        self.start(as_json(self.totals.kept))

    def _made_for(self, work):
        with using(work), making_for_a_room(self._lock):
            return self._cells()

    def gather(self):
        for work in self.works:
            self._board.take(work, work.sheet(Rules()))
        news = self.totals.follow(self._board)
        for labs in self.labs:
            for lab in labs:
                self.totals.tell(lab)
        return news
