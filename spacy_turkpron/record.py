"""What the components find, kept in a Doc as plain values by character offset.

Plain values survive every kind of serialization, and offsets survive a merge or split of tokens.
"""

from collections.abc import Mapping, Sequence
from hashlib import blake2b
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from spacy.tokens import Doc, Span, Token

from .formats import FORMAT, check_format

KEY: Any = ("._.", "turkpron", None, None)
OVERT_KINDS = ("personal", "reflexive", "reciprocal", "demonstrative", "locative")
DROPPED_KINDS = ("subject", "possessor")
PERSON_LABELS = ("PER", "PERSON")

Offsets = tuple[int, int]

_checksums: WeakKeyDictionary[Doc, str] = WeakKeyDictionary()


class Mention(NamedTuple):
    """An anaphor's word, or a noun phrase up to its head."""

    start: int
    end: int
    kind: str = "noun"  # or one of the anaphors' kinds
    chance: float = 1.0  # that an anaphor is one


class Weighed(NamedTuple):
    """How the rules judged one candidate."""

    candidate: Sequence[Offsets]  # several for a group
    removed_by: str | None
    preferences: Mapping[str, float]


class Linked(NamedTuple):
    start: int
    end: int
    kind: str
    score: float
    antecedents: Sequence[Offsets]
    entities: Sequence[int]  # any numbers: one for each antecedent, or one for a referent that no noun names
    weighed: Sequence[Weighed] = ()


class Noun(NamedTuple):
    start: int
    end: int
    entity: int


def read_record(doc: Doc) -> Mapping[str, Any]:
    """Empty unless it was written for this very text: user data can be copied to another Doc."""
    record = doc.user_data.get(KEY)
    if record is None:
        return {}
    check_format(record["format"], "This Doc")
    return record if record["checksum"] == _checksum(doc) else {}


def write_record(doc: Doc, **values: Any) -> None:
    """Set values, or remove them with None."""
    record = {**read_record(doc), **values, "format": FORMAT, "checksum": _checksum(doc)}
    doc.user_data[KEY] = {name: _plain(value) for name, value in record.items() if value is not None}


def span_at(doc: Doc, start: int, end: int) -> Span:
    return doc.char_span(start, end, alignment_mode="expand")  # type: ignore[return-value]


def token_at(doc: Doc, start: int) -> Token:
    return span_at(doc, start, start + 1)[0]


def offsets_of(place: Token | Span) -> Offsets:
    return (place.idx, place.idx + len(place)) if isinstance(place, Token) else (place.start_char, place.end_char)


def subjects(doc: Doc) -> set[int]:
    """The tokens that head a subject, by the Doc's parse or else by the tagger."""
    if doc.has_annotation("DEP"):
        return {token.i for token in doc if token.dep_.startswith("nsubj")}
    return {token_at(doc, start).i for start in read_record(doc).get("subjects", ())}


def people(doc: Doc) -> set[int]:
    """The tokens in names of people, by the tagger and by the Doc's entities."""
    named = {token.i for entity in doc.ents if entity.label_ in PERSON_LABELS for token in entity}
    return named | {token_at(doc, start).i for start in read_record(doc).get("people", ())}


def _checksum(doc: Doc) -> str:
    if doc not in _checksums:
        _checksums[doc] = blake2b(doc.text.encode(errors="replace"), digest_size=8).hexdigest()
    return _checksums[doc]


def _plain(value: Any) -> Any:
    """Named tuples as bare ones, so that a pickled Doc names no class of this package."""
    return tuple(map(_plain, value)) if isinstance(value, list) or hasattr(value, "_fields") else value
