"""The `cookies-widget` command."""

import argparse
import difflib
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from .. import __version__
from .._support.checks import whole_number
from .._text.language import ENGLISH, languages
from . import link, notebooks, serve

DEFAULT_FOLDER = "my-notebooks"

_EPILOG = """\
other commands (each has its own --help):
  cookies-widget app        serve only the table, with no code in sight
  cookies-widget host       open a table for friends, or a lesson for a class, on their devices
  cookies-widget link       print a Binder link and badge
  cookies-widget handouts   write the printable handouts for a class

Any other option goes to JupyterLab, such as --no-browser or --port=8890.
"""


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    words = list(sys.argv[1:] if argv is None else argv)
    try:
        if words and words[0] in _COMMANDS:
            _COMMANDS[words[0]](words[1:])
        else:
            _play(words)
    except (OSError, ValueError) as error:
        print(f"cookies-widget: {error}", file=sys.stderr)
        return 1
    return 0


def _parser(command: str, description: str, epilog: str | None = None) -> argparse.ArgumentParser:
    return argparse.ArgumentParser(
        prog=f"cookies-widget {command}".strip(),
        description=description,
        epilog=epilog,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,  # an abbreviation could swallow one of Jupyter's options
    )


def _offer_languages(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--language", choices=languages(), default=ENGLISH, help="es is Spanish")


def _play(words: list[str]) -> None:
    parser = _parser(
        "",
        "Copy the notebooks to FOLDER and open JupyterLab on the card table.\n"
        "A notebook that you have changed is never replaced.",
        _EPILOG,
    )
    parser.add_argument(
        "folder",
        nargs="?",
        metavar="FOLDER",
        help=f"where your notebooks live (default: {DEFAULT_FOLDER}, or {DEFAULT_FOLDER}-es)",
    )
    _offer_languages(parser)
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    ours, options = serve.split_options(words)
    given = parser.parse_args(ours)
    name = given.folder or f"{DEFAULT_FOLDER}-{given.language}".removesuffix(f"-{ENGLISH}")
    folder = Path(name).expanduser()
    if not folder.exists() and (meant := difflib.get_close_matches(name, _COMMANDS, cutoff=0.85)):
        parser.error(
            f"did you mean `cookies-widget {meant[0]}`? The command goes first. "
            f"For a folder of that name, write {Path(name).absolute()}"
        )
    command = serve.lab_arguments(folder, options)
    print(notebooks.copy_to(folder, given.language).summary(folder), flush=True)
    serve.lab(command)


def _app(words: list[str]) -> None:
    parser = _parser(
        "app",
        "Serve only the table, with no code in sight, for a projector or a family.",
    )
    parser.add_argument("--port", type=int, default=0, help="its port (default: a free one)")
    parser.add_argument("--theme", choices=["light", "dark"], default="light")
    parser.add_argument("--no-browser", action="store_true", help="only print the link")
    given = parser.parse_args(words)
    from . import host

    port = whole_number(given.port, 0, 65535, "--port")
    host.run_app(host.open_app(port=port, theme=given.theme), browser=not given.no_browser)


def _host(words: list[str]) -> None:
    parser = _parser(
        "host",
        "Open a table that friends join from their own phones and laptops.\n"
        "With a LESSON, run a live class instead. The host's page also offers the lessons.",
    )
    parser.add_argument("lesson", nargs="?", metavar="LESSON", help="a number, or a notebook")
    parser.add_argument("--alone", action="store_true", help="work through the lesson yourself")
    parser.add_argument("--class", dest="code", default="", help="the class's name, such as 7B")
    parser.add_argument("--new", action="store_true", help="begin with empty seats and a new link")
    parser.add_argument("--resume", metavar="FILE", help="carry on the class in this file")
    parser.add_argument("--network", action="store_true", help="let in the local network")
    parser.add_argument("--port", type=int, default=0, help="the room's port (default: a free one)")
    parser.add_argument("--no-browser", action="store_true", help="only print the host's link")
    given = parser.parse_args(words)
    if given.lesson is None and (given.alone or given.code or given.new or given.resume):
        parser.error("name a lesson, as in: cookies-widget host 1")
    if given.alone and (given.network or given.code):
        parser.error("--alone takes no --network or --class")
    from . import host, teach

    port, browser = whole_number(given.port, 0, 65535, "--port"), not given.no_browser
    if given.lesson is None:
        host.run(host.open_table(port=port), network=given.network, browser=browser)
    else:
        options = {"class_code": given.code, "new": given.new, "alone": given.alone}
        options["resume"] = given.resume
        teach.run(given.lesson, browser=browser, network=given.network, port=port, **options)


def _link(words: list[str]) -> None:
    parser = _parser("link", "Print a Binder link, and a badge for a README.")
    parser.add_argument(
        "repository",
        nargs="?",
        metavar="REPOSITORY",
        help="OWNER/NAME on GitHub, or any public git address (default: this clone's remote)",
    )
    parser.add_argument(
        "--lesson",
        default=notebooks.PLAY,
        help="a lesson's number, or a notebook's name, to open instead of the table",
    )
    parser.add_argument(
        "--ref", help="a branch, tag or commit (default: the repository's default branch)"
    )
    _offer_languages(parser)
    given = parser.parse_args(words)
    address = link.binder_link(
        link.remote_of(Path.cwd()) if given.repository is None else given.repository,
        notebook=f"{given.language}/{notebooks.find(given.lesson)}".removeprefix(f"{ENGLISH}/"),
        ref=given.ref,
    )
    print(address, link.badge(address), sep="\n\n")


def _handouts(words: list[str]) -> None:
    parser = _parser("handouts", "Write the printable handouts for a class.")
    parser.add_argument(
        "folder",
        nargs="?",
        default="handouts",
        metavar="FOLDER",
        help="where to write them (default: %(default)s)",
    )
    _offer_languages(parser)
    given = parser.parse_args(words)
    from ..classroom import write_handouts

    for path in write_handouts(Path(given.folder).expanduser(), language=given.language):
        print(path)


_COMMANDS: dict[str, Callable[[list[str]], None]] = {
    "app": _app,
    "host": _host,
    "link": _link,
    "handouts": _handouts,
}
