"""The tagger, the phrases and the inflection against a treebank, from its raw text."""

from collections import Counter
from pathlib import Path

import typer
from spacy import Language

from ..corpora.tag_scheme import REFERENCE, unify
from ..corpora.treebanks import Sentence, read_treebank, text_of
from ..pipeline.assemble import load
from ..record import token_at
from ..turkish.casing import lower
from ..turkish.nouns import CASES, Noun, inflect
from .links import percent
from .report import table

SENTENCES_A_TEXT = 10
FEATURES = ("Case", "Number", "Person", "Number[psor]", "Person[psor]", "VerbForm")
_NO_HATS = str.maketrans("âîû", "aiu")


def count_tags(nlp: Language, sentences: list[Sentence]) -> Counter[tuple[str, bool]]:
    """A written word that the treebank splits counts once, with the tags of its stem."""
    counts: Counter[tuple[str, bool]] = Counter()
    for first in range(0, len(sentences), SENTENCES_A_TEXT):
        part = sentences[first : first + SENTENCES_A_TEXT]
        texts = [text_of(sentence) for sentence in part]
        doc, offset = nlp(" ".join(text for text, _ in texts)), 0
        phrase_starts = {span.end: span.start_char for span in doc._.candidates}
        for sentence, (text, starts) in zip(part, texts, strict=True):
            for word, start in zip(sentence, starts, strict=True):
                token = token_at(doc, offset + start)
                ours = token.morph.to_dict()
                counts["part of speech", token.pos_ == word.nodes[0].pos] += 1
                counts["lemma", lower(token.lemma_) == lower(word.nodes[0].lemma)] += 1
                counts.update((name, ours.get(name, "") == word.tags[name]) for name in FEATURES if name in word.tags)
                if start == 0 or token.is_sent_start:
                    counts["sentence start (found or wanted)", start == 0 and bool(token.is_sent_start)] += 1
                if word.phrase_start is not None and token.i + 1 in phrase_starts:
                    counts[
                        "start of a candidate", phrase_starts[token.i + 1] == offset + starts[word.phrase_start]
                    ] += 1
            offset += len(text) + 1
    return counts


def count_inflections(sentences: list[Sentence]) -> Counter[tuple[str, bool]]:
    """Write each unsplit common noun again from its lemma and its features."""
    counts: Counter[tuple[str, bool]] = Counter()
    for word in (word for sentence in sentences for word in sentence):
        node, features = word.nodes[0], word.nodes[0].features
        if len(word.nodes) == 1 and node.pos == "NOUN" and features.get("Case") in CASES and word.form.isalpha():
            possessor = features.get("Person[psor]", "") and features["Person[psor]"] + features.get(
                "Number[psor]", "Sing"
            )
            noun = Noun(lower(node.lemma), features.get("Number") == "Plur", possessor, features["Case"])
            if features.get("Person", "3") == "3" and noun.root.isalpha():
                counts[
                    "nouns inflected", inflect(noun).translate(_NO_HATS) == lower(word.form).translate(_NO_HATS)
                ] += 1
    return counts


def main(treebank: Path, method: str = "fast", weights: Path | None = None, limit: int = 0) -> None:
    sentences = list(read_treebank(treebank))[: limit or None]
    unify({REFERENCE: sentences})
    nlp = load(method, weights=weights)
    nlp.select_pipes(enable=["turkpron_tagger", "turkpron_candidates"])
    counts = count_tags(nlp, sentences) + count_inflections(sentences)
    totals = {name: counts[name, True] + counts[name, False] for name, _ in counts}
    print(
        table(
            ["measure", "cases", "% right"], [(name, n, percent(counts[name, True], n)) for name, n in totals.items()]
        )
    )


if __name__ == "__main__":
    typer.run(main)
