"""A text cell, parsed as Markdown."""


def first_heading(text: str) -> str:
    from markdown_it import MarkdownIt

    tokens = MarkdownIt().parse(text)
    words = next((tokens[at + 1] for at, t in enumerate(tokens) if t.type == "heading_open"), None)
    return "".join(part.content for part in words.children or ()) if words else ""
