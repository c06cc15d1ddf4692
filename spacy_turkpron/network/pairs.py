"""Which pairs of mentions are scored, and the features of each pair."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..turkish.words import Ints, Words
from .word_heads import NOUN

BLOCK, BACK, AHEAD = 48, 144, 32  # in mentions

# The three questions asked of a pair. A mention paired with itself answers, in turn:
# "it is the first of its entity", "no noun names it" and "it is a group".
ANTECEDENT, NAME, MEMBER = CHANNELS = range(3)

_WORD_STEPS = [-40, -12, -4, -1, 0, 1, 2, 3, 5, 8, 13, 21, 34, 55, 90, 150, 250]
_MENTION_STEPS = [0, 1, 2, 3, 5, 9]
_SENTENCE_STEPS = [0, 1, 2, 3, 5]
_PARAGRAPH_STEPS = [1, 2, 3, 4, 5]
_COUNT_STEPS = [2, 3, 6]
_SIZES = [len(steps) + 1 for steps in (_WORD_STEPS, _MENTION_STEPS, _SENTENCE_STEPS, _PARAGRAPH_STEPS, _COUNT_STEPS)]
_SIZES += [5, 5]  # quotations, likeness
_OFFSETS = np.cumsum([0, *_SIZES[:-1]])
PAIR_FEATURES = sum(_SIZES)


class Mentions(NamedTuple):
    """Mentions in text order."""

    words: Ints
    slots: Ints


class Block(NamedTuple):
    """Every mention of `rows` paired with every one of `columns`."""

    rows: slice
    columns: slice
    features: Ints  # rows x columns x the indexes of the features that hold
    allowed: np.ndarray  # rows x columns x channels: whether the question makes sense
    itself: np.ndarray  # rows x columns


def pair_blocks(words: Words, mentions: Mentions) -> Iterator[Block]:
    count = len(mentions.words)
    is_noun = mentions.slots == NOUN
    keys = [words.keys[word] for word in mentions.words.tolist()]
    spellings = [_number([key.partition("'")[0][:length] for key in keys]) for length in (3, 5, None)]
    for start in range(0, count, BLOCK):
        end = min(start + BLOCK, count)
        rows, columns = slice(start, end), slice(max(0, start - BACK), min(count, end + AHEAD))
        row_words, column_words = mentions.words[rows, None], mentions.words[None, columns]
        order = np.arange(rows.start, rows.stop)[:, None] - np.arange(columns.start, columns.stop)
        row_quote, column_quote = words.quotations[row_words], words.quotations[column_words]
        stems = spellings[1][columns].tolist()
        repeats = Counter(stem for stem, noun in zip(stems, is_noun[columns], strict=True) if noun)
        likeness = sum((spelling[rows, None] == spelling[columns]).astype(np.int64) for spelling in spellings)
        features = np.broadcast_arrays(
            _bucket(row_words - column_words, _WORD_STEPS),
            _bucket(order, _MENTION_STEPS),
            _bucket(words.stretches[row_words] - words.stretches[column_words], _SENTENCE_STEPS),
            _bucket(np.abs(words.paragraphs[row_words] - words.paragraphs[column_words]), _PARAGRAPH_STEPS),
            _bucket(np.array([repeats[stem] for stem in stems]) * is_noun[columns], _COUNT_STEPS),
            (row_quote > 0) + 2 * (column_quote > 0) + ((row_quote == column_quote) & (row_quote > 0)),
            np.where(is_noun[rows, None] & is_noun[columns], 1 + likeness, 0),
        )
        itself, is_anaphor = order == 0, ~is_noun[rows, None]
        allowed = np.broadcast_arrays(order >= 0, itself | (is_anaphor & is_noun[columns]), is_anaphor)
        yield Block(rows, columns, np.stack(features, axis=-1) + _OFFSETS, np.stack(allowed, axis=-1), itself)


def _bucket(values: Ints, steps: list[int]) -> Ints:
    """How many of the steps each value reaches; a table is faster than a search per value."""
    table = np.searchsorted(steps, np.arange(steps[0] - 1, steps[-1] + 1), side="right")
    return table.take(values - (steps[0] - 1), mode="clip")


def _number(keys: list[str]) -> Ints:
    numbers: dict[str, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], dtype=np.int64)
