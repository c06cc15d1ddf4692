"""The component that `spacy train` trains: all heads on one pass of the encoder."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from itertools import chain
from pathlib import Path
from typing import Any

from spacy import Language
from spacy.tokens import Doc
from spacy.training import Example
from thinc.api import Model, Optimizer, set_dropout_rate

from ..evaluation.links import Guess, Key, f1
from ..linking.mentions import find_mentions, in_order
from ..linking.neural import Neural
from ..network import storage
from ..network.reading import read_text
from ..network.windows import cut_windows
from .lessons import Lesson
from .losses import Taught, pair_gradient, word_gradient
from .readers import carried
from .teacher import Teacher, imitate_states, watching

VECTOR_WEIGHT = 0.15


class Trainer:
    is_trainable = True

    def __init__(
        self, name: str, model: Model, teacher: str | None, teacher_share: float, start_from: str | None, retype: float
    ) -> None:
        self.name, self.model = name, model
        self._teacher_folder, self._start_from, self._retype = teacher, start_from, retype
        self._teacher_share = teacher_share
        self._teacher: Teacher | None = None
        self._rng = random.Random(0)

    def __call__(self, doc: Doc) -> Doc:
        return doc

    def initialize(self, get_examples: Callable[[], Iterable[Example]], *, nlp: Language | None = None) -> None:
        if self._teacher_folder:
            self._teacher = Teacher(Path(self._teacher_folder))
        if self._start_from:
            storage.load_weights(self.model, storage.read_files(Path(self._start_from)))
        else:
            encoder = self.model.get_ref("encoder")
            vocabulary, texts = encoder.attrs["vocabulary"](), [carried(each).words for each in get_examples()]
            shim: Any = encoder.shims[0]
            shim.standardize([next(cut_windows(words, vocabulary, 0)).pieces for words in texts[:40]])

    def update(
        self, examples: Iterable[Example], *, drop: float = 0.0, sgd: Optimizer | None = None, losses: dict[str, float]
    ) -> dict[str, float]:
        clean: list[Lesson] = [carried(example) for example in examples]
        lessons = [lesson.retyped(self._rng, self._retype) for lesson in clean]
        set_dropout_rate(self.model, drop)
        texts = [lesson.words for lesson in lessons]
        with watching(self.model) as seen:
            vectors, backprop = self.model.begin_update(texts)
        taught, parts = None, defaultdict[str, float](float)
        if self._teacher:
            shown = self._teacher.show(clean)
            imitate_states(self.model, texts, seen, shown)
            taught = Taught(self._teacher.network, shown.vectors, self._teacher_share)
        gradient = word_gradient(self.model, lessons, vectors, taught, parts)
        if taught:
            gradient += VECTOR_WEIGHT * (vectors - taught.vectors)
        done = 0
        for lesson in lessons:
            own = slice(done, done := done + len(lesson.words))
            own_taught = taught and taught._replace(vectors=taught.vectors[own])
            gradient[own] += pair_gradient(self.model, lesson, vectors[own], own_taught, parts)
        backprop(gradient)
        losses[self.name] = losses.get(self.name, 0.0) + sum(parts.values())
        return losses

    def finish_update(self, sgd: Optimizer) -> None:
        self.model.finish_update(sgd)

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, float]:
        counts = Counter[str]()
        for labelled in map(carried, examples):
            counts += Key(labelled).count(self._guess(labelled.text))
        return {"link_f": f1(counts) / 100, "detection_f": f1(counts, "detection") / 100}

    def _guess(self, text: str) -> list[Guess]:
        reading, method = read_text(self.model, text), Neural()
        mentions = in_order(chain(*find_mentions(reading)))
        links, _ = method.link(None, reading, mentions, method.score(None, reading, mentions))
        return [Guess(link.start, link.antecedents) for link in links]

    def to_disk(self, path: Path, *, exclude: Iterable[str] = ()) -> None:
        storage.write_files(storage.to_files(self.model), Path(path))
