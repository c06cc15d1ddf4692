"""The compact encoder as users run it: an int8 ONNX graph and a small SentencePiece vocabulary."""

from collections.abc import Callable
from typing import cast

import numpy as np
import onnxruntime
import srsly
from sentencepiece import SentencePieceProcessor
from thinc.api import Model, Shim

from .windows import Vocabulary


class OnnxShim(Shim):
    vocabulary: Vocabulary

    def from_bytes(self, data: bytes) -> "OnnxShim":
        parts = srsly.msgpack_loads(data)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # safe under fork, and processes use cores better than threads do
        self._model = onnxruntime.InferenceSession(parts["graph"], options, providers=["CPUExecutionProvider"])
        self.vocabulary = read_vocabulary(parts["pieces"])
        return self

    def encode(self, window: np.ndarray) -> np.ndarray:
        return self._model.run(None, {"window": window[None]})[0][0]


def read_vocabulary(proto: bytes) -> Vocabulary:
    pieces = SentencePieceProcessor(model_proto=proto)
    return Vocabulary(
        encode=lambda forms: pieces.encode(forms, num_threads=1),
        piece_id=pieces.piece_to_id,
        start=pieces.bos_id(),
        separator=pieces.eos_id(),
        unknown=pieces.unk_id(),
    )


def build_onnx(width: int) -> Model:
    shim = OnnxShim(None)
    return Model(
        "onnx_encoder", _forward, shims=[shim], dims={"nO": width}, attrs={"vocabulary": lambda: shim.vocabulary}
    )


def _forward(model: Model, windows: list[np.ndarray], is_train: bool) -> tuple[np.ndarray, Callable | None]:
    shim = cast(OnnxShim, model.shims[0])
    return np.concatenate([shim.encode(window) for window in windows]), None
