"""The names that training configs use. spaCy imports every factory's module at start-up, so this one is light."""

from typing import Any

from spacy import Language, registry
from thinc.api import Model


@Language.factory(
    "turkpron_trainer",
    default_config={"teacher": None, "start_from": None, "retype": 0.07},
    default_score_weights={"link_f": 1.0, "detection_f": 0.0},
)
def make_trainer(
    nlp: Language, name: str, model: Model, teacher: str | None, start_from: str | None, retype: float
) -> Any:
    """`teacher` and `start_from` are folders of trained networks; the second gives the first weights."""
    from .training.trainer import Trainer

    return Trainer(name, model, teacher, start_from, retype)


@registry.architectures("turkpron.CompactEncoder.v1")
def build_compact_encoder(source: str, rate: float) -> Model:
    """The ONNX encoder of the network in the folder `source`, made trainable."""
    from .training.compact import build_compact

    return build_compact(source, rate)
