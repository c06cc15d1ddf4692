"""What the heads say about a text, as arrays."""

from typing import NamedTuple

import numpy as np
from thinc.api import Model

from ..turkish.words import Ints, Words
from .pairs import ANTECEDENT, MEMBER, NAME, Block, Mentions, pair_blocks
from .word_heads import TAG_COLUMNS

NEGLIGIBLE = 0.003
# The least chance at which a word fills each slot. A wrong noun does little harm; a missing one does much.
THRESHOLDS = np.array([0.01, 0.5, 0.5, 0.5])


class PairScores(NamedTuple):
    """The pairs that are not negligible, one value each in every array. Mentions are given by number."""

    mentions: np.ndarray
    channels: np.ndarray
    partners: np.ndarray
    chances: np.ndarray

    @classmethod
    def none(cls) -> "PairScores":
        return cls(np.empty(0, dtype="i"), np.empty(0, dtype="i"), np.empty(0, dtype="i"), np.empty(0, dtype="f"))


def softmax(scores: np.ndarray, allowed: np.ndarray | None = None) -> np.ndarray:
    scores = scores if allowed is None else np.where(allowed, scores, np.float32(-1e4))
    weights = np.exp(np.maximum(scores - scores.max(-1, keepdims=True), -60))
    return weights / weights.sum(-1, keepdims=True)


def odds(scores: np.ndarray) -> np.ndarray:
    return np.exp(scores.clip(-30, 30))


def sigmoid(scores: np.ndarray) -> np.ndarray:
    return 1 / (1 + odds(-scores))


def predict_tags(network: Model, vectors: np.ndarray) -> Ints:
    """Words x the tagger's columns."""
    scores = _predict_in_parts(network.get_ref("tagger"), vectors)
    return np.stack([scores[:, column].argmax(1) for column in TAG_COLUMNS], axis=1)


def predict_slots(network: Model, vectors: np.ndarray) -> np.ndarray:
    """Words x the chance of each slot."""
    return sigmoid(_predict_in_parts(network.get_ref("detector"), vectors))


def predict_phrase_starts(network: Model, vectors: np.ndarray) -> Ints:
    """For each word, where a phrase that ends on it begins."""
    return np.arange(len(vectors)) - network.get_ref("phraser").predict(vectors).argmax(1)


def predict_pairs(network: Model, words: Words, vectors: np.ndarray, mentions: Mentions) -> PairScores:
    found = [PairScores.none()]
    described, held = np.empty((0, 0), dtype="f"), slice(0, 0)
    for block in pair_blocks(words, mentions):
        if block.columns.stop > held.stop:  # describe a stretch at a time, so that memory stays small
            held = slice(block.columns.start, block.columns.stop + 2000)
            described = network.get_ref("describer").predict((vectors[mentions.words[held]], mentions.slots[held]))
        rows, columns = (described[part.start - held.start : part.stop - held.start] for part in block[:2])
        scores = network.get_ref("scorer").predict((rows, columns, block.features))
        chances = _pair_chances(scores, block)
        kept = row, channel, column = np.nonzero(chances > NEGLIGIBLE)
        found.append(PairScores(row + block.rows.start, channel, column + block.columns.start, chances[kept]))
    return PairScores(*(np.concatenate(arrays, dtype=arrays[0].dtype) for arrays in zip(*found, strict=True)))


def _pair_chances(scores: np.ndarray, block: Block) -> np.ndarray:
    """Rows x channels x columns. Only an anaphor that may be a group gets members."""
    chances = [softmax(scores[..., channel], block.allowed[..., channel]) for channel in (ANTECEDENT, NAME)]
    members = sigmoid(scores[..., MEMBER]) * block.allowed[..., MEMBER]
    members *= members[block.itself][:, None] > 0.1
    return np.stack([*chances, members], axis=1)


def _predict_in_parts(head: Model, vectors: np.ndarray) -> np.ndarray:
    return np.concatenate([head.predict(vectors[start : start + 4096]) for start in range(0, len(vectors) or 1, 4096)])
