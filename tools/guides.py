"""Typesets each player's guide on one A5 page, to be kept in the lid. It needs Chromium."""

import shutil
import sys
from pathlib import Path

from markdown_it import MarkdownIt
from playwright.sync_api import sync_playwright

DOCS = Path(__file__).resolve().parent.parent / "docs"
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
_STYLE = """
@page { size: A5; margin: 9mm }
body { font: 8.4pt/1.35 "DejaVu Sans", sans-serif; margin: 0 }
h1 { font-size: 19pt; margin: 0 }
h2 { font-size: 10.5pt; margin: 7pt 0 2pt; border-bottom: 1pt solid }
p, ol, ul, table { margin: 3pt 0 }
ol, ul { padding-left: 16pt }
table { width: 100%; border-collapse: collapse }
th, td { text-align: left; padding: 1pt 7pt 1pt 0; border-bottom: 0.4pt solid #aaa }
th { font-weight: normal; color: #444 }
code { font: bold 1em "DejaVu Sans", sans-serif; border: 0.6pt solid; border-radius: 2pt; padding: 0 2pt }
code { white-space: nowrap }
"""


def typeset(chromium: str, directory: Path) -> list[Path]:
    made = []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium, args=_OFFLINE).new_page()
        for guide in sorted(DOCS.glob("guide-*.md")):
            text = guide.read_text(encoding="utf-8")
            body = MarkdownIt().enable("table").render(text)
            title = text.splitlines()[0].lstrip("# ")
            page.set_content(f"<!doctype html><title>{title}</title><style>{_STYLE}</style>{body}")
            made.append(directory / guide.with_suffix(".pdf").name)
            page.pdf(path=made[-1], prefer_css_page_size=True)
    return made


if __name__ == "__main__":
    typeset(shutil.which("chromium") or sys.exit("Install Chromium first."), DOCS)
