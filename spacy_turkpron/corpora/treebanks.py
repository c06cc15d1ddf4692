"""CoNLL-U treebanks as sentences of written words, with split words joined again."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from ..network.word_heads import MAX_PHRASE_WORDS

# Relations that keep a word inside its head's noun phrase. Relative clauses stay outside.
_MODIFIERS = {"det", "amod", "nummod", "nmod", "compound", "flat", "clf", "nn", "poss", "num", "predet", "clas"}
_NAME_PARTS = {"flat", "compound"}


class Node(NamedTuple):
    """One syntactic word, as the treebank has it."""

    number: int
    form: str
    lemma: str
    pos: str
    tag: str
    features: dict[str, str]
    head: int
    relation: str


@dataclass
class Word:
    """One written word. A tag that is missing from `tags` is unknown."""

    form: str
    nodes: list[Node]
    space: bool = True
    tags: dict[str, str] = field(default_factory=dict)
    phrase_start: int | None = None  # the index of the word that begins this noun's phrase

    @property
    def top(self) -> Node:
        """The node that links the word to the rest of the sentence."""
        own = {node.number for node in self.nodes}
        return next((node for node in self.nodes if node.head not in own), self.nodes[0])


Sentence = list[Word]


def read_treebank(path: Path) -> Iterator[Sentence]:
    for block in path.read_text("utf-8").split("\n\n"):
        words: Sentence = []
        joined_until = 0
        for line in block.splitlines():
            if not line[:1].isdigit() or "." in line.partition("\t")[0]:
                continue
            number, form, lemma, pos, tag, features, head, relation, _, misc = line.split("\t")
            if "-" in number or int(number) > joined_until:
                if words and not words[-1].space and words[-1].form[-1].isalnum() and _continues(form):
                    words[-1].form += form
                else:
                    words.append(Word(form, []))
                words[-1].space = "SpaceAfter=No" not in misc
            if "-" in number:
                joined_until = int(number.partition("-")[2])
            else:
                pairs = dict(pair.split("=", 1) for pair in features.split("|") if "=" in pair)
                words[-1].nodes.append(Node(int(number), form, lemma, pos, tag, pairs, int(head), relation))
        if words:
            yield words


def _continues(form: str) -> bool:
    return form.lstrip("'’")[:1].isalnum()


def text_of(sentence: Sentence) -> tuple[str, list[int]]:
    """The sentence's text, and where each word starts in it."""
    text, starts = "", []
    for word in sentence:
        starts.append(len(text))
        text += word.form + " " * word.space
    return text.rstrip(), starts


def mark_phrases(sentence: Sentence) -> None:
    """Set where the phrase of each noun begins: at its leftmost unbroken modifier."""
    index = {node.number: i for i, word in enumerate(sentence) for node in word.nodes}
    heads = [index.get(word.top.head, -1) for word in sentence]
    relations = [word.top.relation.partition(":")[0] for word in sentence]
    edges = list(range(len(sentence)))
    for i, word in enumerate(sentence):
        is_name_part = 0 <= heads[i] < i and relations[i] in _NAME_PARTS
        start = edges[heads[i]] if is_name_part else i
        while start > 0 and not is_name_part:
            modifier = start - 1
            while 0 <= heads[modifier] < modifier:  # a name or a list hangs on its first word
                modifier = heads[modifier]
            attached = heads[modifier] == i and sentence[modifier].tags.get("POS") != "VERB"
            if not attached or (relations[modifier] not in _MODIFIERS and word.tags.get("POS") != "ADJ"):
                break
            if sentence[start - 1].tags.get("POS") == "PUNCT" and sentence[start - 1].form not in "-.":
                break
            start = edges[modifier]
        edges[i] = start
        if word.tags.get("POS") in ("NOUN", "PROPN") and i - start < MAX_PHRASE_WORDS:
            word.phrase_start = start


def read_names(path: Path) -> Iterator[Sentence]:
    """Sentences of a named-entity corpus, with only the names of people tagged."""
    for block in path.read_text("utf-8").split("\n\n"):
        rows = [line.split("\t") for line in block.splitlines() if "\t" in line]
        if rows:
            yield [Word(form, [], tags={"NameType": "Prs" * label.endswith("PERSON")}) for form, label in rows]
