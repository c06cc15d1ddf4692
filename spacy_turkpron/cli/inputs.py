"""Documents from files, folders and standard input. What cannot be read is named, and the rest goes on."""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, TextIO

SUFFIXES = (".txt", ".jsonl")
STANDARD_INPUT = Path("-")
_UNDECODED = re.compile("[\0\udc80-\udcff]")


class Document(NamedTuple):
    source: str
    fields: dict[str, Any]  # "text", and whatever else its JSON line held


class Problem(NamedTuple):
    source: str
    message: str

    def __str__(self) -> str:
        return f"{self.source}: {self.message}"


class Reader(NamedTuple):
    encoding: str
    jsonl: bool  # for every input, whatever its name
    max_length: int

    def read(self, paths: Iterable[Path]) -> Iterator[Document | Problem]:
        for path in paths:
            is_stdin = path == STANDARD_INPUT
            source = "standard input" if is_stdin else str(path)
            if path.is_dir():
                yield Problem(source, f"the folder holds no {' or '.join(SUFFIXES)} file")
                continue
            try:
                target = sys.stdin.fileno() if is_stdin else path
                with open(
                    target, encoding=self.encoding, errors="surrogateescape", newline="\n", closefd=not is_stdin
                ) as file:
                    if self.jsonl or path.suffix.lower() == ".jsonl":
                        yield from self._lines(source, file)
                    else:
                        text = file.read(self.max_length + 1)
                        yield self._undecoded(source, text) or self._document(source, {"text": text})
            except OSError as error:
                yield Problem(source, error.strerror or str(error))
            except UnicodeError:
                yield self._wrong_encoding(source)

    def _lines(self, name: str, file: TextIO) -> Iterator[Document | Problem]:
        for number, line in enumerate(file, 1):
            source, line = f"{name}, line {number}", line.lstrip("\ufeff")
            try:
                if line.strip():
                    yield self._undecoded(source, line) or self._document(source, json.loads(line))
            except (ValueError, RecursionError) as error:
                yield Problem(source, f"not valid JSON ({getattr(error, 'msg', error)})")

    def _document(self, source: str, fields: Any) -> Document | Problem:
        if not isinstance(fields, dict) or not isinstance(fields.get("text"), str):
            return Problem(source, 'expected an object with a string under "text"')
        if len(fields["text"]) > self.max_length:
            return Problem(source, f"longer than {self.max_length:,} characters. Split it, or raise --max-length")
        return Document(source, fields)

    def _undecoded(self, source: str, text: str) -> Problem | None:
        return self._wrong_encoding(source) if _UNDECODED.search(text) else None

    def _wrong_encoding(self, source: str) -> Problem:
        advice = "Name its encoding with --encoding, such as --encoding windows-1254 or --encoding utf-16"
        return Problem(source, f"not {self.encoding} text. {advice}")


def expand(paths: list[Path]) -> list[Path]:
    """Each folder gives way to the text files at any depth in it; one without any stays, to be reported."""
    found = []
    for path in paths or [STANDARD_INPUT]:
        inside = sorted(path.rglob("*")) if path.is_dir() else []
        visible = (each for each in inside if not any(part[0] == "." for part in each.relative_to(path).parts))
        found += [each for each in visible if each.suffix.lower() in SUFFIXES and not each.is_dir()] or [path]
    return found
