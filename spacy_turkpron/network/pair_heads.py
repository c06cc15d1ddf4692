"""The layers that describe mentions and score pairs of them."""

from collections.abc import Callable

import numpy as np
from thinc.api import Dropout, Linear, Model, Relu, chain

from .pairs import CHANNELS, PAIR_FEATURES
from .word_heads import SLOTS

PRODUCTS, PRODUCT_WIDTH, HIDDEN = 12, 32, 64
_SIDE = PRODUCTS * PRODUCT_WIDTH + HIDDEN
_SCALE = PRODUCT_WIDTH**-0.5


def build_describer(width: int) -> Model:
    """(word vectors, slots) -> each mention as the left and as the right side of a pair."""
    by_slot: Model = Model("by_slot", _apply_by_slot, layers=[Relu(width, width) for _ in SLOTS])
    return chain(by_slot, Dropout(), Linear(2 * _SIDE, width))


def _apply_by_slot(
    model: Model, mentions: tuple[np.ndarray, np.ndarray], is_train: bool
) -> tuple[np.ndarray, Callable]:
    vectors, slots = mentions
    output, steps = np.empty_like(vectors), []
    for slot, layer in enumerate(model.layers):
        if (chosen := slots == slot).any():
            output[chosen], backprop_layer = layer(vectors[chosen], is_train)
            steps.append((chosen, backprop_layer))

    def backprop(gradient: np.ndarray) -> np.ndarray:
        d_vectors = np.empty_like(vectors)
        for chosen, backprop_layer in steps:
            d_vectors[chosen] = backprop_layer(gradient[chosen])
        return d_vectors

    return output, backprop


def build_pair_scorer() -> Model:
    """(rows' descriptions, columns' descriptions, pair features) -> rows x columns x channels.

    An MLP reads the features and several dot products of the two descriptions.
    """
    layers = [Linear(HIDDEN, PRODUCTS + PAIR_FEATURES), Linear(len(CHANNELS), HIDDEN), Linear(len(CHANNELS), PRODUCTS)]
    return Model("pair_scorer", _score_pairs, layers=layers)


def _score_pairs(
    model: Model, pairs: tuple[np.ndarray, np.ndarray, np.ndarray], is_train: bool
) -> tuple[np.ndarray, Callable]:
    rows, columns, features = pairs
    first, last, shortcut = model.layers
    shape = (len(rows), len(columns), -1)
    (left, left_bias), (right, right_bias) = _split(rows[:, :_SIDE]), _split(columns[:, _SIDE:])
    products = np.ascontiguousarray((left @ right.transpose(0, 2, 1)).reshape(PRODUCTS, -1).T) * _SCALE
    inputs = np.zeros((len(products), PRODUCTS + PAIR_FEATURES), dtype="f")
    inputs[:, :PRODUCTS] = products
    np.put_along_axis(inputs, features.reshape(len(inputs), -1) + PRODUCTS, 1, axis=1)
    hidden, backprop_first = first(inputs, is_train)
    grid = hidden.reshape(shape)
    grid += left_bias[:, None]
    grid += right_bias
    np.maximum(hidden, 0, out=hidden)
    scores, backprop_last = last(hidden, is_train)
    direct, backprop_shortcut = shortcut(products, is_train)

    def backprop(gradient: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        d_scores = gradient.reshape(len(hidden), -1)
        d_hidden = backprop_last(d_scores) * (hidden > 0)
        d_products = (backprop_first(d_hidden)[:, :PRODUCTS] + backprop_shortcut(d_scores)) * _SCALE
        d_products = np.ascontiguousarray(d_products.T).reshape(PRODUCTS, *shape[:2])
        d_rows, d_columns = np.zeros_like(rows), np.zeros_like(columns)
        d_rows[:, :_SIDE] = _join(d_products @ right, d_hidden.reshape(shape).sum(1))
        d_columns[:, _SIDE:] = _join(d_products.transpose(0, 2, 1) @ left, d_hidden.reshape(shape).sum(0))
        return d_rows, d_columns

    return (scores + direct).reshape(shape), backprop


def _split(side: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return side[:, :-HIDDEN].reshape(len(side), PRODUCTS, -1).transpose(1, 0, 2), side[:, -HIDDEN:]


def _join(factors: np.ndarray, bias: np.ndarray) -> np.ndarray:
    return np.hstack([factors.transpose(1, 0, 2).reshape(len(bias), -1), bias])
