"""The anaphors of a text, and the noun phrases that they may refer to."""

from spacy import Language
from spacy.tokens import Doc

from ..linking.mentions import find_mentions, in_order
from ..network.reading import Reading
from ..record import Mention, read_record, write_record
from .component import DEFAULTS, Component


@Language.factory("turkpron_candidates", default_config=DEFAULTS, assigns=["doc._.anaphors", "doc._.candidates"])
class Candidates(Component):
    def annotate(self, doc: Doc, reading: Reading) -> None:
        store_mentions(doc, mentions_of(doc, reading))


def mentions_of(doc: Doc, reading: Reading) -> list[Mention]:
    """The Doc's anaphors and candidates in one list. The network finds whichever of the two it lacks."""
    record = read_record(doc)
    anaphors, candidates = record.get("anaphors"), record.get("candidates")
    found = find_mentions(reading) if anaphors is None or candidates is None else ([], [])
    rows = [*(found[0] if anaphors is None else anaphors), *(found[1] if candidates is None else candidates)]
    return in_order(Mention(*row) for row in rows)


def store_mentions(doc: Doc, mentions: list[Mention]) -> None:
    anaphors = [mention for mention in mentions if mention.kind != "noun"]
    write_record(doc, anaphors=anaphors, candidates=[mention for mention in mentions if mention.kind == "noun"])
