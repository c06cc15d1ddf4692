"""What every method does: score pairs of mentions, then link the anaphors."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from spacy.tokens import Doc

from ..network.predict import PairScores
from ..network.reading import Reading
from ..record import Linked, Mention, Noun


class Resolution(NamedTuple):
    links: list[Linked]
    nouns: list[Noun]  # every noun phrase of the entities that the links name


class Method(Protocol):
    """Both steps get a tagged Doc, and its anaphors and candidates in one list, ordered by their ends."""

    def score(self, doc: Doc, reading: Reading, mentions: Sequence[Mention]) -> PairScores: ...

    def link(self, doc: Doc, reading: Reading, mentions: Sequence[Mention], scores: PairScores) -> Resolution: ...
