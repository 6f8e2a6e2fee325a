"""Does once, in the image, what every student would otherwise wait for."""

import io
import shutil
import sys
from pathlib import Path

import matplotlib.pyplot as plt

from cookies_widget import simulate
from cookies_widget._cli import notebooks, serve
from cookies_widget.bots import Collector

for path in Path("notebooks").glob("*.ipynb"):
    path.write_bytes(notebooks.to_bytes(notebooks.without_outputs(path.read_bytes())))

# This deals the cards when the link opens the play notebook.
extensions = Path(sys.prefix, "share", "jupyter", "labextensions")
shutil.copytree(serve.LAB_EXTENSIONS, extensions, dirs_exist_ok=True)

# Numba's compiled kernel, and Matplotlib's list of fonts.
results = simulate([Collector()] * 4, games=10_000, seed=1, progress=False)
results.plot()
plt.savefig(io.BytesIO(), format="png")
