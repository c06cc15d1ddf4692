"""Text as people save and type it."""

import re
import textwrap
import unicodedata

import pytest

from spacy_turkpron.evaluation.links import f1
from spacy_turkpron.evaluation.report import evaluate
from spacy_turkpron.evaluation.retyping import RETYPINGS, retyped

from .helpers import held_out

TEXT = """Çiğdem, İzmir'e taşındı. Orada Ömer'le tanıştı.
"Seni bir yerden tanıyorum," dedi Ömer. Çiğdem ona gülümsedi.
— Annen nasıl? diye sordu."""

SAME = {
    "NFD": lambda text: unicodedata.normalize("NFD", text),
    "byte order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "blank lines": lambda text: text.replace("\n", "\n\n"),
    "doubled spaces": lambda text: text.replace(" ", "  "),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "soft hyphens": lambda text: re.sub(r"(?<=\w\w)(?=\w\w\b)", "\u00ad", text),
    "curly apostrophes": lambda text: text.replace("'", "’"),
    "acute accents": lambda text: text.replace("'", "´"),
    "curly quotes": lambda text: re.sub('"(.*?)"', r"“\1”", text),
    "guillemets": lambda text: re.sub('"(.*?)"', r"«\1»", text),
    "single quotes": lambda text: re.sub('"(.*?)"', r"‘\1’", text),
    "hyphen for a dash": lambda text: text.replace("— ", "-"),
}


def letters(text):
    return re.sub(r"\W", "", unicodedata.normalize("NFC", text))


def summary(doc):
    return [
        (letters(link.anaphor.text), link.kind, [letters(span.text) for span in link.antecedents], link.score)
        for link in doc._.coref
    ]


@pytest.mark.parametrize("change", SAME)
def test_the_same_links(nlp, change):
    doc = nlp(text := SAME[change](TEXT))
    assert doc.text == text != TEXT
    assert summary(doc) == summary(nlp(TEXT)) != []


@pytest.fixture(scope="module")
def clean_f1(nlp):
    return f1(evaluate(nlp, held_out()[::2]).total)


@pytest.mark.parametrize("way", RETYPINGS)
def test_careless_typing_costs_little(nlp, clean_f1, way):
    assert f1(evaluate(nlp, [retyped(text, way) for text in held_out()[::2]]).total) > clean_f1 - 5


@pytest.mark.parametrize(
    "text",
    [
        "😀" * 20_000,
        "😀🎉" * 2_000,
        "!" * 50_000,
        "a" * 50_000,
        "a'" * 25_000,
        "\n" * 50_000,
        '"(' * 1_000,
        "Bak: https://example.org/a?b=c&d=e#f " * 50,
        textwrap.dedent("She saw him. He waved at her.\n") * 50,
        "Ali geldi onu gördü " * 12_500,
    ],
    ids=lambda text: ascii(text[:6]),
)
def test_odd_text_is_kept_whole(nlp, text):
    doc = nlp(text)
    assert doc.text == doc._.coref.resolved_text(min_score=1.1) == text


def test_text_over_the_limit_is_refused(nlp):
    with pytest.raises(ValueError, match="nlp.max_length"):
        nlp("a " * nlp.max_length)
