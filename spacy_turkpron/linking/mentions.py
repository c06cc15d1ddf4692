"""The anaphors and candidates that the network finds in a text."""

from collections.abc import Iterable, Sequence

import numpy as np

from ..network.pairs import Mentions
from ..network.predict import THRESHOLDS, predict_phrase_starts, predict_slots
from ..network.reading import Reading
from ..network.word_heads import NOUN, OVERT, POSSESSOR, SUBJECT
from ..record import Mention
from ..turkish.pronouns import read_pronoun
from ..turkish.words import Words

_SLOTS = {"noun": NOUN, "subject": SUBJECT, "possessor": POSSESSOR}
_KINDS = {slot: kind for kind, slot in _SLOTS.items()}
_COORDINATORS = frozenset(["ve", "ile", "veya", "ama", "da", "de"])


def find_mentions(reading: Reading) -> tuple[list[Mention], list[Mention]]:
    """The anaphors, and the candidates."""
    network, words, vectors = reading
    anaphors: list[Mention] = []
    candidates: list[Mention] = []
    if not words.forms:
        return anaphors, candidates
    chances, phrase_starts = predict_slots(network, vectors), predict_phrase_starts(network, vectors)
    starts, ends = words.starts.tolist(), words.ends.tolist()
    spoken = [form[0].isalnum() for form in words.forms]
    filled = (chances > THRESHOLDS) & np.array(spoken)[:, None]
    filled[:, NOUN] &= ~filled[:, OVERT]
    if sum(spoken) < 2:  # one word alone has nothing to refer to
        filled[:, OVERT:] = False
    for word, slot in np.argwhere(filled).tolist():
        chance = min(float(chances[word, slot]), 0.999)  # only an anaphor that the user sets is certain
        if slot == NOUN:
            candidates.append(Mention(starts[_phrase_start(words, word, phrase_starts[word])], ends[word]))
        elif slot != OVERT:
            anaphors.append(Mention(starts[word], ends[word], _KINDS[slot], chance))
        elif pronoun := read_pronoun(words.forms[word]):
            anaphors.append(Mention(starts[word], ends[word], pronoun.kind, chance))
    return anaphors, candidates


def _phrase_start(words: Words, head: int, predicted: int) -> int:
    """The predicted start, kept within the head's sentence, quotation and conjunct."""
    start = head
    while start > predicted and _continues_phrase(words, start - 1, head):
        start -= 1
    while not words.forms[start][0].isalnum():
        start += 1
    return start


def _continues_phrase(words: Words, word: int, head: int) -> bool:
    if words.paragraphs[word] != words.paragraphs[head] or words.quotations[word] != words.quotations[head]:
        return False
    if words.forms[word] == ".":  # of an abbreviation or an ordinal
        return word > 0 and len(before := words.forms[word - 1]) <= 4 and not before[0].islower()
    if words.keys[word] in _COORDINATORS:
        return word + 1 < head and words.keys[word] == "ve"
    return words.forms[word][0].isalnum() or words.forms[word] == "-"


def in_order(mentions: Iterable[Mention]) -> list[Mention]:
    return sorted(mentions, key=lambda mention: (mention.end, _SLOTS.get(mention.kind, OVERT)))


def locate(words: Words, mentions: Sequence[Mention]) -> Mentions:
    """Each mention's last word and its slot."""
    heads = words.starts.searchsorted([mention.end for mention in mentions]).tolist()
    for i, mention in enumerate(mentions):  # a user's token may end in punctuation
        heads[i] = max(heads[i] - 1, 0)
        while heads[i] and not words.forms[heads[i]][0].isalnum() and words.starts[heads[i]] > mention.start:
            heads[i] -= 1
    slots = [_SLOTS.get(mention.kind, OVERT) for mention in mentions]
    return Mentions(np.array(heads, dtype=np.int64), np.array(slots, dtype=np.int64))
