"""Keeps this process from changing files, starting programs and using the network, for good.

Python's audit hook does so on every system, and can say why. It stops mistakes and pranks, but
compiled code passes under it, so on Linux the kernel is asked to refuse as well.
"""

import os
import struct
import sys
from typing import Any, NoReturn

from .._support.checks import shown

LABEL = "<bot>"  # the file name of a student's code
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_TRUNC
# The beginnings of the events in https://docs.python.org/3/library/audit_events.html
_REFUSED = {
    "change a file": (
        *("os.chflags", "os.chmod", "os.chown", "os.link", "os.mkdir", "os.remove", "os.rename"),
        *("os.rmdir", "os.setxattr", "os.symlink", "os.truncate", "os.utime", "shutil."),
        *("sqlite3.connect", "tempfile.", "_winapi.CreateFile", "_winapi.CreateJunction"),
        *("winreg.Create", "winreg.Delete", "winreg.Load", "winreg.Save", "winreg.Set"),
    ),
    "start or stop a program": (
        *("os.exec", "os.fork", "os.kill", "os.posix_spawn", "os.spawn", "os.startfile"),
        *("os.system", "pty.", "resource.prlimit", "subprocess.", "webbrowser.", "_wmi."),
        *("_winapi.CreateProcess", "_winapi.OpenProcess", "_winapi.TerminateProcess"),
    ),
    "use the network": (
        *("socket.__new__", "socket.getaddrinfo", "socket.gethostby", "socket.getnameinfo"),
        *("syslog.", "urllib.", "winreg.ConnectRegistry", "_winapi.CreateNamedPipe"),
    ),
}
# These do such things without raising an event.
_SILENT_MODULES = "_cffi_backend _dbm _gdbm _posixshmem _tkinter psutil readline zmq"
_SILENT_FUNCTIONS = {
    "_posixsubprocess": ("fork_exec",),
    "_winapi": ("CopyFile2",),
    "os": ("mkfifo", "mknod", "setpriority"),
    "posix": ("mkfifo", "mknod", "setpriority"),
    "signal": ("pidfd_send_signal",),
}


class NotAllowedError(PermissionError):
    def __init__(self, deed: str, what: object) -> None:
        super().__init__(f"It tried to {deed}, which an entry may not do: {shown(what)}.")


def raise_all() -> None:
    if sys.platform == "linux":
        ask_linux()
    ask_python()


def ask_python() -> None:
    def refuse(*arguments: Any, **_: Any) -> NoReturn:
        raise NotAllowedError("reach outside its own process", arguments[:1])

    for name, functions in _SILENT_FUNCTIONS.items():
        try:
            module = vars(__import__(name))
        except ImportError:  # it belongs to another system
            continue
        module.update({function: refuse for function in functions if function in module})
    sys.modules.update(dict.fromkeys(_SILENT_MODULES.split()))  # type: ignore[arg-type]
    # Its own copies, so that a bot cannot switch it off by setting a name in this module.
    refused, writing, nowhere, label = tuple(_REFUSED.items()), _WRITING, os.devnull, LABEL

    def check(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            path, _, flags = arguments
            if flags & writing and type(path) is not int and path != nowhere:
                raise NotAllowedError("change a file", path)
        elif event.startswith("ctypes."):  # NumPy and SciPy need it, but a bot itself does not
            caller = sys._getframe(1)
            while caller.f_globals.get("__name__") == "ctypes" and caller.f_back:
                caller = caller.f_back
            if caller.f_code.co_filename in (label, "<string>"):
                raise NotAllowedError("call the system directly", event)
        elif event != "builtins.id":  # deepcopy raises it all the time
            for deed, events in refused:
                if event.startswith(events):
                    raise NotAllowedError(deed, event)

    sys.addaudithook(check)


def ask_linux() -> bool:
    """Whether Landlock, from Linux 5.13, now refuses writing, running, TCP and signals.

    https://docs.kernel.org/userspace-api/landlock.html has the numbers.
    """
    import ctypes

    libc, create_ruleset, add_rule, restrict_self = ctypes.CDLL(None), 444, 445, 446

    def call(*arguments: int | bytes | None) -> int:
        return int(libc.syscall(*(ctypes.c_long(a) if type(a) is int else a for a in arguments)))

    version = call(create_ruleset, None, 0, 1)
    if version < 1:
        return False
    write, read = 0b10, 0b1100
    files = ((1 << {1: 13, 2: 14}.get(version, 15)) - 1) & ~read
    handled = struct.pack("QQQ", files, 0b11 * (version >= 4), 0b11 * (version >= 6))
    ruleset, nowhere = call(create_ruleset, handled, len(handled), 0), os.open(os.devnull, 0)
    call(add_rule, ruleset, 1, struct.pack("=Qi", write, nowhere), 0)
    libc.prctl(38, *map(ctypes.c_ulong, (1, 0, 0, 0)))  # no new privileges, which Landlock needs
    return call(restrict_self, ruleset, 0) == 0
