"""The examples in the docs run, and their links and paths lead somewhere."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
README, CHANGELOG = ROOT / "README.md", ROOT / "CHANGELOG.md"
DOCS = sorted((ROOT / "docs").glob("*.md"))
TEXT = {page: page.read_text(encoding="utf-8") for page in [README, CHANGELOG, *DOCS]}

# A page gives a path from the root, or from within one of these.
SOURCES = [ROOT / folder for folder in ("bench", "deploy", "docs", "examples", "src", "tests", "tools")]
PATH = re.compile(r"[\w.-]+/[\w./-]*|[\w-]+\.(?:css|html|js|md|po|py|svg|toml|ts|txt|yaml)")
NOT_IN_THE_PROJECT = re.compile(
    r"application/json|Europe/London|404\.html|(counter|engine|measure)\.py|(deal|match)-\d.*\.txt"
)


def each_page(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def prose(page):
    return re.sub(r"^```.*?^```", "", TEXT[page], flags=re.M | re.S)


def anchors(page):
    """The ids that GitHub gives to the page's headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """The file and the anchor, which may be empty, of each link within the project."""
    found = re.findall(r"(?:\]\(|src=\")(?!https?:)([^)#\"]*)#?([^)\"]*)", prose(page))
    return [((page.parent / file).resolve() if file else page, anchor) for file, anchor in found]


def exists(path):
    return (ROOT / path).exists() or any(any(folder.rglob(path)) for folder in SOURCES)


@each_page([page for page, text in TEXT.items() if ">>> " in text])
def test_examples_run(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    text = TEXT[page].replace("\n```", "\n\n```")
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, tried > 0) == (0, True)


@pytest.mark.slow
def test_the_sample_review_is_what_the_command_prints():
    [(arguments, shown)] = re.findall(
        r"\$ hearts (review .*?)\n(.*?)```", TEXT[ROOT / "docs/review.md"], re.S
    )
    command = [sys.executable, "-m", "hearts", *arguments.split()]
    printed = subprocess.run(command, cwd=ROOT, check=True, capture_output=True, encoding="utf-8").stdout
    assert re.fullmatch(re.escape(shown).replace("…", ".+"), printed, re.S), printed


def test_the_readme_lists_every_page():
    assert {CHANGELOG, *DOCS} <= {file for file, _ in links(README)}


@each_page(TEXT)
def test_links_lead_to_files_and_headings(page):
    assert [file for file, _ in links(page) if not file.exists()] == []
    assert [
        (file.name, anchor) for file, anchor in links(page) if anchor and anchor not in anchors(file)
    ] == []


@each_page(TEXT)
def test_paths_in_backticks_exist(page):
    paths = filter(PATH.fullmatch, re.findall(r"`([^`]+)`", prose(page)))
    assert [path for path in paths if not NOT_IN_THE_PROJECT.fullmatch(path) and not exists(path)] == []
