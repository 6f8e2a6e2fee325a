"""The languages that we have."""

from pathlib import Path

FOLDER = Path(__file__).with_name("languages")
