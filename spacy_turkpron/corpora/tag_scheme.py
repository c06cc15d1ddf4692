"""Bring the treebanks to one scheme: that of BOUN, on written words."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from pathlib import Path

from ..network.word_heads import TAGS
from ..turkish.casing import lower
from .treebanks import Node, Sentence, Word, mark_phrases, read_treebank

REFERENCE = "BOUN"
TRAINING_FILES = {
    "BOUN": "UD_Turkish-BOUN/*-dev.conllu",  # its test set is for evaluation
    **{name: f"UD_Turkish-{name}/*.conllu" for name in ("Kenet", "Penn", "FrameNet", "GB", "PUD")},
    "web": "turkish-treebanks/data/web.conllu",
}
_UNSPLIT = ("Kenet", "Penn", "FrameNet")  # these tag a word by its last derivation
_NOMINAL = ("NOUN", "PROPN", "PRON")
_FEATURES = ("Case", "Number", "Number[psor]", "Person", "Person[psor]", "VerbForm")
_ROLES = {
    **dict.fromkeys(["nsubj", "csubj"], "subject"),
    **dict.fromkeys(["obj", "dobj", "ccomp"], "object"),
    **dict.fromkeys(["nmod", "amod", "det", "nummod", "acl", "nn", "poss", "num", "rcmod"], "modifier"),
}
_NON_FINITE = {
    "Conv": re.compile(
        r"\w*(y?[ıiuü]p|y?[ae]r[ae]k|y?[ıiuü]nc[ae]|ken|m[ae]d[ae]n|[dt][ıiuü]kç[ae]|m[ae]ks[ıi]z[ıi]n)"
    ),
    "Part": re.compile(r"\w*([dt][ıiuü][kğ]|[ae]c[ae][kğ])\w*|\w*[ae]n(l[ae]r\w*|[ıiae]|[ıi]n)?|\w*m[ıiuü]ş"),
    "Vnoun": re.compile(r"\w*m[ae]\w*"),
}
_WEB_POS = {"NNP": "PROPN", "CC": "CCONJ", "RPQ": "AUX", "RPNEG": "AUX", "UH": "INTJ"}


def read_training_treebanks(assets: Path) -> dict[str, list[Sentence]]:
    treebanks = {
        name: [sentence for path in sorted(assets.glob(f"treebanks/{pattern}")) for sentence in read_treebank(path)]
        for name, pattern in TRAINING_FILES.items()
    }
    unify(treebanks)
    return treebanks


def unify(treebanks: Mapping[str, list[Sentence]]) -> None:
    """Set `tags` and `phrase_start` on every word. `treebanks` are keyed by short name; "web" is not UD."""
    verbs = {
        node.lemma
        for name, sentences in treebanks.items()
        if name not in _UNSPLIT
        for sentence in sentences
        for word in sentence
        for node in word.nodes[:1]
        if node.pos == "VERB" and node.tag != "NOMP"
    }
    usual: dict[str, Counter[str]] = defaultdict(Counter)
    for sentence in treebanks[REFERENCE]:
        for word in sentence:
            usual[lower(word.form)][word.nodes[0].pos] += 1
    for name, sentences in treebanks.items():
        for sentence in sentences:
            for word in sentence:
                tags = _web_tags(word) if name == "web" else _ud_tags(word)
                if name in _UNSPLIT:
                    _restore_stem_tags(word, tags, verbs)
                if name != REFERENCE:
                    _follow_reference(word, tags, usual.get(lower(word.form), Counter()))
                if name == "PUD" and tags.get("VerbForm") == "Vnoun":  # it has no participles
                    tags["VerbForm"] = _non_finite_form(word) or "Vnoun"
                tags["Role"] = _ROLES.get(word.top.relation.partition(":")[0], "")
                _tidy(tags)
                word.tags = {column: value for column, value in tags.items() if value in TAGS[column]}
            mark_phrases(sentence)


def _ud_tags(word: Word) -> dict[str, str]:
    stem = word.nodes[0]
    tags = {"POS": stem.pos} | {name: stem.features.get(name, "") for name in _FEATURES}
    if stem.pos in ("VERB", "AUX") and not tags["VerbForm"]:
        tags["VerbForm"] = "Fin" * bool(tags["Person"])
    for copula in (node for node in word.nodes[1:] if node.pos == "AUX" and "Person" in node.features):
        tags |= {"VerbForm": "Fin", "Person": copula.features["Person"]}
        if stem.pos not in _NOMINAL:
            tags["Number"] = copula.features.get("Number", "Sing")
    if stem.pos in _NOMINAL and not tags["Case"] and (stem.pos == "PRON" or tags["Person[psor]"]):
        del tags["Case"]  # left out, not nominative
    if stem.pos == "PRON" and not tags["Person"]:
        del tags["Person"], tags["Number"], tags["Person[psor]"], tags["Number[psor]"]
    return tags


def _web_tags(word: Word) -> dict[str, str]:
    stem, last = word.nodes[0], word.nodes[-1]
    tags = {"POS": _WEB_POS.get(last.tag, last.pos), "VerbForm": ""}
    if last.tag == "NOMP":  # a nominal predicate, of a class that is not given
        tags = {"VerbForm": "Fin"}
    elif last.pos == "VERB":
        tags["VerbForm"] = "Fin"
    elif stem.pos == "VERB" and last.tag in ("VN", "VJ", "CRB"):
        tags = {"POS": "VERB", "VerbForm": "Conv" if last.tag == "CRB" else _non_finite_form(word) or "Vnoun"}
    elif last.features.get("Derivation") == "Rel" or last.pos in ("PRT", "X"):
        return {}
    case = last.features.get("Case", "")
    tags["Case"] = "" if case == "Bare" else case
    for feature, suffix in (("PersonNumber", ""), ("Possessive", "[psor]")):
        tags[f"Person{suffix}"], tags[f"Number{suffix}"] = _agreement(last, feature)
    return tags


def _agreement(node: Node, feature: str) -> tuple[str, str]:
    value = node.features.get(feature, "Pnon")
    return ("", "") if value == "Pnon" else (value[1], "Plur" if value.endswith("pl") else "Sing")


def _non_finite_form(word: Word) -> str | None:
    ending = lower(word.form)[max(len(word.nodes[0].lemma) - 1, 0) :]
    return next((form for form, pattern in _NON_FINITE.items() if pattern.fullmatch(ending)), None)


def _restore_stem_tags(word: Word, tags: dict[str, str], verbs: set[str]) -> None:
    lemma = word.nodes[0].lemma
    if tags["POS"] == "VERB" and lemma not in verbs:  # perhaps a nominal predicate
        for column in ("POS", "Case", "Person[psor]", "Number[psor]"):
            del tags[column]
    elif tags["POS"] in ("NOUN", "ADJ", "ADV") and lemma in verbs and lemma != lower(word.form):
        if form := _non_finite_form(word):
            if tags["POS"] == "ADJ":  # their participles show no possessor
                del tags["Person[psor]"], tags["Number[psor]"]
            tags |= {"POS": "VERB", "VerbForm": form}
        else:
            del tags["POS"], tags["VerbForm"]


def _follow_reference(word: Word, tags: dict[str, str], usual: Counter[str]) -> None:
    """Where the reference knows a word well and hardly ever tags it so, take its tag."""
    if tags.get("POS") not in (None, "PROPN") and usual.total() >= 3 and usual[tags["POS"]] < usual.total() / 10:
        tags.clear()
        tags["POS"] = usual.most_common(1)[0][0]


def _tidy(tags: dict[str, str]) -> None:
    """Fill in the defaults of nominals, and take agreement off what has none."""
    if tags.get("POS") in _NOMINAL:
        for column, default in (("Case", "Nom"), ("Number", "Sing"), ("Person", "3")):
            if tags.get(column) == "":
                tags[column] = default
    elif "POS" in tags and "VerbForm" in tags:
        if tags["VerbForm"] != "Fin":
            tags["Person"] = tags["Number"] = ""
        if tags.get("Case") == "Nom":
            tags["Case"] = ""
