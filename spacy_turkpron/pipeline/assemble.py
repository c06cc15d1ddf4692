"""A ready pipeline."""

from pathlib import Path
from typing import Any

import spacy
from spacy import Language

from .. import tokenizer as _tokenizer  # noqa: F401
from . import resolver as _factories  # noqa: F401


def load(
    method: str = "fast", *, weights: str | Path | None = None, encoder: str | Path | None = None, **rules: Any
) -> Language:
    """The package's tokenizer and all four components.

    `weights` is the folder of a network that you trained, and `encoder` the name or folder of the
    pretrained model for "accurate". `preferences` and `names` set up the methods "rules" and "recency".
    """
    nlp = spacy.blank("tr", config={"nlp": {"tokenizer": {"@tokenizers": "turkpron.Tokenizer.v1"}}})
    config = {"method": method, "weights": weights and str(weights), "encoder": encoder and str(encoder)}
    for stage in ("tagger", "candidates", "scorer"):
        nlp.add_pipe(f"turkpron_{stage}", config=config)
    nlp.add_pipe("turkpron_resolver", config=config | rules)
    return nlp
