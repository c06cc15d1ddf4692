"""Trained networks, loaded once a process, and their one pass over each Doc."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from hashlib import blake2b
from threading import Lock
from weakref import WeakKeyDictionary, WeakValueDictionary

from spacy.tokens import Doc
from threadpoolctl import ThreadpoolController

from ..network import storage
from ..network.reading import Reading, read_text

HELD_WORDS = 100_000


class Encoding:
    """A network, and its readings of the Docs that are on their way through a pipeline."""

    def __init__(self, files: storage.Files, pretrained: str | None) -> None:
        self._network = storage.from_files(files, pretrained)
        self._readings: WeakKeyDictionary[Doc, Reading] = WeakKeyDictionary()
        self._held_words = 0

    def read(self, doc: Doc) -> Reading:
        reading = self._readings.get(doc)
        if reading is None:
            if self._held_words > HELD_WORDS:  # without a resolver, nothing else lets go of them
                self._readings, self._held_words = WeakKeyDictionary(), 0
            reading = self._readings[doc] = read_text(self._network, doc.text)
            self._held_words += len(reading.words)
        return reading

    def forget(self, doc: Doc) -> None:
        self._readings.pop(doc, None)


_in_use: WeakValueDictionary[tuple[str, str | None], Encoding] = WeakValueDictionary()


@cache
def shipped_encoding(name: str, pretrained: str | None) -> Encoding:
    return Encoding(storage.read_files(storage.SHIPPED / name), pretrained)


def own_encoding(files: storage.Files, pretrained: str | None) -> Encoding:
    """Components with the same weights share one network."""
    key = blake2b(b"".join(files[name] for name in storage.FILE_NAMES)).hexdigest(), pretrained
    return _in_use.get(key) or _in_use.setdefault(key, Encoding(files, pretrained))


_lock = Lock()
_limits: list = []  # one for each thread that is in a component
_thread_pools = cache(ThreadpoolController)


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """The heads' products are small: more threads only take the cores from other processes."""
    with _lock:
        _limits.append(_thread_pools().limit(limits=1, user_api="blas"))
    try:
        yield
    finally:
        with _lock:
            _limits.pop().restore_original_limits()
