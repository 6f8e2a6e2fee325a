"""What a student reads in a live class. The teacher's controls are in English."""

from ..._text.sentences import Sentence

FULL = Sentence("This class is full: it has room for {count} students. Tell your teacher.")
LOCKED = Sentence("Your teacher has locked the class. Ask them to unlock it, and then try again.")
SEAT_IN_USE = Sentence("Seat {seat} is in use. Your teacher can sort that out.")
JOIN_FIRST = Sentence("Join the class first.")
ENDED = Sentence("This class has ended.")
ALONE = Sentence("Someone is working alone here. Open the link that they were given.")
PAUSED = Sentence("Your teacher has paused the class.")
HELD = Sentence("Your teacher is holding the class here.")
IN_ORDER = Sentence("Take the steps in order.")
PREDICT_FIRST = Sentence("Lock in your prediction first.")
NOT_ON_THE_PAGE = Sentence("That is not on your page now.")
NO_SUCH_LESSON = Sentence("That lesson cannot be opened here. Tell your teacher.")
UNSAVED = Sentence(
    "Your teacher's computer cannot save your work just now. Copy your code before you leave."
)
ONLY_HAND_IN = Sentence("A notebook can only hand in its work.")
NOT_A_CODE = Sentence("That is not a whole hand-in code.")
OTHER_DICE = Sentence("This work was done with other dice than the class's.")
FOR_THE_TEACHER = Sentence("That page is the teacher's. Open the link that the class was given.")
