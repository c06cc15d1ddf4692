"""The paper's worked examples, on Docs whose tags are written out here."""

import re

import pytest
import spacy
from spacy.tokens import Doc

import spacy_turkpron
from spacy_turkpron.linking.rules.method import Rules
from spacy_turkpron.linking.rules.weighing import PUBLISHED_WEIGHTS
from spacy_turkpron.network.reading import Reading
from spacy_turkpron.record import Mention, offsets_of, write_record
from spacy_turkpron.tokenizer import Tokenizer
from spacy_turkpron.training.delta_rule import learn_weights
from spacy_turkpron.turkish.pronouns import read_pronoun
from spacy_turkpron.turkish.words import split_words

from .helpers import STORY, STORY_LINKS, links

FINITE = re.compile(r".*[dt][ıiuü](m|l[ae]r)?|güvenir")


def resolve(text, recency_only=False, preferences=None, names=()):
    """Overt pronouns are marked with *, dropped ones with Ø."""
    tokens = Tokenizer(vocab := spacy.Vocab())(text.replace("*", ""))
    words = [token.text for token in tokens]
    morphs = [
        f"VerbForm=Fin|Number={'Plur' if word.endswith(('lar', 'ler')) else 'Sing'}" if FINITE.fullmatch(word) else ""
        for word in words
    ]
    starts = [i == 0 or words[i - 1] == "." for i in range(len(words))]
    doc = Doc(vocab, words, [bool(token.whitespace_) for token in tokens], morphs=morphs, sent_starts=starts)
    marked = re.findall(r"\*(\w+)", text)
    mentions = [Mention(*offsets_of(token), read_pronoun(token.text).kind) for token in doc if token.text in marked]
    rules = Rules(recency_only=recency_only, preferences=preferences or {}, names=names)
    found, nouns = rules.link(doc, Reading(None, split_words(doc.text), None), mentions, None)
    write_record(doc, links=sorted(found), nouns=sorted(nouns))
    return doc


def answers(doc):
    return [" + ".join(span.text for span in link.antecedents) for link in doc._.coref]


EXAMPLES = {
    "number": ("Ayşe okula gitti. Ahmet ve Fatma *onu gördü. Ø *Ona el salladılar.", ["Ayşe", "Ayşe", "Ahmet + Fatma"]),
    "reflexive": ("Ali *kendine güvenir.", ["Ali"]),
    "personal": ("Ayşe *onu gördü.", [""]),
    "quotation": ("“Bugün Ayşe’yi gördüm” dedi Zerrin. “Ben de *onu dün görmüştüm” dedi Murat.", ["Ayşe’yi"]),
    "recency": ("Ali oyun oynuyordu. Murat da geldi. Ø Oyunu sevdi.", ["Murat"]),
    "nominative": ("“Günaydın” dedi Murat. Ali *ona baktı.", ["Murat"]),
    "first_phrase": ("Ahmet Ali’yi gördü. Ø Koştu.", ["Ahmet"]),
    "predicate": ("Bu çocuk Ali’ydi. Ø Sinirli görünüyordu.", ["Ali’ydi"]),
    "repetition": ("Ayşe parka gitti. Ø Zeynep’le oyun oynadı. Ø Şarkı söyledi.", ["Ayşe", "Ayşe"]),
    "punctuation": ("Yolda Tekin, Ali’ye seslendi. Ø Çok yorgundu.", ["Tekin"]),
    "zero_antecedent": ("Ali geldi. Ø Eve yürüdü. Ø Kapıda durdu. Ø Kapıyı çaldı.", ["Ali"] * 3),
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_worked_example(name):
    text, expected = EXAMPLES[name]
    doc = resolve(text)
    assert answers(doc) == expected
    if name in PUBLISHED_WEIGHTS:
        assert doc._.coref[-1].reasons[0].preferences[name] == PUBLISHED_WEIGHTS[name]


def test_the_last_example_as_printed_names_nobody():
    assert answers(resolve("Ø Eve yürüdü. Ø Kapıda durdu. Ø Kapıyı çaldı.")) == [""] * 3


def test_candidates_reach_three_sentences_back():
    assert answers(resolve("Ali geldi. " + "Hava karardı. " * 2 + "Ø Uyudu.")) == ["Ali"]
    assert answers(resolve("Ali geldi. " + "Hava karardı. " * 3 + "Ø Uyudu.")) == [""]


def test_groups():
    assert answers(resolve("Ali ile Ece geldi. Ø Oturdular.")) == ["Ali + Ece"]
    assert answers(resolve("Ali, Can ve Ece geldi. Ø Oturdular.")) == ["Ali + Can + Ece"]
    assert answers(resolve("Ali dün Ece'yi gördü. Ø Oturdular.")) == ["Ali + Ece'yi"]
    assert answers(resolve("Dün Aliler geldi. Ece sevindi. Ø Oturdular.")) == ["Aliler"]


def test_a_tie_goes_to_the_most_recent():
    assert answers(resolve("Dün Ali'ye ve sonra Ece'ye bakıldı. Ø Güldü.")) == ["Ece'ye"]


def test_the_baseline_weights_and_names_can_be_set():
    text = "Ahmet Ali’yi gördü. Ø Koştu."
    assert answers(resolve(text, recency_only=True)) == ["Ali’yi"]
    assert answers(resolve(text, preferences={"nominative": -9.0})) == ["Ali’yi"]
    assert answers(resolve("Zuzu geldi. Ø Güldü.")) == [""]
    assert answers(resolve("Zuzu geldi. Ø Güldü.", names=["Zuzu"])) == ["Zuzu"]
    with pytest.raises(ValueError, match="Unknown preference"):
        spacy_turkpron.load("rules", preferences={"subject": 1.0})


def test_a_link_explains_itself():
    assert resolve("“Günaydın” dedi Murat. Ali *ona baktı.")._.coref[0].explain().splitlines()[1:] == [
        "  Murat: quotation 2.20 + recency 2.15 + nominative 1.85 = 6.20",
        "  Ali: removed by the personal constraint",
    ]


def test_from_raw_text_with_and_without_marks():
    nlp = spacy_turkpron.load("rules")
    assert links(nlp(STORY)) == links(nlp(STORY.replace("Ona", "Ø Ona"))) == STORY_LINKS
    assert links(nlp("Sözüm ona, Ayşe, Ayla'yı kandıracak.")) in ([], [("ona", "personal", [])])
    assert links(nlp("Murat geldi. O çocuğu görmedim.")) == []


def test_the_delta_rule_moves_weight_to_what_is_right():
    weights = learn_weights([[({"recency", "punctuation"}, False), ({"nominative"}, True)]] * 20)
    assert weights["nominative"] > weights["recency"] + weights["punctuation"] - 0.1
    assert weights["recency"] < weights["quotation"] == 1
