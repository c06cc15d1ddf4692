"""The twelve features, for all pairs of a document at once."""

import re

import numpy as np
from spacy.tokens import Doc

from ...turkish.casing import lower
from ...turkish.pronouns import read_pronoun
from ...turkish.spelling import normalize
from ...turkish.words import Ints
from .tags import thesis_tag

NAMES = ("CLU", "NT", "NC", "NUC", "CLUB", "NN", "NP", "NPU", "LA", "PP", "NUMA", "PA")
_PLURAL = re.compile("l[ae]r")


class Features:
    """Pairs are given as two arrays of places in `tokens`, which leaves out white space."""

    def __init__(self, doc: Doc) -> None:
        self.tokens = [token for token in doc if not token.is_space]
        self.starts = np.array([token.idx for token in self.tokens], dtype=np.int64)
        self._forms = [normalize(token.text) for token in self.tokens]
        self._tags = np.array([thesis_tag(token) for token in self.tokens])

    def of_pairs(self, antecedents: Ints, pronouns: Ints) -> np.ndarray:
        """Pairs x features, in the order of NAMES."""
        if not len(antecedents):
            return np.empty((0, len(NAMES)), dtype="f")

        def between(values: object) -> np.ndarray:
            sums = np.concatenate([[0], np.cumsum(values)])  # type: ignore[call-overload]
            return sums[pronouns] - sums[antecedents + 1]

        forms, tags = self._forms, self._tags
        lowered = [lower(form) for form in forms]
        lengths, following = np.array([len(form) for form in forms]), np.array([*lowered[1:], ""])
        plural = np.array([bool((read := read_pronoun(form)) and read.plural) for form in forms])[pronouns]
        has_plural = np.array([bool(_PLURAL.search(form)) for form in lowered])[antecedents]
        ends_plural = np.array([form.endswith(("lar", "ler")) for form in lowered])
        in_list = np.isin(following, ["ve", "ile", ","])[antecedents]
        columns = [
            np.array([form[0].isupper() for form in forms])[antecedents],
            pronouns - antecedents - 1,
            between(lengths),
            _distinct_letters(lowered, antecedents + 1, pronouns),
            between([sum(map(str.isupper, form)) for form in forms]),
            between(tags == "Noun"),
            between(tags == "Pron"),
            between(tags == "Punc"),
            lengths[antecedents],
            plural,
            _number_agreement(plural, has_plural, (tags == "Num")[antecedents], in_list),
            (ends_plural | np.isin(following, ["ve", "ile"]))[antecedents],
        ]
        return np.stack(columns, axis=1, dtype="f")


def _distinct_letters(forms: list[str], starts: Ints, ends: Ints) -> Ints:
    holders: dict[str, list[int]] = {}
    for i, form in enumerate(forms):
        for letter in filter(str.isalnum, set(form)):
            holders.setdefault(letter, []).append(i)
    counts = np.zeros(len(starts), dtype=np.int64)
    for places in map(np.array, holders.values()):
        counts += places.searchsorted(starts) < places.searchsorted(ends)
    return counts


def _number_agreement(plural: np.ndarray, suffix: np.ndarray, number: np.ndarray, in_list: np.ndarray) -> np.ndarray:
    no_sign = ~(suffix | number | in_list)
    if_plural = 1.0 * (suffix | number) + 0.75 * in_list + 0.5 * no_sign
    if_singular = 0.75 * no_sign + 0.25 * suffix + 0.25 * (in_list | number)
    return np.where(plural, if_plural, if_singular) / 3.5
