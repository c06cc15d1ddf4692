"""One document in each output format."""

import json
from dataclasses import dataclass
from functools import cache
from html import escape
from threading import Lock

from spacy import Language
from spacy.tokens import Doc

from ..output.links import Link
from ..output.render import PAGE_END, PAGE_START, render
from ..pipeline.assemble import load
from ..record import offsets_of
from .inputs import Document, Problem

FORMATS = ("text", "jsonl", "resolved", "html", "conllu")

_memory_zone = Lock()  # a vocabulary has one zone, and a cluster's worker may have several threads


@dataclass(frozen=True)
class Job:
    """How to resolve and write documents. It can be sent to another process, which loads the model once."""

    method: str
    weights: str | None
    encoder: str | None
    format: str
    dropped: bool
    min_score: float
    style: str
    headings: bool  # name each document, in the formats that people read

    def pipeline(self) -> Language:
        return _pipeline(self.method, self.weights, self.encoder)

    def frame(self) -> tuple[bytes, bytes]:
        """What comes before and after all documents."""
        return (PAGE_START.encode(), PAGE_END.encode()) if self.format == "html" else (b"", b"")

    def __call__(self, number: int, document: Document | Problem) -> bytes | Problem:
        if isinstance(document, Problem):
            return document
        try:
            with _memory_zone, (nlp := self.pipeline()).memory_zone():
                return self._formatted(nlp(document.fields["text"]), number, document).encode()
        except UnicodeEncodeError:
            return Problem(document.source, "holds half of a surrogate pair, which is no character")

    def _formatted(self, doc: Doc, number: int, document: Document) -> str:
        source = document.source.encode(errors="replace").decode()
        if self.format == "jsonl":
            return json.dumps({**document.fields, "links": list(map(_as_json, doc._.coref))}, ensure_ascii=False) + "\n"
        if self.format == "resolved":
            text = doc._.coref.resolved_text(self.dropped, self.min_score)
            return text if text.endswith("\n") else text + "\n"
        if self.format == "html":
            return f"<h2>{escape(source)}</h2>\n" * self.headings + render(doc, self.style)
        if self.format == "conllu":
            from ..output.corefud import to_conllu

            return to_conllu(doc, f"d{number}")
        return f"# {source}\n" * self.headings + "".join(map(_as_line, doc._.coref))


@cache
def _pipeline(method: str, weights: str | None, encoder: str | None) -> Language:
    nlp = load(method, weights=weights, encoder=encoder)
    nlp.select_pipes(enable="turkpron_resolver")  # it does all stages, and stores less
    nlp.max_length = 2**30  # the reader has the limit
    nlp("")  # loads the user's weights, or says what is wrong with them
    return nlp


def _as_json(link: Link) -> dict:
    start, end = offsets_of(link.anaphor)
    antecedents = [offsets_of(span) for span in link.antecedents]
    return {"start": start, "end": end, "kind": link.kind, "score": round(link.score, 3), "antecedents": antecedents}


def _as_line(link: Link) -> str:
    names = " + ".join(span.text for span in link.antecedents) or "-"
    columns = (str(link.anaphor.idx), link.anaphor.text, link.kind, names, f"{link.score:.2f}")
    return "\t".join(" ".join(column.split()) for column in columns) + "\n"
