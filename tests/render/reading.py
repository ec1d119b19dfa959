"""Reads finished documents back, with programs other than those that wrote them."""

import re
import subprocess
import unicodedata
from html.parser import HTMLParser

import pypdfium2
from markdown_it import MarkdownIt


def squeezed(text):
    """Without white space, which each format breaks in its own way."""
    return re.sub(r"\s", "", unicodedata.normalize("NFC", text))


def pdf_pages(content):
    with pypdfium2.PdfDocument(content) as pdf:
        return [page.get_textpage().get_text_range() for page in pdf]


def narrowest_margin(content):
    """The least distance of any letter from the left or right edge, in millimetres."""
    gaps = []
    with pypdfium2.PdfDocument(content) as pdf:
        for page in pdf:
            text = page.get_textpage()
            for index in range(text.count_rects()):
                left, _, right, _ = text.get_rect(index)
                gaps += left, page.get_width() - right
    return min(gaps) * 25.4 / 72


def html_text(html):
    found, parser = [], HTMLParser()
    parser.handle_data = found.append
    parser.feed(re.sub(r"<(style|script)>.*?</\1>", "", html, flags=re.DOTALL))
    return "".join(found)


def markdown_text(markdown):
    return html_text(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(markdown))


def compiled(rendered, engine, folder):
    """The PDF that a LaTeX engine makes, with no letter missing and nothing over the margin."""
    for name, content in {"paper.tex": rendered.content, **rendered.assets}.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content)
    command = [engine, "-interaction=nonstopmode", "-halt-on-error", "paper.tex"]
    run = subprocess.run(command, cwd=folder, capture_output=True, check=False)
    log = (folder / "paper.log").read_text("utf-8", "replace")
    assert run.returncode == 0, log[-1500:]
    assert not re.findall(r"Missing character.*|Overfull \\hbox.*", log)
    return (folder / "paper.pdf").read_bytes()


def text_of(rendered, format):
    if format == "pdf":
        return "\n".join(pdf_pages(rendered.content))
    source = rendered.content.decode()
    return {"html": html_text, "md": markdown_text, "tex": str}[format](source)
