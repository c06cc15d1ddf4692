"""The compact encoder between its two forms: torch for training, and int8 ONNX for keeping and running."""

from pathlib import Path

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

EPSILON = 1e-5
WEIGHT_LIMIT = 63  # seven bits: with eight, products overflow on processors without VNNI


class CompactShim(EncoderShim):
    def to_bytes(self) -> bytes:
        return srsly.msgpack_dumps({"graph": to_onnx(self._model), "pieces": self.cfg["pieces"]})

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

    def add(self, operator: str, *inputs: str, outputs: int = 1, **attributes: object) -> list[str]:
        domain, _, operator = operator.rpartition(".")
        names = [f"value{len(self.nodes)}.{i}" for i in range(outputs)]
        self.nodes.append(helper.make_node(operator, inputs, names, domain=domain or None, **attributes))
        return names

    def constant(self, name: str, value: torch.Tensor) -> str:
        self.constants.append(numpy_helper.from_array(value.detach().cpu().contiguous().numpy(), name))
        return name

    def lookup(self, name: str, table: torch.Tensor, indexes: str) -> str:
        values, scales = _quantize(table, 127)
        (rows,) = self.add("Gather", self.constant(f"{name}.weight", values), indexes)
        (row_scales,) = self.add("Gather", self.constant(f"{name}.scale", scales[:, None]), indexes)
        return self.add("Mul", *self.add("Cast", rows, to=TensorProto.FLOAT), row_scales)[0]

    def linear(self, name: str, layer: Linear, states: str) -> str:
        values, scales = _quantize(layer.weight, WEIGHT_LIMIT)
        weights = self.constant(f"{name}.weight", values.T), self.constant(f"{name}.scale", scales)
        return self.add(
            "com.microsoft.DynamicQuantizeMatMul", states, *weights, "", self.constant(f"{name}.bias", layer.bias)
        )[0]

    def norm(self, name: str, layer: torch.nn.LayerNorm, states: str, skipped: str) -> str:
        weights = self.constant(f"{name}.weight", layer.weight), self.constant(f"{name}.bias", layer.bias)
        return self.add("LayerNormalization", *self.add("Add", states, skipped), *weights, epsilon=EPSILON)[0]


def to_onnx(transformer: Transformer) -> bytes:
    graph = _Graph()
    (positions,) = graph.add(
        "CumSum",
        *graph.add("Expand", graph.constant("one", torch.tensor(1)), *graph.add("Shape", "window")),
        "one",
        exclusive=1,
    )
    pieces = graph.lookup("pieces", transformer.pieces.weight, "window")
    states = graph.norm("norm", transformer.norm, pieces, graph.lookup("positions", transformer.positions.weight, positions))
    for i, layer in enumerate(transformer.layers):
        name = f"layers.{i}"
        roles = graph.add("Split", graph.linear(f"{name}.attend", layer.attend, states), outputs=3, axis=2)
        (attended,) = graph.add("com.microsoft.MultiHeadAttention", *roles, num_heads=layer.heads)
        mixed = graph.linear(f"{name}.mix", layer.mix, attended)
        states = graph.norm(f"{name}.attention_norm", layer.attention_norm, mixed, states)
        (hidden,) = graph.add("com.microsoft.Gelu", graph.linear(f"{name}.expand", layer.expand, states))
        contracted = graph.linear(f"{name}.contract", layer.contract, hidden)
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
    state = {each.name: torch.from_numpy(np.array(numpy_helper.to_array(each))) for each in constants if each.name != "one"}
    for name in [name.removesuffix(".scale") for name in state if name.endswith(".scale")]:
        values = state[f"{name}.weight"].float()
        if name.startswith("layers"):  # spread over each rounding step, or small updates would all round away
            values = (values + torch.rand_like(values) - 0.5).T
        state[f"{name}.weight"] = values * state.pop(f"{name}.scale").view(-1, 1)
    layers = range(sum(name.endswith("mix.bias") for name in state))
    shapes = [(len(state[f"layers.{i}.attend.bias"]) // 3 // HEAD_WIDTH, len(state[f"layers.{i}.expand.bias"])) for i in layers]
    pieces, width = state["pieces.weight"].shape
    transformer = Transformer(pieces, width, shapes, EPSILON)
    transformer.load_state_dict(state)
    return transformer


def _quantize(rows: torch.Tensor, limit: int) -> tuple[torch.Tensor, torch.Tensor]:
    scales = rows.abs().amax(1).clamp(min=1e-8) / limit
    return (rows / scales[:, None]).round().to(torch.int8), scales
