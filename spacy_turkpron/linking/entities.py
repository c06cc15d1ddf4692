"""Gather mentions into entities, and choose an entity for each anaphor.

An entity is known by its first mention. A noun belongs to one entity. An anaphor keeps a
belief over several and hands it on to the anaphors after it, so one doubtful link does
not decide a whole chain.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from math import prod
from typing import NamedTuple

from ..network.pairs import ANTECEDENT, BACK, MEMBER, NAME, Mentions
from ..network.predict import NEGLIGIBLE, PairScores
from ..network.word_heads import NOUN, OVERT, POSSESSOR, SUBJECT
from ..turkish.pronouns import read_pronoun
from ..turkish.words import Words
from .nouns import NounPlacer

NAME_WEIGHT = 0.5  # of the nouns that an anaphor picks itself, against those that its chain leads to
LEAST_CHANCE = 0.32
FURTHER_MEMBER = 0.65  # the least chance of a group's third member
DISJOINT = 0.9  # how surely a dropped pronoun and its rival are two entities

_SIZES = {"iki": 2, "ucu": 3, "dordu": 4}
_COUNTED = re.compile(rf"({'|'.join(_SIZES)})(?:si|[mn][iu]z|n[^c]|$)")  # ikisi, üçümüz; not üçüncü

Belief = dict[int, float]


class Choice(NamedTuple):
    anaphor: int
    entities: tuple[int, ...]  # one, or the members of a group
    antecedents: tuple[int, ...]  # a noun for each entity, or none at all
    score: float


class Entities:
    def __init__(self, words: Words, mentions: Mentions, scores: PairScores) -> None:
        self._is_noun: list[bool] = (mentions.slots == NOUN).tolist()
        own = (scores.channels == MEMBER) & (scores.partners == scores.mentions)
        self._groups = dict(zip(scores.mentions[own].tolist(), scores.chances[own].tolist(), strict=True))
        self._pairs: dict[tuple[int, int], list[tuple[int, float]]] = defaultdict(list)
        for mention, channel, partner, chance in zip(*(array.tolist() for array in scores), strict=True):
            if channel != MEMBER:
                self._pairs[mention, channel].append((partner, chance))
            elif partner != mention and not self._is_group(partner):  # the odds of a member's mentions add up
                self._pairs[mention, channel].append((partner, chance / max(1 - chance, 1e-6)))
        self._beliefs: list[Belief] = []
        self.nouns: dict[int, list[int]] = {}
        self._rivals = _rivals(words, mentions)
        heads = ((mention, words.keys[mentions.words[mention]]) for mention in self._groups)
        self._sizes = {mention: _SIZES[found[1]] for mention, key in heads if (found := _COUNTED.match(key))}
        self._gather(words, mentions)

    def _is_group(self, mention: int) -> bool:
        """Its score as a member means nothing: the scorer learns only those of single members."""
        return self._groups.get(mention, 0.0) > 0.5

    def _partners(self, mention: int, channel: int) -> list[tuple[int, float]]:
        return self._pairs.get((mention, channel), [])

    def _pool(self, mention: int, channel: int) -> Belief:
        """What the mention's partners stand for. The mention itself stands for a new entity."""
        pooled: Belief = defaultdict(float)
        for partner, value in self._partners(mention, channel):
            for entity, chance in ({mention: 1.0} if partner == mention else self._beliefs[partner]).items():
                if value * chance > NEGLIGIBLE:
                    pooled[entity] += value * chance
        return pooled or {mention: 0.0}

    def _gather(self, words: Words, mentions: Mentions) -> None:
        placer = NounPlacer(words)
        for mention, word in enumerate(mentions.words.tolist()):
            belief = self._pool(mention, ANTECEDENT)
            if self._is_noun[mention]:
                proposed = max(belief, key=belief.__getitem__)
                entity = placer.place(word, proposed, belief[proposed], new=mention)
                belief = {entity: 1.0}
                self.nouns.setdefault(entity, []).append(mention)
            self._beliefs.append(belief)

    def choose(self) -> Iterator[Choice]:
        """One choice for each anaphor, in text order."""
        members: dict[int, Belief] = {}
        for anaphor in (mention for mention, is_noun in enumerate(self._is_noun) if not is_noun):
            belief = self._beliefs[anaphor] = self._reconsider(anaphor)
            best = max(belief, key=belief.__getitem__)
            unnamed = sum(chance for entity, chance in belief.items() if entity not in self.nouns)
            options: list[tuple[tuple[int, ...], float]]
            options = [((entity,), chance) for entity, chance in belief.items() if entity in self.nouns]
            if anaphor in self._groups:
                members[anaphor] = self._members(anaphor, members)
                group, chance = self._likeliest_group(anaphor, members[anaphor])
                options.append((group, chance))
                if group and all(entity in self.nouns for entity in group):  # no one noun names it, but several do
                    unnamed *= 1 - self._groups[anaphor]
            entities, chance = max(options, key=lambda option: option[1], default=((), 0.0))
            if chance >= max(LEAST_CHANCE, unnamed / 2) and all(entity in self.nouns for entity in entities):
                yield Choice(anaphor, entities, tuple(self._noun(anaphor, entity) for entity in entities), chance)
            else:
                yield Choice(anaphor, (anaphor if best in self.nouns else best,), (), unnamed)

    def _reconsider(self, anaphor: int) -> Belief:
        """Now that all nouns have their entity, weigh the anaphor's chain against the nouns that it picks."""
        chain, named = self._pool(anaphor, ANTECEDENT), dict(self._pool(anaphor, NAME))
        nameless = named.pop(anaphor, 0.0)
        unseen = {entity: chance for entity, chance in chain.items() if not self._has_noun_near(entity, anaphor)}
        unseen[anaphor] = unseen.get(anaphor, 0.0) + 0.05
        belief = defaultdict(float, {entity: (1 - NAME_WEIGHT) * chance for entity, chance in chain.items()})
        for entity, chance in named.items():
            belief[entity] += NAME_WEIGHT * chance
        for entity, chance in unseen.items():
            belief[entity] += NAME_WEIGHT * nameless * chance / sum(unseen.values())
        possible = self._without_rival(anaphor, belief)
        total = max(sum(possible.values()), NEGLIGIBLE)
        return {entity: chance / total for entity, chance in possible.items()}

    def _without_rival(self, anaphor: int, belief: Belief) -> Belief:
        taken = self._beliefs[self._rivals[anaphor]] if anaphor in self._rivals else {}
        return {entity: chance * (1 - DISJOINT * taken.get(entity, 0.0)) for entity, chance in belief.items()}

    def _has_noun_near(self, entity: int, anaphor: int) -> bool:
        return entity in self.nouns and abs(self._nearest_noun(entity, anaphor) - anaphor) < BACK / 3

    def _nearest_noun(self, entity: int, anaphor: int) -> int:
        """The entity's last noun before the anaphor, or else its first."""
        nouns = self.nouns[entity]
        return nouns[max(bisect_left(nouns, anaphor) - 1, 0)]

    def _noun(self, anaphor: int, entity: int) -> int:
        for channel in (NAME, MEMBER):
            for partner, value in sorted(self._partners(anaphor, channel), key=lambda pair: -pair[1]):
                if value > 0.02 and self._is_noun[partner] and entity in self._beliefs[partner]:
                    return partner
        return self._nearest_noun(entity, anaphor)

    def _members(self, anaphor: int, earlier: dict[int, Belief]) -> Belief:
        """The chance that each entity is in the anaphor's group, averaged with what its antecedents found."""
        total = defaultdict(float, {entity: odds / (1 + odds) for entity, odds in self._pool(anaphor, MEMBER).items()})
        weight = 1.0
        for partner, chance in self._partners(anaphor, ANTECEDENT):
            if partner in earlier:
                weight += chance
                for entity, share in earlier[partner].items():
                    total[entity] += chance * share
        singles = (entity for entity in total if entity in self.nouns or not self._is_group(entity))
        shares = {entity: total[entity] / weight for entity in singles if total[entity] > 0.02}
        return self._without_rival(anaphor, shares)

    def _likeliest_group(self, anaphor: int, members: Belief) -> tuple[tuple[int, ...], float]:
        ranked = sorted(members, key=members.__getitem__, reverse=True)
        size = self._sizes.get(anaphor) or max(2, sum(chance > FURTHER_MEMBER for chance in members.values()))
        chosen = ranked[:size]
        if len(chosen) < 2:
            return (), 0.0
        chance = prod(members[entity] if entity in chosen else 1 - members[entity] for entity in ranked)
        return tuple(sorted(chosen)), self._groups[anaphor] * chance**0.5


def _rivals(words: Words, mentions: Mentions) -> dict[int, int]:
    """For a dropped pronoun, a mention that must be someone else.

    A subject is not the object pronoun just before it ("onu gördü"), and nobody is their own "annesi".
    """
    rivals, pronoun, place, noun = {}, None, 0, (-1, -1)
    for mention, (word, slot) in enumerate(zip(mentions.words.tolist(), mentions.slots.tolist(), strict=True)):
        if slot == NOUN:
            noun = word, mention
        elif slot == POSSESSOR and noun[0] == word:
            rivals[mention] = noun[1]
        elif slot == OVERT and (form := read_pronoun(words.forms[word])) and form.kind == "personal" and form.ending:
            pronoun, place = mention, word
        elif slot == SUBJECT and pronoun is not None:
            if 0 < word - place <= 5 and all(key.isalpha() and key != "ve" for key in words.keys[place:word]):
                rivals[mention] = pronoun
            pronoun = None
    return rivals
