"""The Python examples of each page run as written, in order, sharing their names."""

import re
import textwrap
from pathlib import Path

import pytest

import greenroom

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r"^ *```python\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)


def text_of(page):
    return page.read_text(encoding="utf-8")


PAGES = [
    page for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*/*.md"))) if "```python" in text_of(page)
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text, names = text_of(page), {"__name__": "__main__"}
    blocks = list(BLOCK.finditer(text))
    assert len(blocks) == text.count("```python")
    for block in blocks:
        # The blank lines make a traceback point at the line of the page.
        source = "\n" * text.count("\n", 0, block.start(1)) + textwrap.dedent(block[1])
        exec(compile(source, str(page), "exec"), names)


@pytest.mark.parametrize("name", greenroom.__all__)
def test_every_public_name_is_documented(name):
    assert re.search(rf"`{name}\b", text_of(ROOT / "docs" / "reference" / "python.md"))
