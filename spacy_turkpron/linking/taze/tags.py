"""The thesis's 13 parts of speech, from Universal Dependencies tags."""

from spacy.tokens import Token

from ...turkish.casing import fold
from ...turkish.particles import QUESTION

TAGS = ("Adj", "Noun", "Det", "Verb", "Punc", "Adv", "Conj", "Pron", "Postp", "Num", "Interj", "Ques", "Dup")

_BY_VERB_FORM = {"Fin": "Verb", "Part": "Adj", "Vnoun": "Noun", "Conv": "Adv"}
_BY_POS = {
    "ADJ": "Adj",
    "ADP": "Postp",
    "ADV": "Adv",
    "AUX": "Verb",
    "CCONJ": "Conj",
    "DET": "Det",
    "INTJ": "Interj",
    "NUM": "Num",
    "PART": "Conj",
    "PRON": "Pron",
    "PUNCT": "Punc",
    "SCONJ": "Conj",
    "SYM": "Punc",
    "VERB": "Verb",
}


def thesis_tag(token: Token) -> str:
    if token.pos_ in ("AUX", "PART") and QUESTION.fullmatch(fold(token.text)):
        return "Ques"
    if token.i and token.pos_ in ("ADV", "ADJ", "NOUN") and fold(token.nbor(-1).text) == fold(token.text):
        return "Dup"
    if token.pos_ != "PRON" and (form := token.morph.get("VerbForm", [])) and form[0] in _BY_VERB_FORM:
        return _BY_VERB_FORM[form[0]]
    return _BY_POS.get(token.pos_, "Noun")
