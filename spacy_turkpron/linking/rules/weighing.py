"""The three constraints and the eight preferences."""

from collections import Counter
from collections.abc import Sequence

from .candidates import Candidate

PUBLISHED_WEIGHTS = {
    "quotation": 2.20,
    "recency": 2.15,
    "nominative": 1.85,
    "first_phrase": 1.40,
    "predicate": 1.20,
    "repetition": 1.20,
    "punctuation": 1.15,
    "zero_antecedent": 1.05,
}


def constraints(scope: Sequence[Candidate], sentence: int, plural: bool, reflexive: bool) -> list[str | None]:
    """The constraint that removes each candidate, if one does. The nearest candidate comes last."""
    removed: list[str | None] = [None if candidate.plural == plural else "number" for candidate in scope]
    left = [i for i, constraint in enumerate(removed) if constraint is None]
    if reflexive:
        for i in left[:-1]:
            removed[i] = "reflexive"
    else:
        present = {person for candidate in scope if candidate.sentence == sentence for person in candidate.persons}
        for i in left:
            removed[i] = "personal" if scope[i].persons & present else None
    return removed


def preferences(left: Sequence[Candidate], scope: Sequence[Candidate], quoted: bool, dropped: bool) -> list[list[str]]:
    """The preferences that each of the candidates `left` wins, for a pronoun that is or is not quoted and dropped."""
    nearest = max((candidate.sentence for candidate in left), default=0)
    counts = Counter(candidate.persons for candidate in scope)
    behind_dropped = {candidate.persons for candidate in scope if candidate.is_dropped}
    tests = (
        {
            "quotation": candidate.quoted == quoted,
            "recency": candidate.sentence == nearest,
            "nominative": candidate.nominative,
            "first_phrase": candidate.opens_sentence,
            "predicate": candidate.is_predicate,
            "repetition": counts[candidate.persons] > 1,
            "punctuation": candidate.before_comma,
            "zero_antecedent": dropped and candidate.persons in behind_dropped,
        }
        for candidate in left
    )
    return [[name for name, holds in test.items() if holds] for test in tests]
