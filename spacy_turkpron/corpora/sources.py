"""The public texts as plain documents, and our labels for them, which are kept as offsets."""

import csv
import html
import json
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from zlib import crc32

from .labels import Labelled, parse_mark, word_starts

# Braces would clash with marks; the control characters are quotation marks of Windows-1252.
_REPLACED = str.maketrans({"{": "(", "}": ")", "\x91": "‘", "\x92": "’", "\x93": "“", "\x94": "”", "\ufeff": None})


def read_sources(folder: Path) -> dict[str, str]:
    """Each document by name, one paragraph a line."""
    documents = {}
    for name, raw in _raw_documents(folder):
        text = unicodedata.normalize("NFC", html.unescape(raw)).translate(_REPLACED)
        documents[name] = "\n".join(" ".join(line.split()) for line in text.splitlines() if line.strip())
    return documents


def _raw_documents(folder: Path) -> Iterator[tuple[str, str]]:
    def files(pattern: str) -> Iterator[tuple[str, str]]:
        return ((path.stem, path.read_text("utf-8-sig")) for path in sorted(folder.glob(pattern)))

    for stem, story in files("bitig/examples/turkish_seyfettin/corpus/*.txt"):
        yield f"bitig/{stem}", re.sub(r"(?m)^:+", "", story).replace("&mdas;", "—")
    for collection in ("sbc", "lida"):
        for stem, page in files(f"{collection}-source/tr/0*.md"):
            yield f"{collection}/{stem[:4]}", re.sub(r"(?m)^#+", "", page.partition("* License:")[0])
    articles: dict[str, list[str]] = {}
    [(_, names)], [(_, sentences)] = files("NTREX/DOCUMENT_IDS.tsv"), files("NTREX/NTREX-128/*.tur.txt")
    for name, sentence in zip(names.split(), sentences.splitlines(), strict=False):
        articles.setdefault(name, []).append(sentence)
    yield from ((f"ntrex/{name}", "\n".join(lines)) for name, lines in articles.items())
    [(_, questions)] = files("xquad/xquad.tr.json")
    for page in json.loads(questions)["data"]:
        yield f"xquad/{page['title']}", "\n".join(paragraph["context"] for paragraph in page["paragraphs"])
    for stem, page in files("rag-wikipedia/data/*.json"):
        yield (
            f"wikipedia/{unicodedata.normalize('NFC', stem)}",
            re.sub(r"=+ (.*?) =+", r"\1", json.loads(page)["content"]),
        )


def read_offsets(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def apply_offsets(row: dict[str, str], documents: dict[str, str]) -> Labelled:
    """A row names a stretch of a document, and gives each mark with the offset at which its word ends."""
    text = documents[row["document"]][int(row["start"]) : int(row["end"])]
    if f"{crc32(text.encode()):08x}" != row["crc32"]:
        raise ValueError(f"The text of {row['document']} is not the one that {row['name']} was labelled on.")
    starts, marks = word_starts(text), (mark.split(":") for mark in row["marks"].split())
    return Labelled(row["name"], text, [parse_mark(starts[int(end)], int(end), label) for end, label in marks])
