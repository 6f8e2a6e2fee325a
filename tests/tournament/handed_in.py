"""Notebooks as students hand them in."""

import nbformat
from nbformat.v4 import new_code_cell, new_notebook


def notebook(path, *cells):
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(new_notebook(cells=[new_code_cell(cell) for cell in cells]), path)
