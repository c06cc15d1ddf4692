"""The `mlp` and `cnn` methods: classify each pair of a pronoun and an earlier word, and take the best."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc

from ...network.pairs import ANTECEDENT, MEMBER, NAME
from ...network.predict import PairScores
from ...network.reading import Reading
from ...network.storage import SHIPPED
from ...record import OVERT_KINDS, Linked, Mention, Noun, token_at
from ...turkish.casing import fold
from ...turkish.words import Ints
from ..agreement import agreement
from ..method import Resolution
from ..neural import Neural
from .classifier import Classifier
from .features import Features

TOKENS_BACK = 100


class WordPairs(NamedTuple):
    """Each pronoun with every word of each candidate before it."""

    pronouns: Ints  # numbers of mentions
    candidates: Ints
    words: Ints  # character offsets
    features: np.ndarray


def word_pairs(doc: Doc, mentions: Sequence[Mention], pronouns: Sequence[int]) -> WordPairs:
    features = Features(doc)
    firsts = features.starts.searchsorted([mention.start for mention in mentions], "right") - 1
    beyond = features.starts.searchsorted([mention.end for mention in mentions])
    owners = np.full(len(features.starts), -1)
    for i in reversed(range(len(mentions))):  # in nested phrases, a word belongs to the nearest head
        if mentions[i].kind == "noun":
            owners[firsts[i] : beyond[i]] = i
    places = firsts[np.array(pronouns, dtype=np.int64), None] - np.arange(1, TOKENS_BACK + 1)
    held = np.where(places >= 0, owners[places.clip(min=0)], -1)
    numbers = np.broadcast_to(np.array(pronouns, dtype=np.int64)[:, None], places.shape)
    kept = (held >= 0) & (held < numbers)
    rows = features.of_pairs(places[kept], firsts[numbers[kept]])
    return WordPairs(numbers[kept], held[kept], features.starts[places[kept]], rows)


class PairClassifier:
    def __init__(self, name: str) -> None:
        self._name, self._classifier = name, Classifier.read(SHIPPED / f"{name}.bin")

    def __reduce__(self) -> tuple:
        return PairClassifier, (self._name,)

    def score(self, doc: Doc, reading: Reading, mentions: Sequence[Mention]) -> PairScores:
        pairs = word_pairs(doc, mentions, _referring(reading, mentions))
        chances = self._classifier.chances(pairs.features)
        order = np.argsort(-chances, kind="stable")
        best = order[np.unique((pairs.pronouns * len(mentions) + pairs.candidates)[order], return_index=True)[1]]
        return PairScores(pairs.pronouns[best], np.full(len(best), ANTECEDENT), pairs.candidates[best], chances[best])

    def link(self, doc: Doc, reading: Reading, mentions: Sequence[Mention], scores: PairScores) -> Resolution:
        best: dict[int, tuple[float, int]] = {}
        for pronoun, _, candidate, chance in zip(*(array.tolist() for array in scores), strict=True):
            if mentions[candidate].kind == "noun":
                best[pronoun] = max(best.get(pronoun, (0.0, 0)), (chance, candidate))
        links, nouns = [], set()
        for i, (start, end, kind, _) in enumerate(mentions):
            if kind in OVERT_KINDS:
                chance, chosen = (best[i][0], [best[i][1]]) if i in best else (0.0, [])
                if chosen and agreement(token_at(doc, start), kind).plural:
                    chosen = _with_conjuncts(doc, mentions, chosen[0], i)
                nouns |= {Noun(*mentions[noun][:2], noun) for noun in chosen}
                links.append(Linked(start, end, kind, chance, [mentions[noun][:2] for noun in chosen], chosen))
        return Resolution(links, list(nouns))


def _referring(reading: Reading, mentions: Sequence[Mention]) -> list[int]:
    """The overt pronouns that some noun names. The thesis sorted them by hand; here the network does, or the user."""
    scores = Neural().score(None, reading, mentions)
    sure = (scores.mentions == scores.partners) & (scores.chances > 0.5)
    nameless, groups = (set(scores.mentions[sure & (scores.channels == asked)].tolist()) for asked in (NAME, MEMBER))
    doubted = nameless - groups
    return [i for i, each in enumerate(mentions) if each.kind in OVERT_KINDS and (each.chance == 1 or i not in doubted)]


def _with_conjuncts(doc: Doc, mentions: Sequence[Mention], chosen: int, pronoun: int) -> list[int]:
    """A hit on either name of "Ali ve Ayşe" is a hit on both."""

    def joined(left: Mention, right: Mention) -> bool:
        if not 0 < right.start - left.end < 8:
            return False
        return fold(doc[token_at(doc, left.end - 1).i + 1 : token_at(doc, right.start).i].text) in ("ve", "ile")

    near = [i for i in range(max(chosen - 6, 0), min(chosen + 7, pronoun)) if mentions[i].kind == "noun"]
    before = [i for i in near if joined(mentions[i], mentions[chosen])]
    after = [i for i in near if joined(mentions[chosen], mentions[i])]
    return [*before[-1:], chosen, *after[-1:]]
