from html.parser import HTMLParser

import pytest
from udapi.core.document import Document

from spacy_turkpron import render
from spacy_turkpron.corpora.gold import read_gold
from spacy_turkpron.evaluation.links import Key, f1
from spacy_turkpron.evaluation.report import guesses_of
from spacy_turkpron.output.corefud import to_conllu

from .helpers import held_out, with_links

LABELLED = "[Bir kadın{1} geldi. Bu, [Elif Şahin'di{1}.\nCan{2} onu{o1} karşıladı. Annesini{p2} beklediler{s1+2}."


@pytest.fixture
def doc(nlp):
    return with_links(nlp, LABELLED)


def test_chains(doc):
    elif_, can = doc._.coref.chains
    assert (elif_.main.text, can.main.text) == ("Elif Şahin'di", "Can")
    assert [span.text for span in elif_.mentions] == ["Bir kadın", "Elif Şahin'di", "onu", "beklediler"]
    assert repr(can) == "Can: Can, Ø Annesini, Ø beklediler"


def test_from_a_token_or_span_to_its_links_and_chains(doc):
    coref = doc._.coref
    assert coref.links_of(doc[-2]) == [coref[-1]] and coref.links_of(doc[0]) == []
    assert coref.links_of(doc[:]) == list(coref)
    assert coref.chains_of(doc[0]) == coref.chains_of(doc[:2]) == [coref.chains[0]]
    assert coref.chains_of(doc[-2]) == list(coref.chains) and coref.chains_of(doc[2]) == []


def test_spans_on_request(doc):
    assert not doc.spans
    doc._.coref.to_spans()
    assert {key: tuple(group) for key, group in doc.spans.items()} == {
        f"coref_clusters_{chain.id + 1}": chain.mentions for chain in doc._.coref.chains
    }


class Page(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


def test_pictures(doc):
    colours, arcs = Page(render(doc)), Page(render(doc, "arcs", page=True))
    assert colours.tags.count("mark") == 6 and colours.text.count("Ø") == 2 and "1 → Elif Şahin'di 1.00" in colours.text
    assert arcs.tags.count("textpath") == 4 and "meta" in arcs.tags
    assert render(doc)._repr_html_() == render(doc)
    with pytest.raises(ValueError, match="entities, arcs"):
        render(doc, "dep")


@pytest.mark.parametrize("style", ["entities", "arcs"])
def test_text_stays_text_in_labels_too(nlp, style):
    doc = with_links(nlp, "[<i>x</i> & Ali{1} geldi <script>. " + "Hava güzeldi. " * 9 + "Onu{o1} gördüm.")
    page = Page(render(doc, style))
    assert not {"i", "script"} & set(page.tags)
    assert page.text.count("x</i> & Ali") >= 1


def test_corefud_has_empty_nodes_and_split_antecedents(doc):
    document = Document()
    document.from_conllu_string(to_conllu(doc))
    empty = [node.deps[0] for node in document.nodes_and_empty if node.is_empty()]
    assert [(edge["parent"].form, edge["deprel"]) for edge in empty] == [
        ("Annesini", "nmod:poss"),
        ("beklediler", "nsubj"),
    ]
    assert [len(entity.split_ante) for entity in document.coref_entities] == [0, 0, 2]


def test_corefud_is_read_back_with_the_same_links(nlp, tmp_path):
    docs = [with_links(nlp, LABELLED), nlp(" ".join(held_out()[0].text.split()))]
    path = tmp_path / "both.conllu"
    path.write_text("".join(to_conllu(doc, f"d{i}") for i, doc in enumerate(docs)), "utf-8")
    for doc, labelled in zip(docs, read_gold(path), strict=True):
        assert labelled.text == doc.text
        assert f1(Key(labelled).count(guesses_of(doc))) > 95
