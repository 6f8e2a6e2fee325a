"""What the labs share: a prediction to wait for."""

from .._lessons.own import prediction
from .._lessons.questions import QuestionSpec
from ._replies import reply_to
from ._work_widget import WorkWidget


def as_prediction(question: object) -> QuestionSpec:
    """From a key, a teacher's own wording, or a `Question`."""
    return prediction(getattr(question, "_question", question))


class Lab(WorkWidget):
    """`after` names a prediction. Until that is locked, exact values stay off the page."""

    def __init__(self, after: object = None) -> None:
        self._after = None if after is None else as_prediction(after)
        super().__init__()

    @property
    def _may_tell(self) -> bool:
        return self._after is None or reply_to(self._work, self._after) is not None
