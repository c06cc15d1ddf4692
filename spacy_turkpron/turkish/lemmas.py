"""A word's lemma, given its tags. A verb's is its stem, as in the treebanks."""

import re
from collections.abc import Mapping
from math import log1p

from .casing import lower
from .lexicon import lexicon
from .nouns import analyse

_VERB_SUFFIXES = re.compile(
    r"(?:[ıiuü]?[lnş]|[dt][ıiuü]r|t|y?[ae]bil|y?[ıiuü]ver){0,3}(?:y?[ae]?m[aeıiuü])?"
    r"(?:[ıiuü]?yor|[dt][ıiuü]|m[ıiuü]ş|m[ae]|s[ae]|s[ıiuü]n|[aeıiuü]?[rz]|y?[ae]|y?[ıiuü][pnş]|m$|$)"
)
_PRONOUN = re.compile(r"(?:o|bu|şu)(?=n|$)|[bs](?:[ae]n|iz)|kendi|birbiri")


def lemmatize(form: str, pos: str, features: Mapping[str, str]) -> str:
    return lexicon().lemmas.get(f"{pos} {lower(form)}") or analysed_lemma(form, pos, features)


def analysed_lemma(form: str, pos: str, features: Mapping[str, str]) -> str:
    stem, apostrophe, _ = form.partition("'")
    if pos == "PROPN" or apostrophe:
        return stem if pos == "PROPN" or stem.isupper() else lower(stem)
    word = lower(form)
    if pos in ("VERB", "AUX") and (verb := _verb_stem(word)):
        return verb
    if pos == "PRON" and (pronoun := _PRONOUN.match(word)):
        return {"ban": "ben", "san": "sen"}.get(pronoun[0], pronoun[0])
    if word.isalpha() and (pos in ("NOUN", "PRON", "VERB") or word not in lexicon().nouns):
        return analyse(word, features)[0].root
    return word


def _verb_stem(word: str) -> str | None:
    """The longest and commonest root that verbal suffixes follow."""
    options = []
    for i in range(2, len(word) + 1):
        root, count = lexicon().verbs.get(word[:i], ("", 0))
        narrowed = root[-1:] in ("a", "e") and root[-1] != word[i - 1]  # bekle, bekliyor
        if root and _VERB_SUFFIXES.match(word, i) and (not narrowed or word.startswith("y", i)):
            options.append((i + 0.7 * log1p(count), root))
    return max(options)[1] if options else None
