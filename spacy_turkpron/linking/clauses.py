"""Clauses, as far as tags and punctuation show them."""

from collections.abc import Iterable

from spacy.tokens import Doc, Token

from ..turkish.words import Words

MAX_CLAUSE_WORDS = 60


def is_finite(token: Token) -> bool:
    return "Fin" in token.morph.get("VerbForm", [])


class Clauses:
    def __init__(self, doc: Doc, words: Words, predicates: Iterable[int]) -> None:
        """`predicates` are tokens that are known to be finite, whatever their tags."""
        self._doc = doc
        self._predicates = {*predicates, *(token.i for token in doc if is_finite(token))}
        places = words.ends.searchsorted(doc.to_array("IDX").astype(int), "right").clip(max=len(words) - 1)
        self.quotations: list[int] = words.quotations[places].tolist()
        self.sentences = [number for number, sentence in enumerate(doc.sents) for _ in sentence]

    def _together(self, first: int, second: int) -> bool:
        return self.sentences[first] == self.sentences[second] and self.quotations[first] == self.quotations[second]

    def start(self, token: int) -> int:
        """Where the token's clause begins: after the last predicate, quotation or sentence before it."""
        start, limit = token, max(token - MAX_CLAUSE_WORDS, 0)
        while start > limit and start - 1 not in self._predicates and self._together(start - 1, token):
            start -= 1
        return start

    def predicate(self, token: int) -> int | None:
        """The first predicate from this token on, in its sentence and on its level of quotation."""
        ahead = range(token, min(token + MAX_CLAUSE_WORDS, len(self._doc)))
        return next((i for i in ahead if i in self._predicates and self._together(token, i)), None)
