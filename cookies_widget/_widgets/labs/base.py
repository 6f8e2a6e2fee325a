"""What the labs share: the student's work, and a prediction to wait for."""

from ..._class.replies import reply_to
from ..._class.work import current_work
from ..._lessons.own import prediction
from ..._lessons.questions import QuestionSpec
from ..base import Widget


def as_prediction(question: object) -> QuestionSpec:
    """From a key, a teacher's own wording, or a `Question`."""
    return prediction(getattr(question, "_question", question))


class Lab(Widget):
    """A widget that is drawn again when the stored work changes.

    `after` names a prediction. Until that is locked, exact values stay off the page.
    """

    def __init__(self, after: object = None) -> None:
        self._after = None if after is None else as_prediction(after)
        self._work = current_work()
        super().__init__()
        self._work.subscribe(self._refresh)

    @property
    def _may_tell(self) -> bool:
        return self._after is None or reply_to(self._work, self._after) is not None

    def _refresh(self, _change: object = None) -> None:
        self._publish()
