"""What the labs, the tally pad and the hand-in box share: each shows a student's work."""

from .._hosts.notebook import Widget
from .._work import current_work


class WorkWidget(Widget):
    """A widget that is drawn again whenever the work changes, until it is closed."""

    def __init__(self) -> None:
        self._work = current_work()
        super().__init__()
        self._stop_listening = self._work.subscribe(self._refresh)

    def _refresh(self, _change: object = None) -> None:
        self._publish()

    def close(self) -> None:
        if stop := getattr(self, "_stop_listening", None):  # also called when __init__ has failed
            stop()
        super().close()
