"""The names that training configs use. spaCy imports every factory's module at start-up, so this one is light."""

from typing import Any

from spacy import Language, registry
from thinc.api import Model


@Language.factory(
    "turkpron_trainer",
    default_config={"teacher": None, "start_from": None, "teacher_share": 0.5, "retype": 0.07},
    default_score_weights={"link_f": 1.0, "detection_f": 0.0},
)
def make_trainer(
    nlp: Language,
    name: str,
    model: Model,
    teacher: str | None,
    teacher_share: float,
    start_from: str | None,
    retype: float,
) -> Any:
    """`teacher` and `start_from` are folders of trained networks; the second gives the first weights.

    Where there is a label, the target is the teacher's answer to `teacher_share`. `retype` is the share of
    lessons that are read in lower case, and the same without Turkish letters and without line breaks.
    """
    from .training.trainer import Trainer

    return Trainer(name, model, teacher, teacher_share, start_from, retype)


@registry.architectures("turkpron.CompactEncoder.v1")
def build_compact_encoder(source: str, rate: float) -> Model:
    """The ONNX encoder of the network in the folder `source`, made trainable."""
    from .training.compact import build_compact

    return build_compact(source, rate)
