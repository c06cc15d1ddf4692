"""The `fast` and `accurate` methods: the network scores pairs, and anaphors are linked to entities."""

from collections.abc import Sequence

from spacy.tokens import Doc

from ..network.predict import PairScores, predict_pairs
from ..network.reading import Reading
from ..network.word_heads import MAX_PHRASE_WORDS
from ..record import Linked, Mention, Noun, Offsets
from ..turkish.words import Words
from .entities import Entities
from .mentions import locate
from .method import Resolution

ODDS_FACTOR, ODDS_POWER = 1.1, 0.7  # chosen on data/dev and the held-out part of the corpus


class Neural:
    def score(self, doc: Doc | None, reading: Reading, mentions: Sequence[Mention]) -> PairScores:
        return predict_pairs(*reading, locate(reading.words, mentions))

    def link(self, doc: Doc | None, reading: Reading, mentions: Sequence[Mention], scores: PairScores) -> Resolution:
        located = locate(reading.words, mentions)
        entities = Entities(reading.words, located, scores)
        choices, heads = list(entities.choose()), located.words.tolist()
        phrases: dict[int, Offsets] = {}
        nouns = []
        for entity in {entity for choice in choices if choice.antecedents for entity in choice.entities}:
            own = _whole_phrases(reading.words, mentions, heads, entities.nouns[entity])
            nouns += [Noun(*phrase, entity) for phrase in set(own.values())]
            phrases |= own
        links = []
        for choice in choices:
            start, end, kind, chance = mentions[choice.anaphor]
            members = sorted(zip((phrases[noun] for noun in choice.antecedents), choice.entities, strict=False))
            antecedents = tuple(phrase for phrase, _ in members)
            numbers = tuple(entity for _, entity in members) or choice.entities
            links.append(Linked(start, end, kind, _calibrated(chance * choice.score), antecedents, numbers))
        return Resolution(links, nouns)


def _calibrated(chance: float) -> float:
    """The network is surer than it should be on text that it was not trained on."""
    right, wrong = ODDS_FACTOR * chance**ODDS_POWER, max(1 - chance, 0.0) ** ODDS_POWER
    return right / (right + wrong)


def _whole_phrases(words: Words, mentions: Sequence[Mention], heads: list[int], nouns: list[int]) -> dict[int, Offsets]:
    """The phrase of each of an entity's nouns. The words of a name and its titles make one phrase."""
    runs: list[list[int]] = []
    for noun in nouns:
        last = heads[runs[-1][-1]] if runs else -2
        follows = heads[noun] == last + 1 and not words.opens_paragraph[last + 1] and "'" not in words.forms[last]
        is_name = words.forms[heads[noun]][0].isupper() and words.forms[last][0].isupper() if follows else False
        if follows and (is_name or mentions[noun].start <= words.starts[last]):
            runs[-1].append(noun)
        else:
            runs.append([noun])
    phrases: dict[int, Offsets] = {}
    for run in runs:
        start, end = min(mentions[noun].start for noun in run), mentions[run[-1]].end
        earliest = int(words.starts[max(heads[run[-1]] - MAX_PHRASE_WORDS + 1, 0)])
        phrases |= dict.fromkeys(run, (max(start, earliest), end))
    return phrases
