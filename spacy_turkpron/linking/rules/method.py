"""The `rules` and `recency` methods: resolve from left to right."""

from collections import deque
from collections.abc import Mapping, Sequence
from math import exp

from spacy.tokens import Doc

from ...network.predict import PairScores
from ...network.reading import Reading
from ...record import Linked, Mention, Noun, Weighed, offsets_of, token_at
from ..method import Resolution
from .candidates import Candidate, Layout, generated_sets
from .names import find_groups, find_names
from .pronouns import Pronoun, find_pronouns
from .weighing import PUBLISHED_WEIGHTS, constraints, preferences

SENTENCES_BACK = 3
MAX_CANDIDATES = 40  # reached only in sentences that never end


class Rules:
    def __init__(self, *, recency_only: bool, preferences: Mapping[str, float], names: Sequence[str]) -> None:
        if unknown := preferences.keys() - PUBLISHED_WEIGHTS.keys():
            raise ValueError(f"Unknown preference {min(unknown)!r}. The preferences: {', '.join(PUBLISHED_WEIGHTS)}.")
        self._weights = {} if recency_only else {**PUBLISHED_WEIGHTS, **preferences}
        self._names = names

    def score(self, doc: Doc, reading: Reading, mentions: Sequence[Mention]) -> PairScores:
        """Nothing can be scored beforehand, since each link changes the candidates of the next."""
        return PairScores.none()

    def link(self, doc: Doc, reading: Reading, mentions: Sequence[Mention], scores: PairScores) -> Resolution:
        if not reading.words.forms:
            return Resolution([], [])
        predicates = (token_at(doc, mention.start).i for mention in mentions if mention.kind == "subject")
        layout, names = Layout(doc, reading.words, predicates), find_names(doc, self._names)
        named = [*((name,) for name in names), *find_groups(names)]
        ahead = deque(sorted(map(layout.of_names, named), key=lambda candidate: candidate.end))
        scope: deque[Candidate] = deque(maxlen=MAX_CANDIDATES)
        links = []
        for pronoun in find_pronouns(doc, mentions, layout):
            while ahead and ahead[0].end <= pronoun.place:
                scope.append(ahead.popleft())
            while scope and scope[0].sentence < layout.sentences[pronoun.place] - SENTENCES_BACK:
                scope.popleft()
            link, chosen = self._resolve(pronoun, list(scope), layout)
            links.append(link)
            if chosen:
                scope.append(layout.of_pronoun(pronoun, chosen.names))
        linked = {person for link in links for person in link.entities}
        return Resolution(links, [Noun(*offsets_of(name.span), name.person) for name in names if name.person in linked])

    def _resolve(self, pronoun: Pronoun, scope: list[Candidate], layout: Layout) -> tuple[Linked, Candidate | None]:
        (start, end, kind, chance), sentence = pronoun.mention, layout.sentences[pronoun.place]
        # A dropped possessor stands for "kendi" when its sentence has a candidate, and else for "onun".
        fitting = [candidate for candidate in scope if candidate.plural == pronoun.plural]
        reflexive = kind == "reflexive" or (kind == "possessor" and bool(fitting) and fitting[-1].sentence == sentence)
        if pronoun.plural and not fitting:
            scope = sorted([*scope, *generated_sets(scope)], key=lambda candidate: candidate.end)
        removed = constraints(scope, sentence, pronoun.plural, reflexive)
        left = [candidate for candidate, constraint in zip(scope, removed, strict=True) if not constraint]
        won = preferences(left, scope, layout.quotations[pronoun.place] > 0, pronoun.is_dropped)
        weights = [{name: self._weights[name] for name in names if self._weights} for names in won]
        totals = [round(sum(each.values()), 6) for each in weights]
        ranking = sorted(range(len(left)), key=lambda i: (totals[i], i), reverse=True)  # a tie goes to the nearest

        weighed: dict[frozenset[int], Weighed] = {}  # each person's best mention
        for i in ranking:
            weighed.setdefault(left[i].persons, Weighed(_offsets(left[i]), None, weights[i]))
        rivals = [sum(each.preferences.values()) for each in weighed.values()]
        for candidate, constraint in reversed(list(zip(scope, removed, strict=True))):
            weighed.setdefault(candidate.persons, Weighed(_offsets(candidate), constraint, {}))
        if not left:
            return Linked(start, end, kind, 0.0, (), (), list(weighed.values())), None
        best, share = left[ranking[0]], 1 / sum(exp(total - rivals[0]) for total in rivals)
        persons = tuple(name.person for name in best.names)
        return Linked(start, end, kind, chance * share, _offsets(best), persons, list(weighed.values())), best


def _offsets(candidate: Candidate) -> tuple[tuple[int, int], ...]:
    return tuple(offsets_of(name.span) for name in candidate.names)
