"""Words as subword pieces, cut into windows that fit the encoder."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain
from math import ceil
from typing import NamedTuple

import numpy as np

from ..turkish.layout import CLOSE_QUOTE
from ..turkish.words import Ints, Words

# Written without a space before them, so their piece carries no word-start marker.
CLOSERS = (".", "...", ",", ";", ":", "?", "!", ")", CLOSE_QUOTE)
MAX_WORD_PIECES = 12
WINDOW_PIECES = 510


@dataclass(frozen=True)
class Vocabulary:
    encode: Callable[[list[str]], list[list[int]]]
    piece_id: Callable[[str], int]
    start: int
    separator: int  # ends a window, and stands between paragraphs
    unknown: int

    def split(self, words: Words) -> list[list[int]]:
        """The pieces of each word; a word that opens a paragraph starts with the separator."""
        forms = list(dict.fromkeys(words.forms))
        known = {form: _shorten(ids) or [self.unknown] for form, ids in zip(forms, self.encode(forms), strict=True)}
        known.update({form: [self.piece_id(form)] for form in CLOSERS})
        pieces = [known[form] for form in words.forms]
        for i in np.flatnonzero(words.opens_paragraph):
            pieces[i] = [self.separator, *pieces[i]]
        return pieces


class Window(NamedTuple):
    pieces: Ints
    edges: Ints  # per word that the window is read for: the places of its first and last piece


def cut_windows(words: Words, vocabulary: Vocabulary, context: int) -> Iterator[Window]:
    """Windows of about equal length that cover every word once and end at sentence ends.

    Each repeats up to `context` pieces of the one before it.
    """
    if not words.forms:
        return
    pieces = vocabulary.split(words)
    ids = np.fromiter(chain.from_iterable(pieces), dtype=np.int64)
    offsets = np.cumsum([0, *map(len, pieces)])
    edges = np.stack([offsets[:-1] + words.opens_paragraph, offsets[1:] - 1], axis=1)
    sentence_offsets = offsets[np.flatnonzero(np.diff(words.stretches, prepend=-1))]

    def boundary(ideal: int, low: int, high: int) -> int:
        """The sentence start in low..high that is nearest to `ideal`, or else a word start."""
        options = sentence_offsets[sentence_offsets.searchsorted(low) : sentence_offsets.searchsorted(high, "right")]
        if len(options):
            return int(options[np.abs(options - ideal).argmin()])
        return int(offsets[offsets.searchsorted(ideal, "right") - 1])

    start = done = 0
    while done < len(ids):
        end = len(ids)
        if end - start > WINDOW_PIECES:
            new = end - start - context
            ideal = start + context + new // ceil(new / (WINDOW_PIECES - context))
            end = boundary(ideal, (done + ideal) // 2, start + WINDOW_PIECES)
        yield Window(
            np.concatenate([[vocabulary.start], ids[start:end], [vocabulary.separator]]),
            edges[offsets.searchsorted(done) : offsets.searchsorted(end)] - start + 1,
        )
        start, done = boundary(end - context, end - context * 5 // 4, end - context // 2), end


def joint_edges(windows: list[Window]) -> Ints:
    """The edges of all words, as places in the windows laid end to end."""
    offsets = np.cumsum([0, *(len(window.pieces) for window in windows)])
    return np.concatenate([window.edges + offset for window, offset in zip(windows, offsets, strict=False)])


def _shorten(ids: list[int]) -> list[int]:
    half = MAX_WORD_PIECES // 2
    return ids if len(ids) <= MAX_WORD_PIECES else ids[:half] + ids[-half:]
