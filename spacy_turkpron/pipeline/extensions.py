"""The Doc extensions: `coref`, and the stages' results, which a component of your own may read or set."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc, Span, Token

from ..linking.mentions import in_order
from ..output.coref import Coref
from ..record import DROPPED_KINDS, OVERT_KINDS, Mention, offsets_of, read_record, span_at, token_at, write_record

QUESTIONS = ("antecedent", "name", "member")  # the scorer's channels


class Anaphor(NamedTuple):
    token: Token
    kind: str


class Pair(NamedTuple):
    mention: Anaphor | Span
    partner: Anaphor | Span
    chance: float
    question: str = "antecedent"


def _public(doc: Doc, mention: Mention) -> Anaphor | Span:
    if mention.kind == "noun":
        return span_at(doc, mention.start, mention.end)
    return Anaphor(token_at(doc, mention.start), mention.kind)


def _stored(doc: Doc, *names: str) -> list[Mention]:
    return in_order(Mention(*row) for name in names for row in read_record(doc).get(name, ()))


def _get_anaphors(doc: Doc) -> tuple[Anaphor | Span, ...]:
    return tuple(_public(doc, mention) for mention in _stored(doc, "anaphors"))


def _set_anaphors(doc: Doc, anaphors: Iterable[tuple[Token, str]]) -> None:
    mentions = {Mention(*offsets_of(token), kind) for token, kind in anaphors}
    if unknown := {mention.kind for mention in mentions} - {*OVERT_KINDS, *DROPPED_KINDS}:
        raise ValueError(f"Unknown kind {unknown.pop()!r}. The kinds are: {', '.join(OVERT_KINDS + DROPPED_KINDS)}.")
    write_record(doc, anaphors=sorted(mentions), pairs=None)


def _get_candidates(doc: Doc) -> tuple[Anaphor | Span, ...]:
    return tuple(_public(doc, mention) for mention in _stored(doc, "candidates"))


def _set_candidates(doc: Doc, spans: Iterable[Span]) -> None:
    write_record(doc, candidates=sorted({Mention(*offsets_of(span)) for span in spans if len(span)}), pairs=None)


def _get_pairs(doc: Doc) -> tuple[Pair, ...]:
    mentions = [_public(doc, mention) for mention in _stored(doc, "anaphors", "candidates")]
    rows = zip(*(array.tolist() for array in read_record(doc).get("pairs", ())), strict=True)
    return tuple(Pair(mentions[i], mentions[partner], chance, QUESTIONS[asked]) for i, asked, partner, chance in rows)


def _set_pairs(doc: Doc, pairs: Iterable[Pair]) -> None:
    def key(mention: Anaphor | Span) -> tuple:
        return (mention.start, mention.end) if isinstance(mention, Span) else (mention[0].i, mention[1])

    record = read_record(doc)
    if "anaphors" not in record or "candidates" not in record:
        raise ValueError("Pairs need doc._.anaphors and doc._.candidates: add turkpron_candidates first.")
    numbers = {key(_public(doc, mention)): i for i, mention in enumerate(_stored(doc, "anaphors", "candidates"))}
    rows, chances = [], []
    for pair in (Pair(*values) for values in pairs):
        if key(pair.mention) not in numbers or key(pair.partner) not in numbers or pair.question not in QUESTIONS:
            raise ValueError(f"{pair} must join two of the Doc's anaphors and candidates, and ask one of {QUESTIONS}.")
        mention, partner = numbers[key(pair.mention)], numbers[key(pair.partner)]
        if pair.question == "antecedent" and partner > mention:
            raise ValueError(f'{pair} points ahead. For a noun that comes later, ask the question "name".')
        rows.append((mention, QUESTIONS.index(pair.question), partner))
        chances.append(pair.chance)
    arrays = [*np.array(rows, dtype="i").reshape(-1, 3).T.copy(), np.array(chances, dtype="f")]
    write_record(doc, pairs=arrays, scored_by=None)


Doc.set_extension("coref", getter=Coref, force=True)
Doc.set_extension("anaphors", getter=_get_anaphors, setter=_set_anaphors, force=True)
Doc.set_extension("candidates", getter=_get_candidates, setter=_set_candidates, force=True)
Doc.set_extension("pairs", getter=_get_pairs, setter=_set_pairs, force=True)
