"""Candidates: the names before a pronoun, and the resolved pronouns that stand in for names."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from spacy.tokens import Doc

from ...turkish.casing import fold
from ...turkish.pronouns import read_pronoun
from ...turkish.spelling import ZERO_MARKS
from ...turkish.words import Words
from ..clauses import Clauses
from .names import Name
from .pronouns import Pronoun

_COPULA = re.compile(r"y?[dt]i|y?[dt]u|[dt][iu]r|y?m[iu]s|y[iu]m|s[iu]n")


@dataclass(frozen=True)
class Candidate:
    names: tuple[Name, ...]  # several for a group
    end: int  # the token after it
    sentence: int
    quoted: bool
    nominative: bool
    opens_sentence: bool
    is_predicate: bool = False
    before_comma: bool = False
    is_dropped: bool = False

    @property
    def persons(self) -> frozenset[int]:
        return frozenset(name.person for name in self.names)

    @property
    def plural(self) -> bool:
        return len(self.names) > 1 or self.names[0].plural


class Layout(Clauses):
    """Describes candidates by where they stand."""

    def __init__(self, doc: Doc, words: Words, predicates: Iterable[int]) -> None:
        super().__init__(doc, words, predicates)
        self._first_words = {
            number: next((token.i for token in sentence if token.text[0].isalnum() and token.text not in ZERO_MARKS), 0)
            for number, sentence in enumerate(doc.sents)
        }

    def of_names(self, names: tuple[Name, ...]) -> Candidate:
        last = names[-1]
        oblique = set(last.span[-1].morph.get("Case", [])) - {"Nom"}
        is_predicate = bool(_COPULA.match(last.suffix)) or self._word(last.span.end) in ("idi", "imis")
        nominative = last.suffix in ("", "ler", "lar") and not (oblique and last.span[-1].pos_ != "PROPN")
        return self._at(names, names[0].span.start, last.span.end, nominative, is_predicate=is_predicate)

    def of_pronoun(self, pronoun: Pronoun, names: tuple[Name, ...]) -> Candidate:
        place = pronoun.place
        if pronoun.is_dropped:
            dropped = self._at(names, place, place, pronoun.mention.kind == "subject", is_dropped=True)
            return replace(dropped, before_comma=False)
        form = read_pronoun(pronoun.token.text)
        return self._at(names, place, place + 1, form is not None and form.ending in ("", "i"))

    def _at(self, names: tuple[Name, ...], start: int, end: int, nominative: bool, **rest: bool) -> Candidate:
        sentence, quoted = self.sentences[start], self.quotations[start] > 0
        opens_sentence = start <= self._first_words[sentence]
        return Candidate(
            names, end, sentence, quoted, nominative, opens_sentence, before_comma=self._word(end) == ",", **rest
        )

    def _word(self, i: int) -> str:
        return fold(self._doc[i].text) if i < len(self._doc) else ""


def generated_sets(scope: Sequence[Candidate]) -> list[Candidate]:
    """The people of each sentence that has several, as one group."""
    sets = []
    for _, same_sentence in groupby(scope, lambda candidate: candidate.sentence):
        members = list(same_sentence)
        names = {name.person: name for member in members for name in member.names}
        if len(names) > 1:
            ordered = tuple(sorted(names.values(), key=lambda name: name.span.start))
            sets.append(replace(members[-1], names=ordered, opens_sentence=members[0].opens_sentence))
    return sets
