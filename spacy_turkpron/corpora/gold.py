"""Labelled texts from a path, in either format."""

from collections.abc import Iterator
from pathlib import Path

from .labels import Labelled, parse, parse_lines


def read_gold(source: Path) -> list[Labelled]:
    """In a folder each .txt file is one text. A file on its own holds one text a line. A .conllu file is CorefUD."""
    paths = sorted([*source.glob("*.txt"), *source.glob("*.conllu")]) if source.is_dir() else [source]
    texts = [text for path in paths for text in _read(path, whole=source.is_dir())]
    if not any(text.marks for text in texts):
        raise ValueError(f"{source} holds no labelled text.")
    return texts


def _read(path: Path, whole: bool) -> Iterator[Labelled]:
    try:
        if path.suffix == ".conllu":
            from .corefud import read_corefud

            yield from read_corefud(path)
        elif whole:
            yield parse(path.stem, path.read_text("utf-8-sig"))
        else:
            yield from parse_lines(path.stem, path.read_text("utf-8-sig"))
    except UnicodeDecodeError:
        raise ValueError(f"{path} is not UTF-8 text.") from None
