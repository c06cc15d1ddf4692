"""The narrower tasks of the two papers, in which the pronouns are given."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from spacy import Language
from spacy.tokens import Doc

from ..corpora.labels import Labelled, Mark
from ..linking.rules import pronouns
from ..record import Offsets, people, token_at
from .links import Key
from .report import guesses_of, kind_of


class Question(NamedTuple):
    mark: Mark
    kind: str
    phrases: list[Offsets]  # the noun phrases of its referent that stand before it


def backward_questions(labelled: Labelled, doc: Doc) -> Iterator[Question]:
    """The pronouns with an earlier noun. Our labels give a noun's head; the Doc's candidates widen it to a phrase."""
    starts = {span.end_char: span.start_char for span in doc._.candidates}
    nouns: list[Mark] = []
    for mark in labelled.marks:
        if not mark.role:
            nouns.append(mark)
        elif mark.entity:
            earlier = [noun for noun in nouns if noun.entity <= mark.entity and noun.end <= mark.start]
            if frozenset().union(*(noun.entity for noun in earlier)) == mark.entity:
                phrases = [(starts.get(noun.end, noun.start), noun.end) for noun in earlier]
                yield Question(mark, kind_of(labelled.text, mark.role, mark.start, mark.end), phrases)


def kucuk_yondem_questions(labelled: Labelled, doc: Doc) -> list[Question]:
    """Third-person personal and reflexive pronouns and dropped subjects, for people who were named before them."""
    named = people(doc)
    names = [mark for mark in labelled.marks if not mark.role and token_at(doc, mark.start).i in named]
    return [
        question
        for question in backward_questions(labelled, doc)
        if question.kind != "possessor"
        and pronouns.in_scope(token_at(doc, question.mark.start), question.kind)
        and question.mark.entity <= {each for name in names if name.end <= question.mark.start for each in name.entity}
    ]


def taze_questions(labelled: Labelled, doc: Doc) -> list[Question]:
    """Overt pronouns that point back."""
    return [question for question in backward_questions(labelled, doc) if question.mark.role == "o"]


def names_the_entity(key: Key, question: Question, antecedents: list[Offsets]) -> bool:
    return key.entity_of(antecedents) == question.mark.entity


def hits_a_phrase(key: Key, question: Question, antecedents: list[Offsets]) -> bool:
    """As in the thesis, any word of the antecedent is a hit."""
    hit = any(start < end <= stop for _, end in antecedents for start, stop in question.phrases)
    return hit or names_the_entity(key, question, antecedents)


class Scope(NamedTuple):
    questions: Callable[[Labelled, Doc], list[Question]]
    is_right: Callable[[Key, Question, list[Offsets]], bool]

    def tally(self, nlp: Language, labelled: Labelled, questions: list[Question]) -> Counter[str]:
        if not questions:
            return Counter()
        doc, key = nlp.make_doc(labelled.text), Key(labelled)
        tokens = [token_at(doc, question.mark.start) for question in questions]
        doc._.anaphors = [(token, question.kind) for token, question in zip(tokens, questions, strict=True)]
        answers = {(guess.start, guess.kind): list(guess.antecedents) for guess in guesses_of(nlp(doc))}
        counts = Counter(identified=len(questions))
        for token, question in zip(tokens, questions, strict=True):
            if antecedents := answers.get((token.idx, question.kind)):
                counts.update(attempted=1, right=self.is_right(key, question, antecedents))
        return counts


SCOPES = {
    "Küçük and Yöndem": Scope(kucuk_yondem_questions, names_the_entity),
    "Taze": Scope(taze_questions, hits_a_phrase),
}
