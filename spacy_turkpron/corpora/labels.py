"""Texts labelled in the inline scheme that corpus/README.md describes."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from ..turkish.spelling import WORD

_BRACES = re.compile(r"\{([^{}]*)\}")
_MARK = re.compile(r"([osp]?)(\d+(?:\+\d+)*)|\?")


class Mark(NamedTuple):
    start: int  # character offsets of the marked word
    end: int
    role: str  # "" a noun, "o" an overt pronoun, "s" a dropped subject, "p" a dropped possessor, "?" doubtful
    entity: frozenset[int]  # several numbers for a group, none for what no noun phrase could name

    def __str__(self) -> str:
        return self.role if self.role == "?" else self.role + ("+".join(map(str, sorted(self.entity))) or "0")


class Labelled(NamedTuple):
    name: str  # the part before the first hyphen is the genre
    text: str
    marks: list[Mark]

    def inline(self) -> str:
        parts, done = [], 0
        for end, marks in groupby(sorted(self.marks, key=lambda mark: mark.end), lambda mark: mark.end):
            parts.append(f"{self.text[done:end]}{{{','.join(map(str, marks))}}}")
            done = end
        return "".join(parts) + self.text[done:]


def parse_mark(start: int, end: int, label: str) -> Mark:
    if not (found := _MARK.fullmatch(label)):
        raise ValueError(f"{{{label}}} is not a mark")
    if label == "?":
        return Mark(start, end, "?", frozenset())
    return Mark(start, end, found[1], frozenset(map(int, found[2].split("+"))) - {0})


def word_starts(text: str) -> dict[int, int]:
    """Where the word begins that ends at each offset."""
    starts = {word.end(): word.start() for word in re.finditer(r"\w+(?:['’]\w+)*", text)}
    return starts | {word.end(): word.start() for word in WORD.finditer(text) if word[0][0].isalnum()}


def parse(name: str, inline: str) -> Labelled:
    parts = _BRACES.split(inline)
    text = "".join(parts[::2])
    words = word_starts(text)
    marks, end = [], 0
    for before, labels in zip(parts[::2], parts[1::2], strict=False):
        end += len(before)
        try:
            if end not in words:
                raise ValueError(f"{{{labels}}} does not follow a whole word")
            marks += [parse_mark(words[end], end, label) for label in labels.replace(" ", "").split(",")]
        except ValueError as error:
            raise ValueError(f"{name}: {error}, after {text[max(0, end - 30) : end]!r}") from None
    return Labelled(name, text, marks)


def parse_lines(group: str, lines: str) -> Iterator[Labelled]:
    """One text a line. A line that starts with ## names the group of those under it; other # lines are comments."""
    for number, line in enumerate(lines.splitlines(), 1):
        if line.startswith("## "):
            group = line[3:]
        elif line.strip() and not line.startswith("#"):
            yield parse(f"{group}-{number}", line.replace("\\n", "\n"))
