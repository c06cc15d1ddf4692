"""A trained network with the scale of its inputs, and its file."""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import srsly
from spacy import registry
from thinc.api import Model

from ...formats import FORMAT, check_format
from ...network.predict import softmax
from ...network.storage import parameters
from . import networks as _architectures  # noqa: F401


class Classifier(NamedTuple):
    config: dict[str, Any]
    model: Model
    mean: np.ndarray
    deviation: np.ndarray

    @classmethod
    def untrained(cls, config: dict[str, Any], features: np.ndarray) -> "Classifier":
        return cls(config, _build(config), features.mean(0), features.std(0).clip(min=1e-3))

    @classmethod
    def read(cls, path: Path) -> "Classifier":
        saved = srsly.read_msgpack(path)
        check_format(saved["format"], str(path))
        model = _build(saved["config"])
        for (node, name), value in zip(parameters(model), saved["weights"], strict=True):
            node.set_param(name, value.astype("f"))
        return cls(saved["config"], model, saved["mean"], saved["deviation"])

    def write(self, path: Path) -> None:
        weights = [node.get_param(name).astype("float16") for node, name in parameters(self.model)]
        scale = {"mean": self.mean, "deviation": self.deviation}
        srsly.write_msgpack(path, {"format": FORMAT, "config": self.config, "weights": weights, **scale})

    def scaled(self, features: np.ndarray) -> np.ndarray:
        return (features - self.mean) / self.deviation

    def chances(self, features: np.ndarray) -> np.ndarray:
        parts = [self.model.predict(self.scaled(features[i : i + 4096])) for i in range(0, len(features), 4096)]
        return softmax(np.concatenate(parts))[:, 1] if parts else np.empty(0, dtype="f")


def _build(config: dict[str, Any]) -> Model:
    return registry.resolve({"model": config})["model"]
