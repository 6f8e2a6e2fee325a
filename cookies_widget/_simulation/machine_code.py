"""Gets the kernel as machine code: from a cache file if there is one, or else from Numba.

Numba's own cache is read only after all of Numba and part of SciPy have loaded. That costs every
notebook that simulates 1.6 s and 45 to 60 MB more than this, which Binder's gigabyte cannot spare
with all of the lessons open. The kernel calls nothing of Numba's, so its object file needs only
llvmlite. It is built for no processor in particular, so a Binder image's cache holds anywhere.
"""

import ctypes
import functools
import hashlib
import importlib.util
import os
import re
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from .._store.files import write_atomically
from . import layout

Play = Callable[..., int]
_SIGNATURE = ctypes.CFUNCTYPE(ctypes.c_int64, *[ctypes.c_void_p] * 5, *[ctypes.c_int64] * 2)
_NAME = "cookies_widget_play"
_HERE = Path(__file__).parent
_SOURCES = ("instructions.py", "kernel.py", "layout.py", "machine_code.py")
_CHECK_BYTES = 32
_FOR_THIS_PROCESSOR = re.compile(r"@llvm\.(x86|aarch64)\.|<vscale|\"target-(cpu|features)\"")


def kernel_available() -> bool:
    """Whether Numba is there to be used. Asking does not load it."""
    if os.environ.get("NUMBA_DISABLE_JIT", "0") not in ("", "0"):
        return False
    try:
        return importlib.util.find_spec("numba") is not None
    except (ImportError, ValueError):
        return False


def kernel() -> Play | None:
    """`kernel.play`, which runs without Python's lock. None if there is no Numba that works."""
    return _loaded() if kernel_available() else None


@functools.cache
def _loaded() -> Play | None:
    # Whatever goes wrong, there is a slower way: llvmlite changes its interface now and then.
    with suppress(Exception):
        if play := _from_cache():
            return play
    try:
        from .kernel import compile_play

        function = compile_play()
    except Exception as error:
        message = f"Numba does not work here, so games run through the slower engine: {error}"
        warnings.warn(message, RuntimeWarning, stacklevel=2)
        return None
    with suppress(Exception):
        if play := _into_cache(function):
            return play
    return _callable(function.address, function)  # good for this session only


def _toolchain() -> tuple[Any, Any, list[Path]]:
    """LLVM, its model of this machine, and the places where the kernel may be cached."""
    from llvmlite import binding as llvm

    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    triple = llvm.get_process_triple()
    machine = llvm.Target.from_triple(triple).create_target_machine(opt=3, jit=True)
    name = f"kernel-{_stamp(f'{triple} {llvm.llvm_version_info}')}.bin"
    return llvm, machine, [folder / name for folder in _cache_folders()]


def _stamp(toolchain: str) -> str:
    """Changes with the kernel's source, and with the engine's constants that it bakes in."""
    constants = {name: value for name, value in vars(layout).items() if name.isupper()}
    stamp = hashlib.sha256(f"{toolchain} {constants}".encode())
    for source in _SOURCES:
        stamp.update((_HERE / source).read_bytes())
    return stamp.hexdigest()[:16]


def _from_cache() -> Play | None:
    llvm, machine, paths = _toolchain()
    code = next(filter(None, map(_read, paths)), None)
    return _link(llvm, machine, code) if code else None


def _into_cache(function: Any) -> Play | None:
    llvm, machine, paths = _toolchain()
    text = function.inspect_llvm()
    module = llvm.parse_assembly(text)
    outside = [f.name for f in module.functions if f.is_declaration]
    if not all(name.startswith("llvm.") for name in outside) or _FOR_THIS_PROCESSOR.search(text):
        return None
    module.get_function(function.native_name).name = _NAME
    code = machine.emit_object(module)
    if play := _link(llvm, machine, code):
        _write(paths, code)
    return play


def _link(llvm: Any, machine: Any, code: bytes) -> Play | None:
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), machine)
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    address = engine.get_function_address(_NAME)
    return _callable(address, (engine, code)) if address else None


def _callable(address: int, owner: object) -> Play:
    play = _SIGNATURE(address)
    vars(play)["owner"] = owner  # the code lives only as long as what loaded it
    return play


def _cache_folders() -> list[Path]:
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        return [Path(chosen) / "cookies-widget"]
    folders = [_HERE / "__pycache__"]
    with suppress(RuntimeError):  # no home folder
        usual = Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache")
        base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or usual
        folders.append(Path(base) / "cookies-widget")
    return folders


def _read(path: Path) -> bytes | None:
    """The file's code, unless it is missing or damaged."""
    try:
        content = path.read_bytes()
    except OSError:
        return None
    check, code = content[:_CHECK_BYTES], content[_CHECK_BYTES:]
    return code if hashlib.sha256(code).digest() == check else None


def _write(paths: list[Path], code: bytes) -> None:
    """Save to the first place that allows it. With none, the next session compiles again."""
    for path in paths:
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, hashlib.sha256(code).digest() + code)
            return
