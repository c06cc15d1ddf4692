import unicodedata

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

from spacy_turkpron.corpora.treebanks import read_treebank
from spacy_turkpron.evaluation.tagging import count_inflections
from spacy_turkpron.tokenizer import Tokenizer
from spacy_turkpron.turkish.casing import lower, upper
from spacy_turkpron.turkish.lemmas import lemmatize
from spacy_turkpron.turkish.nouns import CASES, POSSESSORS, Noun, analyse, inflect, name_ending
from spacy_turkpron.turkish.pronouns import read_case, read_pronoun
from spacy_turkpron.turkish.verbs import sure_agreement
from spacy_turkpron.turkish.words import split_words


def test_dotted_and_dotless_i():
    assert lower("ONLARI İSTİYOR") == "onları istiyor"
    assert upper("onları istiyor") == "ONLARI İSTİYOR"


@pytest.mark.parametrize(
    "text, forms",
    [
        ("\ufeffgeldi.onu", ["geldi", ".", "onu"]),
        ("-Ben Ali’yi gördüm", ["-", "Ben", "Ali'yi", "gördüm"]),
        ("Bu «Gel» 3,5 kez", ["Bu", "“", "Gel", "”", "3,5", "kez"]),
        ("Ki\u00adtap oku-\nyordu", ["Kitap", "okuyordu"]),
        (unicodedata.normalize("NFD", "Çağrı İzmir'de"), ["Çağrı", "İzmir'de"]),
    ],
)
def test_words(text, forms):
    assert [lower(form) for form in split_words(text).forms] == list(map(lower, forms))


@given(st.text() | st.text("aIİı'’\"-. \n\r\u00ad\u0307Ø1!"))
def test_tokenizer_keeps_the_text_and_agrees_with_the_words(text):
    doc, words = Tokenizer(spacy.Vocab())(text), split_words(text)
    assert doc.text == text
    assert set(words.starts.tolist()) <= {token.idx for token in doc}
    assert all(words.forms)


@pytest.mark.parametrize(
    "noun, form",
    [
        (Noun("kitap", case="Acc"), "kitabı"),
        (Noun("top", case="Acc"), "topu"),
        (Noun("resim", case="Acc"), "resmi"),
        (Noun("resim", case="Loc"), "resimde"),
        (Noun("saat", case="Acc"), "saati"),
        (Noun("dikkat", case="Dat"), "dikkate"),
        (Noun("su", case="Gen"), "suyun"),
        (Noun("su", case="Dat"), "suya"),
        (Noun("renk", case="Gen"), "rengin"),
        (Noun("hak", possessor="1Sing"), "hakkım"),
        (Noun("müdür", possessor="3Sing", case="Dat"), "müdürüne"),
        (Noun("anne", possessor="3Sing", case="Ins"), "annesiyle"),
        (Noun("oğul", possessor="3Sing", case="Acc"), "oğlunu"),
        (Noun("çocuk", True, "1Plur", "Abl"), "çocuklarımızdan"),
        (Noun("milletvekili", case="Dat"), "milletvekiline"),
        (Noun("milletvekili", plural=True), "milletvekilleri"),
    ],
)
def test_inflection(noun, form):
    assert inflect(noun) == form


@given(
    st.sampled_from(["kitap", "kedi", "resim", "saat", "göz", "çocuk", "kapı", "ağaç"]),
    st.booleans(),
    st.sampled_from(list(POSSESSORS)[:-1]),
    st.sampled_from(list(CASES)),
)
def test_analysis_undoes_inflection(root, plural, possessor, case):
    noun = Noun(root, plural, possessor, case)
    features = {"Case": case, "Number": "Plur" if plural else "Sing"}
    features |= {"Person[psor]": possessor[0], "Number[psor]": possessor[1:]} if possessor else {}
    assert analyse(inflect(noun), features) == (noun, "")


@pytest.mark.parametrize(
    "name, case, attested, ending",
    [
        ("Kemal", "Dat", [], "e"),
        ("Zeynep", "Abl", [], "ten"),
        ("Ayşe", "Gen", [], "nin"),
        ("TBMM", "Dat", [], "ye"),
        ("NATO", "Acc", [], "yu"),
        ("ABD", "Loc", [], "de"),
        ("1940", "Loc", [], "ta"),
        ("Köroğlu", "Dat", [], "na"),
        ("Google", "Dat", ["ın"], "a"),
    ],
)
def test_names(name, case, attested, ending):
    assert name_ending(name, case, attested, in_compound=False)[0] == ending


def test_a_treebank_s_nouns_are_regenerated(assets):
    counts = count_inflections(list(read_treebank(assets / "treebanks/UD_Turkish-IMST/tr_imst-ud-test.conllu")))
    assert counts["nouns inflected", True] >= 0.98 * counts.total() > 2000


@pytest.mark.parametrize(
    "form, pos, features, lemma",
    [
        ("Kitabını", "NOUN", {"Case": "Acc", "Person[psor]": "3"}, "kitap"),
        ("bekliyordu", "VERB", {}, "bekle"),
        ("gidecekler", "VERB", {}, "git"),
        ("bana", "PRON", {}, "ben"),
        ("İzmir'de", "PROPN", {}, "İzmir"),
    ],
)
def test_lemmas(form, pos, features, lemma):
    assert lemmatize(form, pos, features) == lemma


@pytest.mark.parametrize(
    "form, stem, values",
    [
        ("salladılar", "salla", "3 Plur"),
        ("gelirlerdi", "gel", "3 Plur"),
        ("sattık", "sat", "1 Plur"),
        ("geliyorum", "gel", "1 Sing"),
        ("hatırlardı", "hatırla", ""),
        ("gelsin", "gel", ""),
        ("edin", "et", ""),
    ],
)
def test_sure_agreement(form, stem, values):
    assert " ".join(sure_agreement(form, stem).values()) == values


def test_pronoun_forms():
    assert read_pronoun("ONLARI")[:3] == ("personal", 3, True)
    assert read_pronoun("kendimizi")[:3] == ("reflexive", 1, True)
    assert read_pronoun("kitap") is None
    forms = ["O", "onunla", "onlardan", "oradaki", "orası", "bunundu", "onsuz"]
    cases = [("Nom", ""), ("Ins", ""), ("Abl", ""), ("Loc", "ki"), ("Nom", ""), ("Gen", "du"), None]
    assert list(map(read_case, forms)) == cases
