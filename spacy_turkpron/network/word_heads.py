"""The layers that work word by word: word vectors, tags, mentions and the starts of phrases."""

from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate, pairwise
from zlib import crc32

import numpy as np
from thinc.api import Dropout, Embed, LayerNorm, Linear, Model, Relu, chain

from ..turkish.casing import fold

AFFIX_ROWS, AFFIX_WIDTH, AFFIXES = 8192, 24, 5
MAX_PHRASE_WORDS = 10

# The tagger's columns and their values; "" means that the word lacks the feature.
POS_TAGS = "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ VERB X"
TAGS: dict[str, list[str]] = {
    "POS": POS_TAGS.split(),
    "Case": ["", "Nom", "Acc", "Dat", "Loc", "Abl", "Gen", "Ins"],
    "NameType": ["", "Prs"],
    "Number": ["", "Sing", "Plur"],
    "Number[psor]": ["", "Sing", "Plur"],
    "Person": ["", "1", "2", "3"],
    "Person[psor]": ["", "1", "2", "3"],
    "VerbForm": ["", "Fin", "Part", "Vnoun", "Conv"],
    "Role": ["", "subject", "object", "modifier"],
    "Sentence": ["", "start"],
}
TAG_COLUMNS = [slice(*edges) for edges in pairwise([0, *accumulate(map(len, TAGS.values()))])]

# What one word can be, all at once: a noun that pronouns refer to, an overt pronoun,
# and the bearer of a dropped subject or a dropped possessor.
NOUN, OVERT, SUBJECT, POSSESSOR = SLOTS = range(4)


def build_pooler(encoder_width: int, width: int) -> Model:
    """(states of each word's first and last piece, forms) -> word vectors."""
    inputs = 2 * encoder_width + AFFIXES * AFFIX_WIDTH
    dropout: Model = Dropout()
    layers: list[Model] = [Embed(AFFIX_WIDTH, AFFIX_ROWS), chain(dropout, Linear(width, inputs), LayerNorm(width))]
    return Model("pooler", _pool, layers=layers, dims={"nO": width})


def _pool(model: Model, words: tuple[np.ndarray, list[str]], is_train: bool) -> tuple[np.ndarray, Callable]:
    states, forms = words
    embed, project = model.layers
    affixes, backprop_affixes = embed(np.array([_affixes(form) for form in forms], dtype="i").ravel(), is_train)
    vectors, backprop_vectors = project(np.hstack([states, affixes.reshape(len(forms), -1)]), is_train)

    def backprop(gradient: np.ndarray) -> np.ndarray:
        d_states, d_affixes = np.hsplit(backprop_vectors(gradient), [states.shape[1]])
        backprop_affixes(np.ascontiguousarray(d_affixes).reshape(-1, AFFIX_WIDTH))
        return d_states

    return vectors, backprop


@lru_cache(maxsize=20_000)
def _affixes(form: str) -> tuple[int, ...]:
    key = fold(form)
    shape = f"{form[0].isupper()}{form.isupper()}{form[0].isdigit()}{form.isalnum()}"
    features = [shape, key[-2:], key[-3:], key[-4:], key[-6:-2]]
    return tuple(crc32(f"{i}{feature}".encode(errors="replace")) % AFFIX_ROWS for i, feature in enumerate(features))


def build_classifier(width: int, outputs: int) -> Model:
    return chain(Relu(256, width), Linear(outputs, 256))


def build_phraser(width: int, rank: int = 48) -> Model:
    """Word vectors -> for each word, a score for its phrase starting 0, 1, 2... words before it."""
    return Model("phraser", _score_starts, layers=[Linear(2 * rank + MAX_PHRASE_WORDS, width)], attrs={"rank": rank})


def _score_starts(model: Model, vectors: np.ndarray, is_train: bool) -> tuple[np.ndarray, Callable]:
    rank, count = model.attrs["rank"], len(vectors)
    projected, backprop_projected = model.layers[0](vectors, is_train)
    heads, starts, lengths = np.hsplit(projected, [rank, 2 * rank])
    distances = range(min(MAX_PHRASE_WORDS, count))
    scores = np.full_like(lengths, -1e4)
    for back in distances:
        scores[back:, back] = lengths[back:, back] + (heads[back:] * starts[: count - back]).sum(1) / rank**0.5

    def backprop(gradient: np.ndarray) -> np.ndarray:
        d_heads, d_starts = np.zeros_like(heads), np.zeros_like(starts)
        for back in distances:
            d_product = gradient[back:, back, None] / rank**0.5
            d_heads[back:] += d_product * starts[: count - back]
            d_starts[: count - back] += d_product * heads[back:]
        return backprop_projected(np.hstack([d_heads, d_starts, gradient * (scores > -1e4)]))

    return scores, backprop
