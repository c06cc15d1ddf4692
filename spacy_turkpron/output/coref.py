"""`Doc._.coref`: the links of a Doc in text order, and what is made from them."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, overload
from weakref import WeakKeyDictionary

from spacy.tokens import Doc, Span, Token

from ..record import Linked, Noun, Offsets, offsets_of, read_record
from .links import Chain, Link
from .resolved import MIN_SCORE, resolve_text


class _Index:
    """A record's links and nouns, with its chains numbered in text order. It holds no reference to the Doc."""

    def __init__(self, record: Mapping[str, Any]) -> None:
        self.source = record.get("links")
        links = [Linked(*row) for row in self.source or ()]
        nouns = [Noun(*row) for row in record.get("nouns", ())]
        mentions = [(noun.start, noun.entity) for noun in nouns]
        mentions += [(link.start, entity) for link in links for entity in link.entities]
        sizes = Counter(entity for _, entity in sorted(mentions))
        numbers = {entity: i for i, entity in enumerate(entity for entity in sizes if sizes[entity] > 1)}
        self.links = [link._replace(entities=[numbers[e] for e in link.entities if e in numbers]) for link in links]
        self.nouns = [noun._replace(entity=numbers[noun.entity]) for noun in nouns if noun.entity in numbers]
        self.longest_noun = max((noun.end - noun.start for noun in nouns), default=0)
        self.chains: dict[int, tuple[list[Offsets], list[Linked]]] = defaultdict(lambda: ([], []))
        for noun in self.nouns:
            self.chains[noun.entity][0].append((noun.start, noun.end))
        for link in self.links:
            for entity in link.entities:
                self.chains[entity][1].append(link)


_indexes: WeakKeyDictionary[Doc, _Index] = WeakKeyDictionary()


class Coref(Sequence[Link]):
    def __init__(self, doc: Doc) -> None:
        record, index = read_record(doc), _indexes.get(doc)
        if index is None or index.source is not record.get("links"):
            index = _indexes[doc] = _Index(record)
        self.doc, self._index = doc, index

    def __len__(self) -> int:
        return len(self._index.links)

    @overload
    def __getitem__(self, index: int) -> Link: ...
    @overload
    def __getitem__(self, index: slice) -> list[Link]: ...
    def __getitem__(self, index: int | slice) -> Link | list[Link]:
        if isinstance(index, slice):
            return [Link.from_record(self.doc, linked) for linked in self._index.links[index]]
        return Link.from_record(self.doc, self._index.links[index])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return "\n".join(map(repr, self)) or "no links"

    @cached_property
    def chains(self) -> tuple[Chain, ...]:
        """One for each entity that a pronoun refers to and that is mentioned more than once."""
        return tuple(map(self._chain, range(len(self._index.chains))))

    def links_of(self, place: Token | Span) -> list[Link]:
        """The links whose anaphor is the token, or lies in the span."""
        first, last = (bisect_left(self._index.links, at, key=lambda link: link.start) for at in offsets_of(place))
        return self[first:last]

    def chains_of(self, place: Token | Span) -> list[Chain]:
        """The chains with a mention that overlaps the token or span: nouns, innermost first, and then anaphors."""
        (start, end), nouns = offsets_of(place), self._index.nouns
        first, last = (bisect_left(nouns, (at,)) for at in (start - self._index.longest_noun, end))
        near = sorted(nouns[first:last], key=lambda noun: (noun.end != end, noun.end - noun.start))
        numbers = [noun.entity for noun in near if noun.end > start]
        numbers += [entity for link in self.links_of(place) for entity in link.entities]
        return [self._chain(number) for number in dict.fromkeys(numbers)]

    def resolved_text(self, dropped: bool = False, min_score: float = MIN_SCORE) -> str:
        """The text with third-person pronouns replaced by their antecedents; with `dropped`, the dropped ones too."""
        return resolve_text(self.doc, self, self.chains, dropped=dropped, min_score=min_score)

    def to_spans(self, prefix: str = "coref_clusters") -> None:
        """Write each chain to `doc.spans`, as "coref_clusters_1" and so on. Merging tokens later makes them stale."""
        for key in [key for key in self.doc.spans if key.removeprefix(f"{prefix}_").isdigit() and not key.isdigit()]:
            del self.doc.spans[key]
        for chain in self.chains:
            self.doc.spans[f"{prefix}_{chain.id + 1}"] = list(chain.mentions)

    def _chain(self, number: int) -> Chain:
        return Chain(self.doc, number, *self._index.chains[number])
