"""Part of speech, morphology, lemmas and sentence starts, wherever no other component has set them."""

import unicodedata
from functools import lru_cache

import numpy as np
from spacy import Language
from spacy.parts_of_speech import IDS as POS_IDS
from spacy.tokens import Doc, Token

from ..network.predict import predict_tags
from ..network.reading import Reading
from ..network.word_heads import TAGS
from ..record import write_record
from ..turkish.lemmas import lemmatize
from ..turkish.spelling import ZERO_MARKS
from ..turkish.verbs import sure_agreement
from ..turkish.words import Ints, Words
from .component import DEFAULTS, Component

_ATTRIBUTES: list[int | str] = ["POS", "MORPH", "LEMMA"]
_POS, *_, _ROLE, _SENTENCE = range(len(TAGS))
_NAME_TYPE = list(TAGS).index("NameType")
_NO_WORD = -1


@Language.factory(
    "turkpron_tagger",
    default_config=DEFAULTS,
    assigns=["token.pos", "token.morph", "token.lemma", "token.is_sent_start"],
)
class Tagger(Component):
    def annotate(self, doc: Doc, reading: Reading) -> None:
        tag(doc, reading)


def tag(doc: Doc, reading: Reading) -> None:
    network, words, vectors = reading
    tags = predict_tags(network, vectors)
    starts, lengths = doc.to_array(["IDX", "LENGTH"]).astype(np.int64).T
    places = _word_of_each_token(words, starts, starts + lengths)
    if not doc.has_annotation("SENT_START") or len(doc) == 1:
        opens = np.full(len(doc), -1)
        opens[:1] = opens[starts.searchsorted(words.starts[tags[:, _SENTENCE] == 1][1:], "right") - 1] = 1
        for i in np.flatnonzero(opens == 1)[1:].tolist():  # a mark for a dropped pronoun opens its sentence
            while doc[i - 1].text in ZERO_MARKS and i > 0:
                opens[i], opens[i - 1], i = -1, 1, i - 1
        doc.from_array(["SENT_START"], opens.astype(np.uint64))  # type: ignore[arg-type]
    rows = [tuple(row) for row in tags[:, :_ROLE].tolist()]
    analyses = [
        _analyse(words.forms[word], rows[word]) if word != _NO_WORD else _unread(doc[i])
        for i, word in enumerate(places.tolist())
    ]
    _fill_gaps(doc, analyses)
    subjects, people = (words.starts[tags[:, column] == 1].tolist() for column in (_ROLE, _NAME_TYPE))
    write_record(doc, subjects=subjects, people=people)


def _word_of_each_token(words: Words, starts: Ints, ends: Ints) -> Ints:
    """The first word in each token, passing over punctuation that clings to it."""
    first, beyond = words.ends.searchsorted(starts, "right"), words.starts.searchsorted(ends)
    for token in np.flatnonzero(beyond - first > 1):
        inside = range(first[token], beyond[token])
        first[token] = next((word for word in inside if words.forms[word][0].isalnum()), first[token])
    return np.where(first < beyond, first, _NO_WORD)


def _unread(token: Token) -> tuple[str, str, str]:
    return "SPACE" if token.is_space else "X", "_", token.text


@lru_cache(maxsize=30_000)
def _analyse(form: str, tags: tuple[int, ...]) -> tuple[str, str, str]:
    """Part of speech, features and lemma."""
    if not form[0].isalnum():
        return "PUNCT" if unicodedata.category(form[0]).startswith("P") else "SYM", "_", form
    features = {name: TAGS[name][value] for name, value in zip(TAGS, tags, strict=False) if TAGS[name][value]}
    pos = features.pop("POS")
    lemma = lemmatize(form, pos, features)
    if pos == "VERB" and features.get("VerbForm") == "Fin":
        features |= sure_agreement(form, lemma)
    return pos, "|".join(f"{name}={value}" for name, value in features.items()) or "_", lemma


def _fill_gaps(doc: Doc, analyses: list[tuple[str, str, str]]) -> None:
    strings, keys = doc.vocab.strings, {}
    for features in {features for _, features, _ in analyses}:
        # The morphology table outlives a memory zone, so its strings must too.
        normal = doc.vocab.morphology.normalize_features(features)
        for part in (normal, *normal.split("|"), *normal.replace("=", "|").split("|")):
            strings.add(part, allow_transient=False)  # type: ignore[call-arg]
        keys[features] = doc.vocab.morphology.add(features)
    ours = [(POS_IDS[pos], keys[features], strings.add(lemma)) for pos, features, lemma in analyses]
    theirs = doc.to_array(_ATTRIBUTES)
    filled = np.where(theirs, theirs, np.array(ours, dtype=np.uint64).reshape(theirs.shape))
    doc.from_array(_ATTRIBUTES, filled)  # type: ignore[arg-type]
