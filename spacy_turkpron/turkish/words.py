"""A text as a sequence of words, the same however it was typed or tokenized."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from .casing import fold
from .layout import CLOSE_QUOTE, STOPS, find_paragraphs, find_quotations, restore_case
from .spelling import WORD, ZERO_MARKS, normalize

Ints = NDArray[np.int64]


@dataclass(frozen=True, eq=False)
class Words:
    """Words and punctuation marks. Every array has one value per word."""

    forms: list[str]  # normalized spellings
    starts: Ints  # character offsets into the text as given
    ends: Ints
    paragraphs: Ints  # the number of the word's paragraph
    quotations: Ints  # the number of its quotation or dash line; 0 outside

    def __len__(self) -> int:
        return len(self.forms)

    def __getitem__(self, part: slice) -> "Words":
        arrays = (self.starts, self.ends, self.paragraphs, self.quotations)
        return Words(self.forms[part], *(array[part] for array in arrays))

    def at(self, offset: int) -> int:
        """The first word that ends after a character offset."""
        return int(self.ends.searchsorted(offset, side="right"))

    @cached_property
    def opens_paragraph(self) -> NDArray[np.bool_]:
        """Whether a paragraph break stands before the word."""
        return np.diff(self.paragraphs, prepend=self.paragraphs[:1]) > 0

    @cached_property
    def stretches(self) -> Ints:
        """The number of the word's rough sentence, from punctuation alone."""
        before = [".", *self.forms]
        after_stop = [
            previous in STOPS and form != CLOSE_QUOTE and not form[0].islower()
            for previous, form in zip(before, self.forms, strict=False)
        ]
        return np.cumsum(np.array(after_stop, dtype=bool) | self.opens_paragraph)

    @cached_property
    def keys(self) -> list[str]:
        """The forms without case and without Turkish letters."""
        return fold("\n".join(self.forms)).split("\n") if self.forms else []


def split_words(text: str) -> Words:
    spans = [match.span() for match in WORD.finditer(text) if match[0] not in ZERO_MARKS]
    forms = [normalize(text[start:end]) for start, end in spans]
    gaps = [text[end:start] for (_, end), (start, _) in zip([(0, 0), *spans], spans, strict=False)]
    paragraphs = find_paragraphs(forms, gaps)
    quotations = find_quotations(forms, gaps, set(paragraphs))
    restore_case(forms, paragraphs)
    starts, ends = np.array(spans, dtype=np.int64).reshape(-1, 2).T
    numbers = np.searchsorted(paragraphs, np.arange(len(forms)), side="right")
    return Words(forms, starts, ends, numbers, np.array(quotations, dtype=np.int64))
