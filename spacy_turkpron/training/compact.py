"""The compact encoder between its two forms: torch for training, and int8 ONNX for keeping and running."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import srsly
import torch
from onnx import TensorProto, helper, numpy_helper
from thinc.api import Model

from ..network import storage
from ..network.onnx_encoder import read_vocabulary
from ..network.torch_encoder import EncoderShim, wrap
from ..network.transformer import HEAD_WIDTH, Linear, Transformer
from .quantize import Quantized, input_peaks, quantize, round_rows

EPSILON = 1e-5


class CompactShim(EncoderShim):
    def to_bytes(self) -> bytes:
        return srsly.msgpack_dumps({"graph": to_onnx(self._model, self.recent), "pieces": self.cfg["pieces"]})

    def from_bytes(self, data: bytes) -> "CompactShim":
        self._model.load_state_dict(from_onnx(srsly.msgpack_loads(data)["graph"]).state_dict())
        return self


def wrap_compact(transformer: Transformer, pieces: bytes, rate: float) -> Model:
    """An encoder that trains in torch and is saved as ONNX."""
    encoder = wrap(CompactShim(transformer, config={"rate": rate, "pieces": pieces}), read_vocabulary(pieces))
    encoder.attrs["config"] = {"@architectures": "turkpron.OnnxEncoder.v1", "width": encoder.get_dim("nO")}
    return encoder


def build_compact(source: str, rate: float) -> Model:
    parts = srsly.msgpack_loads(storage.read_files(Path(source))["encoder.bin"])
    return wrap_compact(from_onnx(parts["graph"]), parts["pieces"], rate)


class _Graph:
    """ONNX nodes, written out as onnxruntime's fused operators. Constants keep their torch names."""

    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def add(self, operator: str, *inputs: str, outputs: int = 1, **attributes: Any) -> list[str]:
        domain, _, operator = operator.rpartition(".")
        names = [f"value{len(self.nodes)}.{i}" for i in range(outputs)]
        self.nodes.append(helper.make_node(operator, inputs, names, domain=domain or None, **attributes))
        return names

    def constant(self, name: str, value: torch.Tensor) -> str:
        self.constants.append(numpy_helper.from_array(value.detach().cpu().contiguous().numpy(), name))
        return name

    def lookup(self, name: str, table: torch.Tensor, indexes: str) -> str:
        values, scales = round_rows(table, 127)
        (rows,) = self.add("Gather", self.constant(f"{name}.weight", values), indexes)
        (row_scales,) = self.add("Gather", self.constant(f"{name}.scale", scales[:, None]), indexes)
        return self.add("Mul", *self.add("Cast", rows, to=TensorProto.FLOAT), row_scales)[0]

    def linear(self, name: str, layer: Linear, states: str, peaks: torch.Tensor | None) -> str:
        parts = quantize(layer.weight.detach(), peaks)._asdict()
        own = {part: self.constant(f"{name}.{part}", value) for part, value in parts.items() if value is not None}
        weights = own["values"], own["scales"], "", self.constant(f"{name}.bias", layer.bias)
        if peaks is None:
            return self.add("com.microsoft.DynamicQuantizeMatMul", states, *weights)[0]
        rounded = self.add("com.microsoft.DynamicQuantizeMatMul", *self.add("Mul", states, own["balance"]), *weights)
        exact = self.add("MatMul", *self.add("Gather", states, own["outliers"], axis=2), own["exact"])
        return self.add("Add", *rounded, *exact)[0]

    def norm(self, name: str, layer: torch.nn.LayerNorm, states: str, skipped: str) -> str:
        weights = self.constant(f"{name}.weight", layer.weight), self.constant(f"{name}.bias", layer.bias)
        return self.add("LayerNormalization", *self.add("Add", states, skipped), *weights, epsilon=EPSILON)[0]


def to_onnx(transformer: Transformer, windows: Sequence[torch.Tensor]) -> bytes:
    """The windows show which channels grow large."""
    graph, peaks = _Graph(), input_peaks(transformer, windows)
    (positions,) = graph.add(
        "CumSum",
        *graph.add("Expand", graph.constant("one", torch.tensor(1)), *graph.add("Shape", "window")),
        "one",
        exclusive=1,
    )
    pieces = graph.lookup("pieces", transformer.pieces.weight, "window")
    states = graph.norm(
        "norm", transformer.norm, pieces, graph.lookup("positions", transformer.positions.weight, positions)
    )
    for i, layer in enumerate(transformer.layers):
        name = f"layers.{i}"
        roles = graph.add(
            "Split", graph.linear(f"{name}.attend", layer.attend, states, peaks[layer.attend]), outputs=3, axis=2
        )
        (attended,) = graph.add("com.microsoft.MultiHeadAttention", *roles, num_heads=layer.heads)
        mixed = graph.linear(f"{name}.mix", layer.mix, attended, None)
        states = graph.norm(f"{name}.attention_norm", layer.attention_norm, mixed, states)
        (hidden,) = graph.add(
            "com.microsoft.Gelu", graph.linear(f"{name}.expand", layer.expand, states, peaks[layer.expand])
        )
        contracted = graph.linear(f"{name}.contract", layer.contract, hidden, peaks[layer.contract])
        states = graph.norm(f"{name}.output_norm", layer.output_norm, contracted, states)
    window = helper.make_tensor_value_info("window", TensorProto.INT64, [1, "pieces"])
    output = helper.make_tensor_value_info(states, TensorProto.FLOAT, [1, "pieces", transformer.pieces.embedding_dim])
    return helper.make_model(
        helper.make_graph(graph.nodes, "encoder", [window], [output], graph.constants),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)],
        ir_version=8,
    ).SerializeToString()


def from_onnx(graph: bytes) -> Transformer:
    constants = onnx.load_from_string(graph).graph.initializer
    state = {
        each.name: torch.from_numpy(np.array(numpy_helper.to_array(each))) for each in constants if each.name != "one"
    }
    for name in ("pieces", "positions"):
        state[f"{name}.weight"] = state[f"{name}.weight"] * state.pop(f"{name}.scale")
    for name in [name.removesuffix(".values") for name in state if name.endswith(".values")]:
        parts = {part: state.pop(f"{name}.{part}") for part in Quantized._fields if f"{name}.{part}" in state}
        state[f"{name}.weight"] = Quantized(**parts).weight()
    layers = range(sum(name.endswith("mix.bias") for name in state))
    shapes = [
        (len(state[f"layers.{i}.attend.bias"]) // 3 // HEAD_WIDTH, len(state[f"layers.{i}.expand.bias"]))
        for i in layers
    ]
    pieces, width = state["pieces.weight"].shape
    transformer = Transformer(pieces, width, shapes, EPSILON)
    transformer.load_state_dict(state)
    return transformer
