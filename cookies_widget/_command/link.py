"""Binder links. The project has no address of its own, so each starts from a git remote."""

import re
import subprocess
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from .notebooks import PLAY

BINDER = "https://mybinder.org"

_GIVE_ONE = "Name the repository, as in `cookies-widget link OWNER/NAME` for GitHub."
_SHORT = re.compile(r"[A-Za-z0-9][\w-]*/[\w.-]+/?")
_SCP = re.compile(r"(?:[^@/]+@)?(?P<host>[^:/]{2,}):(?P<path>(?!//).+)")
_PUBLIC_HOST = re.compile(r"(?:[a-z0-9-]+\.)+[a-z][a-z0-9-]+")


def binder_link(repository: str, *, notebook: str = PLAY, ref: str | None = None) -> str:
    """The link that builds `repository` on Binder and opens `notebook`."""
    host, path = _locate(repository.strip())
    # An address copied from a browser may go on to name a branch or a file.
    if host == "github.com":
        parts = path.split("/")
        if len(parts) < 2:
            raise ValueError(f"{host}/{path} is an account, not a repository. {_GIVE_ONE}")
        project = f"gh/{quote(parts[0])}/{quote(parts[1].removesuffix('.git'))}"
        page = "/".join(parts[2:])
    elif host == "gitlab.com":
        path, _, page = path.partition("/-/")
        project = f"gl/{quote(path.removesuffix('.git'), safe='')}"
    else:
        project, page = f"git/{quote(f'https://{host}/{path}', safe='')}", ""
    if ref is None:
        ref = _branch_shown(page)
    if not ref or re.search(r"\s", ref):
        raise ValueError(f"{ref!r} is not the name of a branch, a tag or a commit.")
    opens = quote(f"lab/tree/notebooks/{notebook}", safe="")
    return f"{BINDER}/v2/{project}/{quote(ref, safe='')}?urlpath={opens}"


def badge(link: str) -> str:
    """Markdown for a README."""
    return f"[![Launch on Binder]({BINDER}/badge_logo.svg)]({link})"


def remote_of(folder: Path) -> str:
    """The address of the clone's `origin`, or of its only remote."""
    remotes = _git(folder, "remote").split()
    if not remotes:
        raise ValueError(
            f"This clone has no remote. Push it to a public host, then try again. {_GIVE_ONE}"
        )
    if "origin" not in remotes and len(remotes) > 1:
        raise ValueError(f"This clone has several remotes ({', '.join(remotes)}). {_GIVE_ONE}")
    return _git(folder, "remote", "get-url", "origin" if "origin" in remotes else remotes[0])


def _git(folder: Path, *words: str) -> str:
    try:
        done = subprocess.run(["git", *words], cwd=folder, capture_output=True, text=True)
    except FileNotFoundError as error:
        raise ValueError(f"git is not installed, so there is no remote. {_GIVE_ONE}") from error
    if done.returncode:
        reason = done.stderr.strip().partition("\n")[0].removeprefix("fatal: ")
        raise ValueError(f"Cannot read a git remote in {folder}: {reason}. {_GIVE_ONE}")
    return done.stdout.strip()


def _locate(repository: str) -> tuple[str, str]:
    """Host and path. A user name or token in the address is dropped: the link gets published."""
    if _SHORT.fullmatch(repository):
        return "github.com", repository.rstrip("/")
    if scp := _SCP.fullmatch(repository):
        repository = f"ssh://{scp['host']}/{scp['path']}"
    address = urlsplit(repository if "://" in repository else f"https://{repository}")
    host = (address.hostname or "").removeprefix("www.").replace("ssh.github.com", "github.com")
    path = unquote(address.path).strip("/")
    if address.scheme == "file" or not _PUBLIC_HOST.fullmatch(host) or not path:
        shown = re.sub(r"[^/]*@", "", repository)
        raise ValueError(f"Binder needs a public git address, and {shown!r} is none. {_GIVE_ONE}")
    if host not in ("github.com", "gitlab.com"):
        host = address.hostname or host
        if address.scheme == "https" and address.port:
            host = f"{host}:{address.port}"
    return host, path


def _branch_shown(page: str) -> str:
    """The branch in a page such as tree/main or blob/main/README.md."""
    shown = re.fullmatch(
        r"(?:tree|blob|commit|releases/tag)/(.+?)(?:/notebooks(?:/.*)?|/README\.md)?", page
    )
    if shown and "/" in shown[1]:
        raise ValueError(f"Cannot tell how much of {shown[1]!r} is the branch. Add --ref BRANCH.")
    return shown[1] if shown else "HEAD"
