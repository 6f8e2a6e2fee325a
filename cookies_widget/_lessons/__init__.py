"""The lessons' questions, and how answers to them are read and marked."""
