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
import threading
import warnings
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from .._store.files import write_atomically
from . import games, guesses, layout, playouts

# One of the kernel's functions. It takes whole numbers, and arrays of 64-bit ones.
Function = Callable[..., int]
_NAME = "cookies_widget_kernel"
_HERE = Path(__file__).parent
_CHECK_BYTES = 32
_POINTER = ctypes.c_char * 0
_loading = threading.Lock()  # so that two threads never compile the same function
_FOR_THIS_PROCESSOR = re.compile(r"@llvm\.(x86|aarch64)\.|<vscale|\"target-(cpu|features)\"")


def numba_available() -> bool:
    """Whether Numba is there to be used. Asking does not load it."""
    if os.environ.get("NUMBA_DISABLE_JIT", "0") not in ("", "0"):
        return False
    try:
        return importlib.util.find_spec("numba") is not None
    except (ImportError, ValueError):
        return False


def is_compiled(function: Function = games.play) -> bool:
    """Whether `function` runs as machine code here, some hundred times as fast. Asking loads it."""
    with _loading:
        return numba_available() and _loaded(function) is not None


def warm_up() -> bool:
    """Load the whole kernel, compiling what is not in the cache. Say whether that worked."""
    return is_compiled(games.play) and is_compiled(guesses.follow) and is_compiled(playouts.play_on)


def fastest(function: Function) -> Function:
    """`function` as machine code, which runs without Python's lock, or else as it is written."""
    with _loading:
        code = _loaded(function) if numba_available() else None
    # Through a memoryview, even NumPy's numbers are Python's own, which never overflow.
    run, words = (function, memoryview) if code is None else (code, _POINTER.from_buffer)
    return lambda *given: run(*[each if isinstance(each, int) else words(each) for each in given])


@functools.cache
def _loaded(function: Function) -> Function | None:
    # Whatever goes wrong, there is a slower way: llvmlite changes its interface now and then.
    with suppress(Exception):
        if code := _from_cache(function):
            return code
    try:
        from .compiler import c_function

        compiled = c_function(function)
    except Exception as error:
        message = f"Numba does not work here, so games run as plain Python, and slower: {error}"
        warnings.warn(message, RuntimeWarning, stacklevel=2)
        return None
    with suppress(Exception):
        if code := _into_cache(function, compiled):
            return code
    return _callable(function, compiled.address, compiled)  # good for this session only


def _toolchain(function: Function) -> tuple[Any, Any, list[Path]]:
    """LLVM, its model of this machine, and the places where the kernel may be cached."""
    from llvmlite import binding as llvm

    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    triple = llvm.get_process_triple()
    machine = llvm.Target.from_triple(triple).create_target_machine(opt=3, jit=True)
    name = f"kernel-{function.__name__}-{_stamp(f'{triple} {llvm.llvm_version_info}')}.bin"
    return llvm, machine, [folder / name for folder in _cache_folders()]


def _stamp(toolchain: str) -> str:
    """Changes with the kernel's source, and with the engine's constants that it bakes in."""
    constants = {name: value for name, value in vars(layout).items() if name.isupper()}
    stamp = hashlib.sha256(f"{toolchain} {constants}".encode())
    for source in sorted(_HERE.glob("*.py")):
        stamp.update(source.read_bytes())
    return stamp.hexdigest()[:16]


def _from_cache(function: Function) -> Function | None:
    llvm, machine, paths = _toolchain(function)
    code = next(filter(None, map(_read, paths)), None)
    return _link(function, llvm, machine, code) if code else None


def _into_cache(function: Function, compiled: Any) -> Function | None:
    llvm, machine, paths = _toolchain(function)
    text = compiled.inspect_llvm()
    module = llvm.parse_assembly(text)
    outside = [f.name for f in module.functions if f.is_declaration]
    if not all(name.startswith("llvm.") for name in outside) or _FOR_THIS_PROCESSOR.search(text):
        return None
    module.get_function(compiled.native_name).name = _NAME
    code = machine.emit_object(module)
    if linked := _link(function, llvm, machine, code):
        _write(paths, code)
    return linked


def _link(function: Function, llvm: Any, machine: Any, code: bytes) -> Function | None:
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), machine)
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    address = engine.get_function_address(_NAME)
    return _callable(function, address, (engine, code)) if address else None


def _callable(function: Function, address: int, owner: object) -> Function:
    *kinds, _ = function.__annotations__.values()
    arguments = [ctypes.c_int64 if kind is int else ctypes.c_void_p for kind in kinds]
    code = ctypes.CFUNCTYPE(ctypes.c_int64, *arguments)(address)
    vars(code)["owner"] = owner  # the code lives only as long as what loaded it
    return code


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
