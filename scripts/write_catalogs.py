"""Bring each language's catalog up to date, and compile it for Python and for the pages.

Usage: python scripts/write_catalogs.py [--check]
It fails while an entry is missing, is no longer used, or has other blanks than its English.
"""

import gettext
import io
import json
import re
import sys
from collections.abc import Iterator
from contextlib import redirect_stderr
from pathlib import Path

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from cookies_widget._drawing import art
from cookies_widget._lessons.lesson import built_in
from cookies_widget._lessons.translating import LAST_TRANSLATED, our_texts
from cookies_widget._text import language

ROOT = Path(__file__).resolve().parents[1]
CALLS = {"Sentence": None, "said": None, "sentence": None, "marked": None}
CALLS_FOR_MANY = {"Plural": (1, 2), "plural": (1, 2)}
EXTENSION = "frontend/hosts/jupyterlab"
# What a translation must keep: blanks, pictures, links and headings.
KEPT = re.compile(r'src="[^"]*"|\]\([^)]*\)|^#+ ', re.MULTILINE)
BLANK = re.compile(r"\{\w+\}")

Text = str | tuple[str, str]


def labels() -> list[str]:
    pictures = (art.svg(path.stem) for path in sorted(art.FOLDER.glob("*.svg")))
    found = (label for picture in pictures for label in art.LABEL.findall(picture))
    return [label for label in found if re.search("[A-Z]", art.words_on(label))]


def texts() -> Iterator[tuple[Text, str]]:
    """All that is translated, and where it is."""
    for kind, pattern in [
        ("python", "cookies_widget/**/*.py"),
        ("javascript", "frontend/**/words.ts"),
    ]:
        for path in sorted(ROOT.glob(pattern)):
            with redirect_stderr(io.StringIO()):  # Babel takes a blank's f-string for a sentence
                found = extract_from_file(kind, path, CALLS | CALLS_FOR_MANY)
            for _, text, _, _ in found:
                yield text, path.relative_to(ROOT).as_posix()
    for label in labels():
        yield art.words_on(label), "cookies_widget/_drawing/art"
    for text, name in our_texts().items():
        yield text, f"notebooks/{name}"
    for number in range(1, LAST_TRANSLATED + 1):
        yield built_in()[number].title, f"notebooks/{built_in()[number].path.name}"
        for q in built_in()[number].questions:
            why = q.why if isinstance(q.why, str) and q.kind != "text" else ""
            own = [q.prompt, *q.choices, q.unit, q.unit.removesuffix("s"), q.quantity, q.hint, why]
            for text in own + [part for each in q.mistakes for part in (each.hint, each.name)]:
                if re.search("[A-Za-z]{2}", text):
                    yield text, f"cookies_widget/_lessons/bank/lesson{number}.py"


def updated(old: Catalog) -> Catalog:
    new = Catalog(old.locale, header_comment=old.header_comment, charset="utf-8", fuzzy=False)
    new.mime_headers = old.mime_headers
    seen: dict[str, Text] = {}
    for text, where in texts():
        first = text if isinstance(text, str) else text[0]
        if seen.setdefault(first, text) != text:
            raise ValueError(f"{where}: {first!r} is also the start of another sentence or plural.")
        known = old.get(text)
        new.add(text, known.string if known and known.id == text else None, [(where, None)])
    for message in new:
        message.flags.clear()
    return new


def forms_of(message: Message) -> list[str]:
    return list(message.string or [""]) if message.pluralizable else [str(message.string or "")]


def faults(old: Catalog, new: Catalog) -> Iterator[str]:
    yield from (f"no longer used: {m.id!r}" for m in old if m.id and m.id not in new)
    for message in new:
        english = list(message.id) if message.pluralizable else [str(message.id)]
        is_text = any(where.startswith("notebooks") for where, _ in message.locations)
        kept, forms = KEPT if is_text else BLANK, forms_of(message)
        wanted = {*kept.findall(english[-1])}
        if not message.id:
            continue
        if not all(forms):
            yield f"missing: {message.id!r}"
        elif any({*kept.findall(form)} | wanted & {"{count}"} != wanted for form in forms):
            yield f"other blanks: {message.id!r}"


def for_pages(catalog: Catalog, code: str, folder: str) -> dict[str, object]:
    locale, form_for = Locale.parse(str(catalog.locale)), gettext.c2py(catalog.plural_expr)
    sentences = {
        m.id[0] if m.pluralizable else m.id: m.string
        for m in catalog
        if any(where.startswith(folder) for where, _ in m.locations)
    }
    return {
        "language": code,
        "locale": str(locale).replace("_", "-"),
        "forms": {locale.plural_form(n): form_for(n) for n in range(200)},
        "sentences": sentences,
    }


def as_json(data: object) -> bytes:
    return (json.dumps(data, ensure_ascii=False, separators=(",", ":")) + "\n").encode()


def main(*, check: bool) -> int:
    problems: list[str] = []

    def put(path: Path, content: bytes) -> None:
        if not check:
            path.write_bytes(content)
        elif not path.exists() or path.read_bytes() != content:
            problems.append(f"{path.name} is out of date. Run: make bundles")

    names, in_extension = {language.ENGLISH: "English"}, {}
    for path in sorted(language.FOLDER.glob("*/messages.po")):
        code, old = path.parent.name, read_po(io.BytesIO(path.read_bytes()))
        new, po, mo = updated(old), io.BytesIO(), io.BytesIO()
        problems += [f"{path}: {fault}" for fault in faults(old, new)]
        write_po(po, new, width=100)
        write_mo(mo, new)
        put(path, po.getvalue())
        put(path.with_suffix(".mo"), mo.getvalue())
        page = for_pages(new, code, "frontend")
        with language.speaking(code):
            page["sentences"] |= {each: art.relabeled(each) for each in labels()}  # type: ignore[operator]
        put(ROOT / f"cookies_widget/_hosts/static/{code}.json", as_json(page))
        names[code] = str(Locale.parse(code).get_language_name()).capitalize()
        in_extension[code] = for_pages(new, code, EXTENSION)
    put(ROOT / "frontend/shared/languages.json", as_json(names))
    put(ROOT / EXTENSION / "catalogs.json", as_json(in_extension))
    print(*problems, sep="\n", end="\n" * bool(problems), file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main(check="--check" in sys.argv))
