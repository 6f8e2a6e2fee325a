"""Build the start page and JupyterLite: `python scripts/build_site.py FOLDER`, or `make site`.

The site carries its own Python (Pyodide), NumPy and this package, listed in Pyodide's lock file
so that a notebook needs no install line. Other libraries are left on Pyodide's own servers.
"""

import argparse
import hashlib
import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from email import message_from_bytes
from pathlib import Path
from typing import Any

from jupyterlite_pyodide_kernel import constants
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, parse_wheel_filename

from cookies_widget._command import link, notebooks, serve, start_page
from cookies_widget._text.language import languages

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = "cookies-widget"
FOR_THE_KERNEL = ["comm", "ipython", "jedi", "micropip"]
# We import these inside functions, where Pyodide's own search for imports cannot see them.
FOR_THE_LESSONS = ["linkify-it-py", "markdown-it-py", "nbformat", "numpy", "openpyxl", "tqdm"]
FRONT_END_ONLY = {"jupyterlab-widgets", "widgetsnbextension"}
# Pyodide's own versions of these have no WebAssembly wheel that pip can fetch.
NEWER = {"numpy": "2.6.0rc1", "rpds-py": "2026.12.2"}
BROWSER = {
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "python_version": constants.PYODIDE_PYTHON_VERSION,
    "python_full_version": f"{constants.PYODIDE_PYTHON_VERSION}.0",
    "extra": "",
}
KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
MARK = ".cookies-widget-site"


def run(*command: str | Path, cwd: Path) -> None:
    # The `jupyter` that JupyterLite calls must be this environment's.
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        command, cwd=cwd, env=os.environ | {"PATH": path}, capture_output=True, text=True
    )
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}\nThis failed: {' '.join(map(str, command))}")


def copy_notebooks(folder: Path) -> None:
    notebooks.copy_to(folder)
    for code in languages()[1:]:
        notebooks.copy_to(folder / code, code)
    for path in folder.rglob("*.ipynb"):
        notebook = json.loads(path.read_bytes())
        notebook["metadata"]["kernelspec"] = KERNEL  # or each would open by asking which to use
        path.write_bytes(notebooks.to_bytes(notebook))


def fetch_pyodide(folder: Path) -> None:
    npm = shutil.which("npm") or sys.exit("Building the site needs npm, to fetch Pyodide.")
    with tempfile.TemporaryDirectory() as scratch:
        run(npm, "pack", f"pyodide@{constants.PYODIDE_VERSION}", cwd=Path(scratch))
        with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:
            archive.extractall(scratch, filter="data")
        unused = shutil.ignore_patterns("*.map", "*.ts", "*.html", "*.md")
        shutil.copytree(Path(scratch, "package"), folder, ignore=unused)


def lock_entry(wheel: Path) -> dict[str, Any]:
    """A wheel as Pyodide's lock file describes one."""
    name, version, _, _ = parse_wheel_filename(wheel.name)
    with zipfile.ZipFile(wheel) as archive:
        files = archive.namelist()
        info = next(file for file in files if file.endswith(".dist-info/METADATA"))
        metadata = message_from_bytes(archive.read(info))
    needs = map(Requirement, metadata.get_all("Requires-Dist", []))
    depends = {
        canonicalize_name(n.name) for n in needs if not n.marker or n.marker.evaluate(BROWSER)
    }
    tops = {file.partition("/")[0].removesuffix(".py") for file in files}
    return {
        "name": name,
        "version": str(version),
        "file_name": wheel.name,
        "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest(),
        "imports": sorted(top for top in tops if top.isidentifier()),
        "depends": sorted(depends - FRONT_END_ONLY),
        "install_dir": "site",
        "package_type": "package",
    }


def add_wheels(folder: Path) -> None:
    """Put our package and all that it needs beside Pyodide, and in its lock file."""
    lock_file = folder / constants.PYODIDE_LOCK
    lock = json.loads(lock_file.read_bytes())
    theirs = lock["packages"]
    # Versions: Pyodide's own choice where it has one, and otherwise the one that we test.
    lines = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    pins = dict(line.split()[0].split("==") for line in lines if "==" in line)
    pins |= {name: entry["version"] for name, entry in theirs.items()} | NEWER

    run(sys.executable, "-m", "build", "--wheel", "--outdir", folder, cwd=ROOT)
    ours = {PACKAGE: lock_entry(next(folder.glob("*.whl")))}
    ours[PACKAGE]["depends"] += FOR_THE_LESSONS
    # pip would follow this machine's dependencies, not the browser's, so we follow them here.
    while missing := {*FOR_THE_KERNEL, *(n for e in ours.values() for n in e["depends"])} - {*ours}:
        run(
            *[sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"],
            f"--python-version={constants.PYODIDE_PYTHON_VERSION}",
            f"--platform=pyemscripten_{lock['info']['abi_version']}_wasm32",
            *(f"{name}=={pins[name]}" if name in pins else name for name in sorted(missing)),
            cwd=folder,
        )
        ours = {entry["name"]: entry for entry in map(lock_entry, folder.glob("*.whl"))} | ours

    for entry in theirs.values():
        entry["file_name"] = f"{constants.PYODIDE_CDN_URL}/{entry['file_name']}"
    lock["packages"] = theirs | ours
    lock_file.write_text(json.dumps(lock, sort_keys=True), "utf-8")


def configure(lite: Path) -> None:
    kernel = {constants.LOAD_PYODIDE_OPTIONS: {constants.OPTION_PACKAGES: [PACKAGE]}}
    page = {
        "appName": "Toss Your Cookies",
        "litePluginSettings": {constants.PYODIDE_KERNEL_PLUGIN_ID: kernel},
    }
    build = {
        "apps": ["lab"],
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "federated_extensions": [str(path) for path in serve.LAB_EXTENSIONS.iterdir()],
    }
    settings = {"jupyter-lite-schema-version": 0, "jupyter-config-data": page}
    (lite / "jupyter-lite.json").write_text(json.dumps(settings), "utf-8")
    (lite / "jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": build}), "utf-8")


def public_remote() -> str | None:
    try:
        remote = link.remote_of(ROOT)
        link.binder_link(remote)
    except ValueError:
        print("This clone has no public remote, so the start page gets no Binder links.")
        return None
    return remote


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--repository",
        help="OWNER/NAME or a git address, for the Binder links (default: the remote)",
    )
    given = parser.parse_args()
    site, repository = given.folder.resolve(), given.repository or public_remote()
    try:
        start_page.binder_links(repository)  # before the slow part
    except ValueError as error:
        sys.exit(str(error))
    if site.exists() and (site.is_file() or any(site.iterdir())) and not (site / MARK).exists():
        sys.exit(f"{site} is in use, and not by an earlier build. Move it, or name another folder.")
    with tempfile.TemporaryDirectory() as scratch:
        lite, built = Path(scratch, "lite"), Path(scratch, "built")
        copy_notebooks(lite / "files")
        fetch_pyodide(lite / "static" / constants.PYODIDE)
        add_wheels(lite / "static" / constants.PYODIDE)
        configure(lite)
        run(sys.executable, "-m", "jupyterlite_core", "build", f"--output-dir={built}", cwd=lite)
        start_page.publish(built, repository)
        (built / MARK).touch()
        (built / ".nojekyll").touch()  # or GitHub Pages hides names that start with an underscore
        if site.exists():
            shutil.rmtree(site)
        shutil.move(built, site)
    size = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
    print(f"Built {site} ({size / 1e6:.0f} MB). To try it:")
    print(f"  python3 -m http.server --bind 127.0.0.1 --directory {site}")


if __name__ == "__main__":
    main()
