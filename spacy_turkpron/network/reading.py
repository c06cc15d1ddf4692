"""One pass of the encoder over a text, which every stage reads."""

from typing import NamedTuple

import numpy as np
from thinc.api import Model

from ..turkish.words import Words, split_words


class Reading(NamedTuple):
    network: Model
    words: Words
    vectors: np.ndarray


def read_text(network: Model, text: str) -> Reading:
    words = split_words(text)
    return Reading(network, words, network.predict([words]))
