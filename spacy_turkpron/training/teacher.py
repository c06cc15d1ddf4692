"""What a student imitates: a teacher's word vectors, and its states in a few layers on the way to them."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, cast

import numpy as np
import torch
from thinc.api import Model

from ..network import storage
from ..network.torch_encoder import EncoderShim
from ..network.transformer import Watcher
from ..network.windows import cut_windows, joint_edges
from ..turkish.words import Words
from .lessons import Lesson

CACHE = Path("training/teacher")
LAYERS = (4, 7, 10)
STATE_WEIGHT = 0.01


class Shown(NamedTuple):
    vectors: np.ndarray
    states: np.ndarray  # words x layers x width; empty where the teacher's encoder is closed, as in ONNX


class Teacher:
    """A trained network whose answers are computed once and kept on disk."""

    def __init__(self, folder: Path) -> None:
        files = storage.read_files(folder)
        self.network = storage.from_files(files)
        self.network.attrs["context"] = 0  # as the student reads in training
        self._cache = CACHE / hashlib.sha256(files["heads.bin"]).hexdigest()[:12]
        self._cache.mkdir(parents=True, exist_ok=True)

    def show(self, lessons: list[Lesson]) -> Shown:
        return Shown(*(np.concatenate(parts) for parts in zip(*map(self._show, lessons), strict=True)))

    def _show(self, lesson: Lesson) -> Shown:
        path = self._cache / f"{hashlib.sha256(lesson.text.encode()).hexdigest()}.npz"
        if not path.exists():
            with watching(self.network) as seen:
                vectors = self.network.predict([lesson.words])
            states = _word_states(self.network, [lesson.words], seen).half().cpu() if seen else torch.empty(0)
            np.savez(path, vectors=vectors.astype("e"), states=states.numpy())
        with np.load(path) as stored:
            return Shown(stored["vectors"].astype("f"), stored["states"])


@contextmanager
def watching(network: Model) -> Iterator[list[torch.Tensor]]:
    """Collects the states of LAYERS from each pass of a torch encoder, as pieces x layers x width."""
    shim, seen = network.get_ref("encoder").shims[0], list[torch.Tensor]()
    if not isinstance(shim, EncoderShim):
        yield seen
        return
    shim._model.watcher = Watcher(LAYERS, seen)
    try:
        yield seen
    finally:
        shim._model.watcher = None


def imitate_states(student: Model, texts: list[Words], seen: list[torch.Tensor], shown: Shown) -> None:
    """Add the distance from the teacher's states to the loss of the student's next backward pass."""
    if shown.states.size:
        ours = _word_states(student, texts, seen)
        theirs = torch.from_numpy(shown.states).to(ours)
        spread = theirs.std(0, correction=0)  # a few huge channels must not decide alone
        spread = spread.maximum(spread.median(1, keepdim=True).values).clamp(min=0.1)
        shim = cast(EncoderShim, student.get_ref("encoder").shims[0])
        shim.side_losses = [STATE_WEIGHT / 2 * ((ours - theirs) / spread).square().sum()]


def _word_states(network: Model, texts: list[Words], seen: list[torch.Tensor]) -> torch.Tensor:
    """The mean of each word's first and last piece."""
    vocabulary = network.get_ref("encoder").attrs["vocabulary"]()
    windows = [window for words in texts for window in cut_windows(words, vocabulary, 0)]
    first, last = torch.from_numpy(joint_edges(windows).T).to(seen[0].device)
    states = torch.cat(seen)
    return (states.index_select(0, first) + states.index_select(0, last)) / 2
