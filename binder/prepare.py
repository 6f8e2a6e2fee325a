"""Does once, in the image, what every student would otherwise wait for."""

import io
import json
import shutil
import subprocess
import sys
from pathlib import Path

import matplotlib.pyplot as plt

from cookies_widget import simulate
from cookies_widget._command import notebooks, serve
from cookies_widget._store.files import write_atomically
from cookies_widget._text.language import languages
from cookies_widget.bots import Collector

for path in Path("notebooks").glob("*.ipynb"):
    path.write_bytes(notebooks.to_bytes(notebooks.without_outputs(path.read_bytes())))
for code in languages()[1:]:
    notebooks.copy_to(Path("notebooks", code), code)

# This deals the cards when the link opens the play notebook.
extensions = Path(sys.prefix, "share", "jupyter", "labextensions")
shutil.copytree(serve.LAB_EXTENSIONS, extensions, dirs_exist_ok=True)

# Only Jupyter's port is reachable on Binder, so guests come to a room through it.
enable = ["jupyter_server", "extension", "enable", "--sys-prefix", "cookies_widget"]
subprocess.run([sys.executable, "-m", *enable], check=True)

# The visual debugger doubles an idle kernel's memory, and every open lesson has a kernel.
settings = Path(sys.prefix, "etc", "ipython")
settings.mkdir(parents=True, exist_ok=True)
(settings / "ipython_kernel_config.py").write_text('import sys\nsys.modules["debugpy"] = None\n')
kernel_file = Path(sys.prefix, "share", "jupyter", "kernels", "python3", "kernel.json")
kernel = json.loads(kernel_file.read_bytes())
kernel.setdefault("metadata", {})["debugger"] = False
write_atomically(kernel_file, json.dumps(kernel, indent=1).encode())

# Numba's compiled kernel, and Matplotlib's list of fonts.
results = simulate([Collector()] * 4, games=10_000, seed=1, progress=False)
results.plot()
plt.savefig(io.BytesIO(), format="png")
