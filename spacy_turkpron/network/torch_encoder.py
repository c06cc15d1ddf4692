"""Encoders that run in torch, wrapped for thinc: the adapted pretrained one and the compact one in training."""

from collections.abc import Callable, Sequence
from typing import cast

import numpy as np
import srsly
import torch
from thinc.api import ArgsKwargs, Model, Optimizer, PyTorchShim
from transformers import AutoModel, AutoTokenizer, logging

from .transformer import HEAD_WIDTH, PACK_PIECES, Linear, Transformer
from .windows import Vocabulary

RECENT_WINDOWS = 32
_PRETRAINED_NAMES = {
    "mix": "attention.output.dense",
    "attention_norm": "attention.output.LayerNorm",
    "expand": "intermediate.dense",
    "contract": "output.dense",
    "output_norm": "output.LayerNorm",
}


class EncoderShim(PyTorchShim):
    """Stores only what is learnt, and updates it with torch's fused AdamW, which is far faster than thinc's.

    The config's "rate" is the encoder's learning rate as a share of the heads'.
    """

    _optimizer_of_torch: torch.optim.AdamW | None = None
    recent: Sequence[torch.Tensor] = ()  # the last windows that it was trained on
    side_losses: Sequence[torch.Tensor] = ()  # join the next backward pass

    def learnt(self) -> dict[str, torch.nn.Parameter]:
        return {name: value for name, value in self._model.named_parameters() if value.requires_grad}

    def standardize(self, windows: list[np.ndarray]) -> None:
        self._model.standardize([torch.from_numpy(window) for window in windows])

    def stop_learning(self) -> None:
        """Fold the adapters into the weights, which is faster to run."""
        for module in self._model.modules():
            if isinstance(module, Linear):
                module.merge()

    def finish_update(self, optimizer: Optimizer) -> None:
        parameters = list(self.learnt().values())
        if self._optimizer_of_torch is None:
            self._optimizer_of_torch = torch.optim.AdamW(parameters, betas=(0.9, 0.98), fused=True)
        self._optimizer_of_torch.param_groups[0]["lr"] = optimizer.learn_rate * self.cfg["rate"]
        torch.nn.utils.clip_grad_norm_(parameters, 1.0, foreach=True)
        self._optimizer_of_torch.step()
        self._optimizer_of_torch.zero_grad()

    def to_bytes(self) -> bytes:
        return srsly.msgpack_dumps({name: value.detach().half().cpu().numpy() for name, value in self.learnt().items()})

    def from_bytes(self, data: bytes) -> "EncoderShim":
        state = {name: torch.tensor(value) for name, value in srsly.msgpack_loads(data).items()}
        if state.keys() != self.learnt().keys():
            raise ValueError("These weights were trained on another encoder.")
        self._model.load_state_dict(state, strict=False)
        return self


def wrap(shim: EncoderShim, vocabulary: Vocabulary) -> Model:
    width = shim._model.pieces.embedding_dim
    return Model("torch_encoder", _forward, shims=[shim], dims={"nO": width}, attrs={"vocabulary": lambda: vocabulary})


def _forward(model: Model, windows: list[np.ndarray], is_train: bool) -> tuple[np.ndarray, Callable]:
    shim, tensors = cast(EncoderShim, model.shims[0]), [torch.from_numpy(window) for window in windows]
    states, _ = shim(ArgsKwargs((tensors,), {}), is_train)
    if is_train:
        shim.recent = [*shim.recent, *tensors][-RECENT_WINDOWS:]

    def backprop(gradient: np.ndarray) -> None:
        losses, shim.side_losses = shim.side_losses, ()
        d_states = torch.from_numpy(gradient).to(states.device)
        torch.autograd.backward([states, *losses], [d_states, *map(torch.ones_like, losses)])

    return states.detach().cpu().numpy(), backprop


def build_adapted(name: str, rank: int, frozen_layers: int, rate: float) -> Model:
    transformer, vocabulary = load_pretrained(name)
    transformer.requires_grad_(False)
    for layer in transformer.layers[frozen_layers:]:
        layer.requires_grad_(True)
        for module in layer.modules():
            if isinstance(module, Linear):
                module.adapt(rank)
    for module in transformer.modules():
        if isinstance(module, Linear):
            module.weight.requires_grad_(False)
    encoder = wrap(EncoderShim(transformer, config={"rate": rate}), vocabulary)
    for module in transformer.modules():  # now on its device, which decides the precision
        if isinstance(module, Linear):
            module.weight.data = module.weight.data.to(transformer.precision)
    return encoder


def load_pretrained(name: str) -> tuple[Transformer, Vocabulary]:
    """A BERT or RoBERTa model, by its name on the hub or from a folder."""
    verbosity = logging.get_verbosity()
    logging.set_verbosity_error()  # it would list the language-model head as unused
    try:
        source = AutoModel.from_pretrained(name, add_pooling_layer=False)
    finally:
        logging.set_verbosity(verbosity)
    config, weights = source.config, source.state_dict()
    if config.model_type not in ("bert", "roberta", "xlm-roberta") or (
        config.hidden_size != config.num_attention_heads * HEAD_WIDTH
    ):
        raise ValueError(f"{name} is not a BERT or RoBERTa model with attention heads of width {HEAD_WIDTH}.")
    first = 0 if config.model_type == "bert" else config.pad_token_id + 1
    positions = weights["embeddings.position_embeddings.weight"][first : first + PACK_PIECES]
    state = {
        "pieces.weight": weights["embeddings.word_embeddings.weight"],
        "positions.weight": positions + weights["embeddings.token_type_embeddings.weight"][0],
    }
    for part in ("weight", "bias"):
        state[f"norm.{part}"] = weights[f"embeddings.LayerNorm.{part}"]
        for i in range(config.num_hidden_layers):
            theirs = f"encoder.layer.{i}"
            state[f"layers.{i}.attend.{part}"] = torch.cat(
                [weights[f"{theirs}.attention.self.{role}.{part}"] for role in ("query", "key", "value")]
            )
            for ours, their_name in _PRETRAINED_NAMES.items():
                state[f"layers.{i}.{ours}.{part}"] = weights[f"{theirs}.{their_name}.{part}"]
    shapes = [(config.num_attention_heads, config.intermediate_size)] * config.num_hidden_layers
    with torch.device("meta"):
        transformer = Transformer(config.vocab_size, config.hidden_size, shapes, config.layer_norm_eps)
    transformer.load_state_dict(state, assign=True)
    tokenizer = AutoTokenizer.from_pretrained(name)
    vocabulary = Vocabulary(
        encode=lambda forms: tokenizer(forms, add_special_tokens=False)["input_ids"],
        piece_id=lambda piece: cast(int, tokenizer.convert_tokens_to_ids(piece)),
        start=tokenizer.cls_token_id,
        separator=tokenizer.sep_token_id,
        unknown=tokenizer.unk_token_id,
    )
    return transformer, vocabulary
