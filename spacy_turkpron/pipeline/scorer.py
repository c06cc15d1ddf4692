"""A score for each pair of mentions that may share a referent."""

from collections.abc import Mapping, Sequence

from spacy import Language
from spacy.tokens import Doc

from ..linking.method import Method
from ..linking.neural import Neural
from ..network.reading import Reading
from ..record import read_record, write_record
from .candidates import mentions_of, store_mentions
from .component import DEFAULTS, Component
from .tagger import tag


@Language.factory("turkpron_scorer", default_config=DEFAULTS, assigns=["doc._.pairs"])
class Scorer(Component):
    def __init__(self, nlp: Language, name: str, method: str, weights: str | None, encoder: str | None) -> None:
        super().__init__(nlp, name, method, weights, encoder)
        self._method = make_method(method)

    def annotate(self, doc: Doc, reading: Reading) -> None:
        ensure_tagged(doc, reading)
        mentions = mentions_of(doc, reading)
        store_mentions(doc, mentions)
        write_record(doc, pairs=self._method.score(doc, reading, mentions), scored_by=self.method)


def ensure_tagged(doc: Doc, reading: Reading) -> None:
    if "subjects" not in read_record(doc):
        tag(doc, reading)


def make_method(name: str, preferences: Mapping[str, float] | None = None, names: Sequence[str] = ()) -> Method:
    if name in ("rules", "recency"):
        from ..linking.rules.method import Rules

        return Rules(recency_only=name == "recency", preferences=preferences or {}, names=names)
    if preferences or names:
        raise ValueError('`preferences` and `names` apply only to the methods "rules" and "recency".')
    if name in ("mlp", "cnn"):
        from ..linking.taze.method import PairClassifier

        return PairClassifier(name)
    return Neural()
