"""Every link in the docs leads somewhere."""

import re
from pathlib import Path
from urllib.parse import unquote

import pytest

ROOT = Path(__file__).parent.parent
PATTERNS = ["README*.md", "docs/**/*.md", "lessons/*/README*.md", "final/README*.md"]
PAGES = sorted(path for pattern in PATTERNS for path in ROOT.glob(pattern))
each_page = pytest.mark.parametrize(
    "page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix()
)


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text(encoding="utf-8"))


def links(page):
    found = re.findall(r'(?:\]\(|src=")([^)"\s]+)', prose(page))
    return [unquote(link) for link in found if not link.startswith("https://")]


def anchors(page):
    """The names that a code host gives to a page's headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return [re.sub(r"[^\w\- ]", "", h.lower()).replace(" ", "-") for h in headings]


@each_page
def test_links_lead_to_files_and_headings(page):
    for link in links(page):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page_of_the_manual():
    manual = {f"docs/{page.name}" for page in ROOT.glob("docs/*.md")}
    assert manual <= set(links(ROOT / "README.md"))


def test_no_page_for_learners_leads_to_a_benchmark():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    rows = readme[readme.index("| Everyone |") : readme.index("| Teachers |")]
    pages = [ROOT / link for link in re.findall(r"\((docs/.*?)\)", rows)]
    assert len(pages) > 5
    for pattern in "lessons/*/README.md", "final/README.md", "notebooks/*.ipynb":
        pages += ROOT.glob(pattern)
    benchmark = re.compile(r"figures\.md|course\.py bench|`bench ")
    assert [p.name for p in pages if benchmark.search(p.read_text("utf-8"))] == []
