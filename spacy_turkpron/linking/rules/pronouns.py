"""The pronouns that the rules resolve, each at the place where it stands or would stand."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spacy.tokens import Doc, Span, Token

from ...record import DROPPED_KINDS, Mention, offsets_of, token_at
from ...turkish.spelling import ZERO_MARKS
from ..agreement import agreement
from ..clauses import MAX_CLAUSE_WORDS, Clauses, is_finite

KINDS = ("personal", "reflexive", *DROPPED_KINDS)


class Pronoun(NamedTuple):
    place: int  # the token that it is, or that it would stand before
    token: Token
    mention: Mention
    plural: bool

    @property
    def is_dropped(self) -> bool:
        return self.mention.kind in DROPPED_KINDS


def in_scope(token: Token, kind: str) -> bool:
    return kind in KINDS and agreement(token, kind).person == 3


def find_pronouns(doc: Doc, mentions: Sequence[Mention], clauses: Clauses) -> list[Pronoun]:
    """In the order of resolution."""
    found = [(token_at(doc, mention.start), mention) for mention in mentions if mention.kind in KINDS]
    places = {mention: clauses.start(token.i) if mention.kind == "subject" else token.i for token, mention in found}
    by_token: dict[int, list[Mention]] = {}
    for token, mention in found:
        by_token.setdefault(token.i, []).append(mention)
    for sentence in doc.sents:
        if marks := [token.i for token in sentence if token.text in ZERO_MARKS]:
            own = [each for token in sentence for each in by_token.get(token.i, ()) if each.kind in DROPPED_KINDS]
            for mention in own:
                del places[mention]
            places.update(_marked(sentence, marks, own))
    pronouns = [
        Pronoun(place, token, mention, agreement(token, mention.kind).plural)
        for mention, place in places.items()
        if in_scope(token := token_at(doc, mention.start), mention.kind)
    ]
    return sorted(pronouns, key=lambda pronoun: (pronoun.place, pronoun.mention.kind != "subject"))


def _marked(sentence: Span, marks: list[int], detected: list[Mention]) -> Iterator[tuple[Mention, int]]:
    """Give each Ø the word whose suffix agrees with it: a detected one if there is one, else the next predicate."""
    doc, free = sentence.doc, {mention[:3] for mention in detected}
    for mark in marks:
        after = doc[mark + 1 : min(mark + MAX_CLAUSE_WORDS, sentence.end)]
        words = [token for token in after if token.text[0].isalpha() and token.text not in ZERO_MARKS]
        options = ((*offsets_of(token), kind) for kind in DROPPED_KINDS for token in words)
        if chosen := next((option for option in options if option in free), None):
            free.remove(chosen)
            yield Mention(*chosen), mark
        elif words:
            yield Mention(*offsets_of(next(filter(is_finite, words), words[-1])), "subject"), mark
