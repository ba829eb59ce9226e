"""The examples in the docs run, and their links lead somewhere."""

import doctest
import json
import re

import pytest

from redpeg.records import read_record, read_rules, read_shots, write_record
from tests.release.pages import PAGES
from tests.support import CLASSIC, ROOT

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```$", page.read_text(encoding="utf-8"), re.M | re.S)


def prose(page):
    return re.sub(r"^```.*?^```$", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)


@each_page
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for language, text in blocks(page):
        if language == "python":
            exec(compile(text, page.name, "exec"), names)
        elif language == "pycon":
            example = doctest.DocTestParser().get_doctest(text, names, page.name, page.name, 0)
            assert doctest.DocTestRunner().run(example, clear_globs=False).failed == 0
            names = example.globs
        elif language == "record":
            assert write_record(read_record(text)) == text
        elif language == "shots":
            assert read_shots(text, CLASSIC)
        elif language == "toml":
            assert read_rules(text) != CLASSIC
        elif language == "json":
            assert json.loads(text)


@each_page
def test_the_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", prose(target), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page():
    readme, *others = PAGES
    assert [page for page in others if f"({page.relative_to(ROOT)})" not in prose(readme)] == []
