"""What an experiment says when it refuses a click."""

from ..._text.sentences import Sentence

FULL_OF_ROLLS = Sentence("The lab holds {most} rolls. Clear it to roll more.")
FACES = Sentence("A die has from 1 to {most} faces.")
