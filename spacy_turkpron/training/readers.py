"""The corpora that configs name. Each example carries its lesson or its labels in user data."""

import random
from collections.abc import Callable, Iterable, Iterator
from fnmatch import fnmatch
from functools import cache
from pathlib import Path
from typing import Any

from spacy import Language, registry
from spacy.tokens import Doc
from spacy.training import Example

from ..corpora.gold import read_gold
from ..corpora.labels import Labelled
from ..corpora.tag_scheme import REFERENCE, read_training_treebanks
from ..corpora.treebanks import read_names
from .lessons import Lesson, labelled_lessons, plain_lessons, tagged_lesson

Reader = Callable[[Language], Iterator[Example]]

SENTENCES_A_LESSON = 10


@registry.readers("turkpron.Lessons.v1")
def lesson_reader(
    labelled: list[str],
    held_out: str | None,
    assets: str | None,
    plain: str | None,
    shares: dict[str, float],
    seed: int,
) -> Reader:
    """One shuffled epoch a call.

    `labelled` are paths or patterns, less the texts whose names match `held_out`. `shares` says how
    many times an epoch each lesson is taken of "reference", "treebanks", "names" and "plain".
    """
    rng = random.Random(seed)

    def read(nlp: Language) -> Iterator[Example]:
        texts = (text for text in _read_all(labelled) if not (held_out and fnmatch(text.name, held_out)))
        lessons = [lesson for text in texts for lesson in labelled_lessons(text)]
        others = (_tagged_lessons(Path(assets)) if assets else {}) | ({"plain": _plain(Path(plain))} if plain else {})
        for kind, pool in others.items():
            lessons += pool * int(shares[kind]) + rng.sample(pool, int(len(pool) * (shares[kind] % 1)))
        if not lessons:
            raise ValueError(f"No labelled texts in {labelled}.")
        rng.shuffle(lessons)
        for lesson in lessons:
            yield _example(nlp, lesson.words.forms, lesson)

    return read


@registry.readers("turkpron.Labelled.v1")
def labelled_reader(labelled: list[str], limit: int = 0) -> Reader:
    def read(nlp: Language) -> Iterator[Example]:
        for text in list(_read_all(labelled))[: limit or None]:
            yield _example(nlp, text.text.split(), text)

    return read


def carried(example: Example) -> Any:
    return example.reference.user_data["carried"]


def _example(nlp: Language, forms: list[str], load: Lesson | Labelled) -> Example:
    return Example(Doc(nlp.vocab, forms), Doc(nlp.vocab, forms, user_data={"carried": load}))


def _read_all(patterns: Iterable[str]) -> Iterator[Labelled]:
    for pattern in map(Path, patterns):
        for path in sorted(pattern.parent.glob(pattern.name)) or [pattern]:
            yield from read_gold(path)


@cache
def _plain(folder: Path) -> list[Lesson]:
    return [lesson for path in sorted(folder.glob("*.txt")) for lesson in plain_lessons(path.read_text("utf-8"))]


@cache
def _tagged_lessons(assets: Path) -> dict[str, list[Lesson]]:
    treebanks = read_training_treebanks(assets)
    pools = {
        "reference": treebanks.pop(REFERENCE),
        "treebanks": [sentence for sentences in treebanks.values() for sentence in sentences],
        "names": list(read_names(assets / "wiki-ner/train.conll")),
    }
    lessons = {}
    for kind, sentences in pools.items():
        random.Random(0).shuffle(sentences)
        starts = range(0, len(sentences), SENTENCES_A_LESSON)
        lessons[kind] = [tagged_lesson(sentences[start : start + SENTENCES_A_LESSON]) for start in starts]
    return lessons
