"""Links and chains: views of a Doc's record, so they always point at its current tokens."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from spacy.tokens import Doc, Span, Token

from ..record import DROPPED_KINDS, Linked, Offsets, span_at, token_at
from ..turkish.spelling import normalize


class Reason(NamedTuple):
    """How the rules judged one candidate: the constraint that removed it, or the preferences that it won."""

    candidate: tuple[Span, ...]
    removed_by: str | None
    preferences: Mapping[str, float]

    @property
    def total(self) -> float:
        return sum(self.preferences.values())

    def __str__(self) -> str:
        won = " + ".join(f"{name} {weight:.2f}" for name, weight in self.preferences.items()) or "no preference"
        verdict = f"removed by the {self.removed_by} constraint" if self.removed_by else f"{won} = {self.total:.2f}"
        return f"{_joined(self.candidate)}: {verdict}"


@dataclass(frozen=True, repr=False)
class Link:
    anaphor: Token
    kind: str
    antecedents: tuple[Span, ...]
    score: float
    entities: tuple[int, ...] = field(compare=False)  # the `id` of each antecedent's chain
    reasons: tuple[Reason, ...] = field(compare=False)

    @classmethod
    def from_record(cls, doc: Doc, linked: Linked) -> "Link":
        reasons = tuple(Reason(_spans(doc, candidate), removed, won) for candidate, removed, won in linked.weighed)
        anaphor, antecedents = token_at(doc, linked.start), _spans(doc, linked.antecedents)
        return cls(anaphor, linked.kind, antecedents, linked.score, tuple(linked.entities), reasons)

    @property
    def is_dropped(self) -> bool:
        return self.kind in DROPPED_KINDS

    def explain(self) -> str:
        """The link, and for the methods "rules" and "recency" a line on each candidate."""
        return "\n  ".join(map(str, [self, *self.reasons]))

    def __repr__(self) -> str:
        return f"{self.anaphor} ({self.kind}) → {_joined(self.antecedents) or '?'} {self.score:.2f}"


class Chain(Sequence[Span]):
    """One entity, as the sequence of its mentions. A pronoun for a group is in each member's chain."""

    def __init__(self, doc: Doc, number: int, nouns: Sequence[Offsets], links: Sequence[Linked]) -> None:
        self.id = number
        self._doc, self._nouns, self._links = doc, nouns, links

    @cached_property
    def nouns(self) -> tuple[Span, ...]:
        return _spans(self._doc, self._nouns)

    @cached_property
    def links(self) -> tuple[Link, ...]:
        return tuple(Link.from_record(self._doc, linked) for linked in self._links)

    @cached_property
    def mentions(self) -> tuple[Span, ...]:
        """Noun phrases and anaphors, in text order."""
        spans = _spans(self._doc, sorted([*self._nouns, *((link.start, link.end) for link in self._links)]))
        return tuple({(span.start, span.end): span for span in spans}.values())

    @cached_property
    def main(self) -> Span:
        """The fullest name, or else the first description, or else the first pronoun."""
        if self.nouns:
            return max(self.nouns, key=_how_telling)
        first = min(self._links, key=lambda link: link.kind in DROPPED_KINDS)
        return span_at(self._doc, first.start, first.end)

    def __getitem__(self, index):  # type: ignore[no-untyped-def]
        return self.mentions[index]

    def __iter__(self) -> Iterator[Span]:
        return iter(self.mentions)

    def __len__(self) -> int:
        return len(self.mentions)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Chain) and other._doc is self._doc and other.id == self.id

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        shown = [(span.start, span.text) for span in self.nouns]
        shown += [
            (link.anaphor.i, f"Ø {link.anaphor}" if link.is_dropped else link.anaphor.text) for link in self.links
        ]
        return f"{self.main}: {', '.join(text for _, text in sorted(shown))}"


def follows_word(token: Token) -> bool:
    """Whether it stands where no sentence or quotation starts."""
    before = token.nbor(-1).text[-1] if token.i and not token.is_sent_start else "."
    return before.isalnum() or before == ","


def is_name(token: Token) -> bool:
    """By its tag, its apostrophe, or a capital that its place does not explain."""
    return token.pos_ == "PROPN" or "'" in normalize(token.text) or (token.is_title and follows_word(token))


def _how_telling(noun: Span) -> tuple[int, bool]:
    """Its words of a name, up to three, and whether it holds for every speaker, unlike "oğlum"."""
    words = sum(map(is_name, noun)) if is_name(noun[-1]) else 0
    return min(words, 3), noun[-1].morph.get("Person[psor]", []) not in (["1"], ["2"])


def _spans(doc: Doc, offsets: Sequence[Offsets]) -> tuple[Span, ...]:
    return tuple(span_at(doc, start, end) for start, end in offsets)


def _joined(spans: Sequence[Span]) -> str:
    return " + ".join(span.text for span in spans)
