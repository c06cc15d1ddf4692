"""What the four components share: a method's network, and how they are saved."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import srsly
from spacy import Language
from spacy.tokens import Doc

from ..formats import FORMAT, check_format
from ..network import storage
from ..network.reading import Reading
from .encoding import Encoding, one_blas_thread, own_encoding, shipped_encoding

METHODS = ("fast", "accurate", "rules", "recency", "mlp", "cnn")
DEFAULTS = {"method": "fast", "weights": None, "encoder": None}


class Component:
    """`weights` is the folder of a network trained by the user; `encoder` the pretrained model of an adapted one.

    The user's weights are saved with the pipeline. The package's own stay in the package.
    """

    def __init__(self, nlp: Language, name: str, method: str, weights: str | None, encoder: str | None) -> None:
        if method not in METHODS:
            raise ValueError(f"Unknown method {method!r}. The methods are: {', '.join(METHODS)}.")
        self.name, self.method, self._weights, self._encoder = name, method, weights, encoder
        self._files: storage.Files | None = None
        # The folder need not exist: a saved pipeline brings its own copy after the component is made.
        self._encoding = None if weights else self._load()

    def __call__(self, doc: Doc) -> Doc:
        with one_blas_thread():
            self.annotate(doc, self.encoding.read(doc))
        return doc

    def annotate(self, doc: Doc, reading: Reading) -> None:
        raise NotImplementedError

    @property
    def encoding(self) -> Encoding:
        self._encoding = self._encoding or self._load()
        return self._encoding

    def _load(self) -> Encoding:
        if self._weights:
            return own_encoding(self._own_files(), self._encoder)
        return shipped_encoding("accurate" if self.method == "accurate" else "fast", self._encoder)

    def _own_files(self) -> storage.Files:
        if self._weights and self._files is None:
            self._files = storage.read_files(Path(self._weights))
        return self._files or {}

    def _saved(self) -> storage.Files:
        return {"format.json": json.dumps({"format": FORMAT}).encode(), **self._own_files()}

    def _restore(self, files: storage.Files) -> "Component":
        check_format(json.loads(files.pop("format.json"))["format"], f"The saved {self.name}")
        if files:
            self._weights, self._files = self._weights or "saved", files
            self._encoding = self._load()
        return self

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return srsly.msgpack_dumps(self._saved())

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> "Component":
        return self._restore(srsly.msgpack_loads(data))

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        storage.write_files(self._saved(), Path(path))

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> "Component":
        own = storage.read_files(Path(path)) if self._weights else {}
        return self._restore({"format.json": Path(path, "format.json").read_bytes(), **own})

    def __getstate__(self) -> dict[str, Any]:
        self._own_files()
        return {**self.__dict__, "_encoding": None}
