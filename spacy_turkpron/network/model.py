"""The whole network as one thinc model, and the architectures that configs name."""

from collections.abc import Callable
from itertools import chain

import numpy as np
from spacy import registry
from thinc.api import Model, NumpyOps

from ..extras import needs_extra
from ..turkish.words import Words
from .pair_heads import build_describer, build_pair_scorer
from .windows import Window, cut_windows, joint_edges
from .word_heads import SLOTS, TAG_COLUMNS, build_classifier, build_phraser, build_pooler


@registry.architectures("turkpron.Network.v1")
def build_network(encoder: Model, width: int, context: int) -> Model:
    """A model from texts to word vectors, which holds the heads that read them as refs.

    `context` is how many pieces a window repeats of the one before it, outside training.
    """
    heads = {
        "pooler": build_pooler(encoder.get_dim("nO"), width),
        "tagger": build_classifier(width, TAG_COLUMNS[-1].stop),
        "detector": build_classifier(width, len(SLOTS)),
        "phraser": build_phraser(width),
        "describer": build_describer(width),
        "scorer": build_pair_scorer(),
    }
    holder: Model = Model("heads", _forward, layers=list(heads.values()))
    refs: dict[str, Model | None] = {"encoder": encoder, "heads": holder, **heads}
    model: Model = Model("network", _forward, layers=[encoder, holder], refs=refs, attrs={"context": context})
    for node in model.walk():
        node.ops = NumpyOps(use_blis=False)  # numpy's matrix product is several times faster
    for node in holder.walk():
        if not node.layers:
            node.initialize()
    return model


@registry.architectures("turkpron.AdaptedEncoder.v1")
def build_adapted_encoder(name: str, rank: int, frozen_layers: int, rate: float) -> Model:
    """A pretrained encoder from the hub or a folder, with low-rank adapters above its lowest layers."""
    with needs_extra("accurate"):
        from .torch_encoder import build_adapted
    encoder = build_adapted(name, rank, frozen_layers, rate)
    settings = {"name": name, "rank": rank, "frozen_layers": frozen_layers, "rate": rate}
    encoder.attrs["config"] = {"@architectures": "turkpron.AdaptedEncoder.v1", **settings}
    return encoder


@registry.architectures("turkpron.OnnxEncoder.v1")
def build_onnx_encoder(width: int) -> Model:
    """An empty int8 encoder; its graph and vocabulary come with the weights."""
    from .onnx_encoder import build_onnx

    return build_onnx(width)


def _forward(model: Model, texts: list[Words], is_train: bool) -> tuple[np.ndarray, Callable | None]:
    """The vectors of all the texts' words, one after another."""
    vocabulary = model.get_ref("encoder").attrs["vocabulary"]()
    context = 0 if is_train else model.attrs["context"]
    windows = chain.from_iterable(cut_windows(words, vocabulary, context) for words in texts)
    forms = [form for words in texts for form in words.forms]
    if is_train:
        return _read_windows(model, list(windows), forms, is_train)
    # One window a call: a result then depends on nothing else in its batch.
    vectors, done = np.empty((len(forms), model.get_ref("pooler").get_dim("nO")), dtype="f"), 0
    for window in windows:
        part = slice(done, done := done + len(window.edges))
        vectors[part] = _read_windows(model, [window], forms[part], is_train)[0]
    return vectors, None


def _read_windows(model: Model, windows: list[Window], forms: list[str], is_train: bool) -> tuple[np.ndarray, Callable]:
    states, backprop_states = model.get_ref("encoder")([window.pieces for window in windows], is_train)
    edges = joint_edges(windows)
    vectors, backprop_vectors = model.get_ref("pooler")((states[edges].reshape(len(edges), -1), forms), is_train)

    def backprop(gradient: np.ndarray) -> None:
        d_states = np.zeros_like(states)
        for places, d_side in zip(edges.T, np.hsplit(backprop_vectors(gradient), 2), strict=True):
            d_states[places] += d_side
        backprop_states(d_states)

    return vectors, backprop
