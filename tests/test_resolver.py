import subprocess
import sys

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

import spacy_turkpron
from spacy_turkpron import Pair
from spacy_turkpron.corpora.gold import read_gold
from spacy_turkpron.evaluation.links import f1
from spacy_turkpron.evaluation.report import evaluate
from spacy_turkpron.pipeline import encoding
from spacy_turkpron.pipeline.component import METHODS

from .helpers import ROOT, STORY, STORY_LINKS, exact, held_out, links, with_links

LIGHT_METHODS = [method for method in METHODS if method != "accurate"]


def test_one_line_in_a_fresh_process_loads_no_training_code():
    code = f"""
import sys, spacy
nlp = spacy.blank("tr")
nlp.add_pipe("turkpron_resolver")
assert len(nlp({STORY!a})._.coref) == 3
assert not [name for name in sys.modules if name.startswith(tuple(f"spacy_turkpron.{{part}}" for part in
    ("corpora", "training", "evaluation")))]
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_story(nlp):
    blank = spacy.blank("tr")
    blank.add_pipe("turkpron_resolver")
    assert links(nlp(STORY)) == STORY_LINKS
    assert exact(blank(STORY)) == exact(nlp(STORY))


def test_accuracy_on_held_out_text(nlp):
    assert f1(evaluate(nlp, read_gold(ROOT / "corpus/cases.txt")).total) > 88
    assert f1(evaluate(nlp, held_out()[::3]).total) > 68


@pytest.mark.parametrize("method", LIGHT_METHODS)
@pytest.mark.parametrize("text", ["", " \n\t", "Geldi", "O", "Annesi.", "Ø", "\ufeff", "?!"])
def test_no_links_in_next_to_no_text(method, text):
    assert list(spacy_turkpron.load(method)(text)._.coref) == []


def test_an_unknown_method_names_the_known_ones():
    with pytest.raises(ValueError, match=", ".join(METHODS)):
        spacy_turkpron.load("best")


def test_what_is_no_pronoun(nlp):
    assert links(nlp("Murat geldi. O çocuk hiç konuşmadı.")) == []
    assert not any(antecedents for *_, antecedents in links(nlp("Kitapların onu kayıp.")))
    assert not any(antecedents for *_, antecedents in links(nlp("Yağmur başladı. Bunun üzerine herkes eve döndü.")))


def test_an_antecedent_is_a_whole_phrase(nlp):
    assert links(nlp("Yaşlı bir adam kapıyı çaldı. Çok yorgundu.")) == [("yorgundu", "subject", ["Yaşlı bir adam"])]
    assert links(nlp("Dün Elif Şahin aradı. Çok yorgundu.")) == [("yorgundu", "subject", ["Elif Şahin"])]


def test_the_tagger_alone():
    nlp = spacy.blank("tr")
    nlp.add_pipe("turkpron_tagger")
    doc = nlp("“Geldim.” dedi. Yıl 2020. O kitabını okudu.")
    assert [sentence.text for sentence in doc.sents] == ["“Geldim.” dedi.", "Yıl 2020.", "O kitabını okudu."]
    assert (doc[-3].pos_, doc[-3].lemma_, doc[-3].morph.get("Case")) == ("NOUN", "kitap", ["Acc"])


def test_the_stages_show_their_results(nlp):
    doc = nlp(STORY)
    assert [(token.text, kind) for token, kind in doc._.anaphors] == [link[:2] for link in STORY_LINKS]
    assert {"Ayşe", "Ahmet", "Fatma"} <= {span.text for span in doc._.candidates}
    best = max((pair for pair in doc._.pairs if pair.mention == doc._.anaphors[0]), key=lambda pair: pair.chance)
    assert best.partner.text == "Ayşe"


def test_the_stages_can_be_replaced(nlp):
    doc = with_links(nlp, "Ayşe okula{1} gitti. Ahmet onu{o1} gördü.")
    assert links(doc) == [("onu", "personal", ["okula"])]
    with pytest.raises(ValueError, match="Unknown kind"):
        doc._.anaphors = [(doc[0], "zero")]
    with pytest.raises(ValueError, match="must join"):
        doc._.pairs = [Pair(doc._.anaphors[0], doc[:1], 1.0)]


def test_a_group_is_no_member_of_itself(nlp):
    doc = with_links(nlp, "Ece{1} ve Can{2} geldi. Onlar{o1+2} yoruldu. Uyudular{s1+2}.")
    doc._.pairs = [*doc._.pairs, Pair(*doc._.anaphors[::-1], 0.99, "member")]
    assert [texts for *_, texts in links(nlp.get_pipe("turkpron_resolver")(doc))] == [["Ece", "Can"]] * 2


def test_a_counted_group_has_that_many_members(nlp):
    doc = with_links(nlp, "Ali{3} bekledi. Ece{1} ve Can{2} geldi. İkisi{p1+2} yoruldu.")
    doc._.pairs = [*doc._.pairs, Pair(doc._.anaphors[0], doc._.candidates[0], 0.7, "member")]
    assert links(nlp.get_pipe("turkpron_resolver")(doc)) == [("İkisi", "possessor", ["Ece", "Can"])]


def test_four_components_share_one_pass(nlp, monkeypatch):
    calls, read_text = [], encoding.read_text
    monkeypatch.setattr(encoding, "read_text", lambda *arguments: calls.append(1) or read_text(*arguments))
    list(nlp.pipe([STORY] * 3))
    assert len(calls) == 3


def test_a_result_does_not_depend_on_its_batch(nlp):
    texts = [STORY, held_out()[0].text, "", STORY]
    assert [exact(doc) for doc in nlp.pipe(texts)] == [exact(nlp(text)) for text in texts]


PIECES = [
    *STORY.split(),
    "kendini",
    "birbirine",
    "annesi",
    "Ali'yle",
    "“",
    "”",
    "—",
    "\n",
    "\n\n",
    ",",
    "Ø",
    "😀",
    "bunu",
]


@given(
    st.sampled_from(LIGHT_METHODS), st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=25), st.booleans()
)
def test_any_text_gives_well_formed_results(method, pieces, stock_tokenizer):
    nlp = PIPELINES.get(method) or PIPELINES.setdefault(method, spacy_turkpron.load(method))
    text = " ".join(pieces)
    doc = nlp(STOCK(text) if stock_tokenizer else text)
    coref = doc._.coref
    assert doc.text == text
    assert [link.anaphor.i for link in coref] == sorted(link.anaphor.i for link in coref)
    for link in coref:
        assert 0 <= link.score <= 1
        assert link in coref.links_of(link.anaphor)
        assert all(coref.chains_of(span) for span in link.antecedents)
    assert coref.resolved_text(min_score=1.1) == text
    assert coref.resolved_text(dropped=True, min_score=0).strip() or not text.strip()
    assert all(spacy_turkpron.render(doc, style) for style in ("entities", "arcs"))


PIPELINES, STOCK = {}, spacy.blank("tr").tokenizer
