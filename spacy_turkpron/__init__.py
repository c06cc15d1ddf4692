"""Pronoun resolution for Turkish in spaCy."""

from .output.coref import Coref
from .output.links import Chain, Link
from .output.render import render
from .pipeline.assemble import load
from .pipeline.extensions import Anaphor, Pair

__all__ = ["Anaphor", "Chain", "Coref", "Link", "Pair", "load", "render"]
