"""Passages with whatever is known about their words, in the form that the losses need."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from math import ceil

import numpy as np

from ..corpora.labels import Labelled
from ..corpora.treebanks import Sentence, text_of
from ..network.word_heads import MAX_PHRASE_WORDS, NOUN, OVERT, POSSESSOR, SLOTS, SUBJECT, TAGS
from ..turkish.casing import lower, to_ascii
from ..turkish.layout import CLOSE_QUOTE, OPEN_QUOTE, STOPS
from ..turkish.words import Ints, Words, split_words

UNKNOWN = -1
PASSAGE_WORDS = 1100
_SLOT_OF_ROLE = {"": NOUN, "o": OVERT, "s": SUBJECT, "p": POSSESSOR}
_COLUMN = {name: i for i, name in enumerate(TAGS)}


@dataclass(frozen=True)
class Lesson:
    text: str
    words: Words
    tags: Ints  # words x columns
    phrases: Ints  # per word, how many words before it its phrase begins
    slots: Ints  # words x slots: 1 where the word fills the slot
    entities: dict[tuple[int, int], frozenset[int]] | None = None  # by word and slot
    is_discourse: bool = True  # not a heap of unrelated sentences

    @classmethod
    def blank(cls, text: str) -> "Lesson":
        words = split_words(text)
        tags, phrases, slots = (np.full((len(words), *shape), UNKNOWN) for shape in ([len(TAGS)], [], [len(SLOTS)]))
        return cls(text, words, tags, phrases, slots)

    def retyped(self, rng: random.Random, share: float) -> "Lesson":
        """The lesson, in some share of calls in lower case, without Turkish letters or without line breaks."""
        text = self.text
        for change in (lower, to_ascii, lambda text: text.replace("\n", " ")):
            text = change(text) if rng.random() < share else text
        words = self.words if text == self.text else split_words(text)
        return replace(self, words=words) if len(words) == len(self.words) else self


def plain_lessons(text: str) -> Iterator[Lesson]:
    for start, end in _passages(text):
        yield _with_sure_sentence_starts(Lesson.blank(text[start:end]))


def labelled_lessons(labelled: Labelled) -> Iterator[Lesson]:
    for start, end in _passages(labelled.text):
        lesson = _with_sure_sentence_starts(Lesson.blank(labelled.text[start:end]))
        lesson.slots[:] = 0
        entities = {}
        for mark in (mark for mark in labelled.marks if start < mark.end <= end):
            word = lesson.words.at(mark.end - 1 - start)
            if mark.role == "?":
                lesson.slots[word] = UNKNOWN
            else:
                lesson.slots[word, _SLOT_OF_ROLE[mark.role]] = 1
                entities[word, _SLOT_OF_ROLE[mark.role]] = mark.entity
        yield replace(lesson, entities=entities)


def tagged_lesson(sentences: list[Sentence]) -> Lesson:
    """Treebank sentences as one passage. One without a final stop gets a line of its own."""
    texts = [text_of(sentence) for sentence in sentences]
    lesson = Lesson.blank("".join(text + (" " if text[-1] in ".?!" else "\n") for text, _ in texts))
    offset, words = 0, lesson.words
    for sentence, (text, starts) in zip(sentences, texts, strict=True):
        for word, start in zip(sentence, starts, strict=True):
            parts = range(words.at(offset + start), min(words.at(offset + start + len(word.form) - 1) + 1, len(words)))
            if not parts:
                continue
            lesson.tags[parts, _COLUMN["Sentence"]] = 0
            head = max(parts, key=lambda i: (words.forms[i][0].isalnum(), i))
            for column, value in word.tags.items():
                lesson.tags[head, _COLUMN[column]] = TAGS[column].index(value)
            if word.phrase_start is not None:
                length = head - words.at(offset + starts[word.phrase_start])
                lesson.phrases[head] = length if length < MAX_PHRASE_WORDS else UNKNOWN
        lesson.tags[min(words.at(offset), len(words) - 1), _COLUMN["Sentence"]] = 1
        offset += len(text) + 1
    return replace(lesson, is_discourse=False)


def _passages(text: str) -> list[tuple[int, int]]:
    words = split_words(text)
    if not words.forms:
        return []
    count = ceil(len(words) / PASSAGE_WORDS)
    cuts = {words.stretches.searchsorted(words.stretches[len(words) * i // count]) for i in range(1, count)} - {0}
    return list(pairwise([0, *(int(words.starts[cut]) for cut in sorted(cuts)), len(text)]))


def _with_sure_sentence_starts(lesson: Lesson) -> Lesson:
    """Edited text shows most of its sentence boundaries; the treebanks have little dialogue to teach them."""
    forms, column = lesson.words.forms, lesson.tags[:, _COLUMN["Sentence"]]
    for i, form in enumerate(forms):
        last = i - 1 - (forms[i - 1] == CLOSE_QUOTE)
        if i == 0 or lesson.words.opens_paragraph[i]:
            column[i] = 1
        elif last < 1 or forms[last] not in STOPS or form[0].islower() or form == CLOSE_QUOTE:
            column[i] = 0
        elif (form[0].isupper() or form == OPEN_QUOTE) and forms[last - 1].islower() and len(forms[last - 1]) > 3:
            column[i] = 1
    return lesson
