from fnmatch import fnmatch
from functools import cache
from pathlib import Path

from spacy_turkpron import Anaphor, Pair
from spacy_turkpron.corpora.gold import read_gold
from spacy_turkpron.corpora.labels import parse
from spacy_turkpron.evaluation.report import kind_of
from spacy_turkpron.record import span_at, token_at

ROOT = Path(__file__).parent.parent
STORY = "Ayşe okula gitti. Ahmet ve Fatma onu gördü. Ona el salladılar."
STORY_LINKS = [
    ("onu", "personal", ["Ayşe"]),
    ("Ona", "personal", ["Ayşe"]),
    ("salladılar", "subject", ["Ahmet", "Fatma"]),
]


def links(doc):
    return [(link.anaphor.text, link.kind, [span.text for span in link.antecedents]) for link in doc._.coref]


def exact(doc):
    return [
        (link.anaphor.idx, link.kind, [(span.start_char, span.end_char) for span in link.antecedents], link.score)
        for link in doc._.coref
    ]


@cache
def held_out():
    return [text for text in read_gold(ROOT / "corpus/original") if fnmatch(text.name, "*_07*")]


def with_links(nlp, inline):
    """A Doc with the links that the marks give, set through the stages. "[" opens a noun's phrase."""
    labelled = parse("test", inline.replace("[", ""))
    opens = [i - n for n, i in enumerate(i for i, letter in enumerate(parse("test", inline).text) if letter == "[")]
    doc, mentions, done = nlp.make_doc(labelled.text), [], 0
    for mark in labelled.marks:
        if mark.role:
            mention = Anaphor(token_at(doc, mark.start), kind_of(labelled.text, mark.role, mark.start, mark.end))
        else:
            mention = span_at(doc, next((at for at in opens if done <= at <= mark.start), mark.start), mark.end)
            done = mark.end
        mentions.append((mention, mark))
    doc._.anaphors = [mention for mention, mark in mentions if mark.role]
    doc._.candidates = [mention for mention, mark in mentions if not mark.role]
    pairs = []
    for i, (mention, mark) in enumerate(mentions):
        earlier = [other for other, its in mentions[:i] if its.entity == mark.entity and mark.entity]
        pairs.append(Pair(mention, earlier[-1] if earlier else mention, 1.0))
        if len(mark.entity) > 1:
            members = [other for other, its in mentions if not its.role and its.entity < mark.entity]
            pairs += [Pair(mention, other, 1.0, "member") for other in (mention, *members)]
    doc._.pairs = pairs
    return nlp.get_pipe("turkpron_resolver")(doc)
