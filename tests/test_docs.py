"""The Python examples of the README and the docs run, and print what their comments show."""

import re

import pytest

from spacy_turkpron.extras import needs_extra

from .helpers import ROOT

PAGES = [
    path
    for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))
    if "```python\n" in path.read_text("utf-8")
]


def without_scores(line):
    return re.sub(r"\b[01]\.\d\d$", "", " ".join(line.split()))


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_examples(path, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for code in re.findall(r"```python\n(.*?)```", path.read_text("utf-8"), re.S):
        exec(code, names)
        shown = re.findall(r"^# (.*)", code, re.M)
        assert list(map(without_scores, capsys.readouterr().out.splitlines())) == list(map(without_scores, shown))


def test_a_missing_extra_says_what_to_install():
    with pytest.raises(ModuleNotFoundError, match=r"pip install .spacy-turkpron\[accurate\]"), needs_extra("accurate"):
        import not_installed_anywhere  # noqa: F401
