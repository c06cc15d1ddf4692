"""The component that writes `Doc._.coref`. It does the work of any stage that has not run before it."""

from spacy import Language
from spacy.tokens import Doc

from ..network.predict import PairScores
from ..network.reading import Reading
from ..record import read_record, write_record
from .candidates import mentions_of
from .component import DEFAULTS, Component
from .scorer import ensure_tagged, make_method


@Language.factory(
    "turkpron_resolver", default_config={**DEFAULTS, "preferences": {}, "names": []}, assigns=["doc._.coref"]
)
class Resolver(Component):
    def __init__(
        self,
        nlp: Language,
        name: str,
        method: str,
        weights: str | None,
        encoder: str | None,
        preferences: dict[str, float],
        names: list[str],
    ) -> None:
        super().__init__(nlp, name, method, weights, encoder)
        self._method = make_method(method, preferences, names)

    def annotate(self, doc: Doc, reading: Reading) -> None:
        self.encoding.forget(doc)
        ensure_tagged(doc, reading)
        mentions, record = mentions_of(doc, reading), read_record(doc)
        if "pairs" in record and record.get("scored_by", self.method) == self.method:
            scores = PairScores(*record["pairs"])
        else:
            scores = self._method.score(doc, reading, mentions)
        links, nouns = self._method.link(doc, reading, mentions, scores)
        write_record(doc, links=sorted(links, key=lambda link: link.start), nouns=sorted(nouns))
