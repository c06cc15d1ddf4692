import pytest

from spacy_turkpron.corpora.gold import read_gold
from spacy_turkpron.corpora.labels import parse
from spacy_turkpron.corpora.sources import apply_offsets, read_offsets, read_sources
from spacy_turkpron.evaluation.links import Guess, Key, f1

from .helpers import ROOT

CONLLU = """# newdoc id = a
# global.Entity = eid-etype-head-other
# sent_id = 1
1 Ali Ali PROPN _ _ 4 nsubj _ Entity=(e3--1(e1--1)
2 ve ve CCONJ _ _ 3 cc _ _
3 Ece Ece PROPN _ _ 1 conj _ Entity=(e2--1)e3)
4 geldi gel VERB _ _ 0 root _ SpaceAfter=No
5 . . PUNCT _ _ 4 punct _ _

# sent_id = 2
0.1 _ _ PRON _ _ _ _ 1:nmod:poss Entity=(e2--1)
1-2 Evindeydiler _ _ _ _ _ _ _ SpaceAfter=No
1 Evinde ev NOUN _ _ 0 root _ _
2 ydiler i AUX _ _ 1 cop _ _
2.1 _ _ PRON _ _ _ _ 1:nsubj Entity=(e3--1)
3 . . PUNCT _ _ 1 punct _ _
"""


def test_the_corpus_parses_and_is_written_back_unchanged():
    texts = read_gold(ROOT / "corpus/original")
    texts += [text for path in (ROOT / "corpus/short").glob("*.txt") for text in read_gold(path)]
    assert sum(len(text.text.split()) for text in texts) >= 400_000
    assert all(parse(text.name, text.inline()) == text for text in texts[::25])


def test_no_evaluation_case_is_trained_on():
    trained = {text.text for path in (ROOT / "corpus/short").glob("*.txt") for text in read_gold(path)}
    assert not trained & {text.text for text in read_gold(ROOT / "corpus/cases.txt")}


@pytest.mark.parametrize("inline, message", [("Ali{x}", "is not a mark"), ("Ali {1}", "does not follow")])
def test_bad_marks_are_named(inline, message):
    with pytest.raises(ValueError, match=f"story: .*{message}"):
        parse("story", inline)


def test_offsets_fit_the_public_texts(assets):
    documents, [row, *rows] = read_sources(assets / "sources"), read_offsets(ROOT / "corpus/public/dev.tsv")
    assert all(apply_offsets(each, documents).marks for each in rows)
    with pytest.raises(ValueError, match="not the one"):
        apply_offsets(row, {row["document"]: "x" + documents[row["document"]]})


def test_corefud_with_multiword_tokens_empty_nodes_and_lists(tmp_path):
    lines = (line if line.startswith("#") else line.replace(" ", "\t") for line in CONLLU.splitlines())
    (tmp_path / "a.conllu").write_text("\n".join(lines) + "\n", "utf-8")
    assert read_gold(tmp_path)[0].inline() == "Ali{1} ve Ece{2} geldi. Evindeydiler{p2,s1+2}."


def test_a_published_corefud_file(assets):
    if not (assets / "corefud-sample").is_dir():
        pytest.skip("needs the CorefUD sample")
    texts = read_gold(assets / "corefud-sample/en_gum-sample.conllu")
    assert len(texts) == 6
    marks = [(text.text[mark.start : mark.end], mark) for text in texts for mark in text.marks]
    assert any(len(mark.entity) > 1 and mark.role == "o" for _, mark in marks)
    assert next(mark.entity for word, mark in marks if word == "Byron") == next(
        m.entity for w, m in marks if w == "his"
    )


@pytest.mark.parametrize(
    "guesses, expected",
    [
        ([Guess(18, [(0, 3)]), Guess(22, [(0, 3), (7, 10)])], 100),
        ([Guess(18, [(7, 10)]), Guess(22, [(0, 3), (7, 10)])], 50),
        ([Guess(18, [(0, 3)]), Guess(22, [(0, 3)]), Guess(32, [])], 50),
        ([Guess(18, [(0, 3)]), Guess(32, [(0, 3)])], 50),
        ([], 0),
    ],
)
def test_link_f1(guesses, expected):
    assert f1(Key(parse("", "Ali{1} ve Ece{2} geldi. Onu{o1} gördüler{s1+2}. Bu{o0} iyi.")).count(guesses)) == expected
