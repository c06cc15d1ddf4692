"""The text with pronouns replaced by their antecedents."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from spacy.tokens import Doc, Token

from ..linking.agreement import agreement
from ..linking.clauses import Clauses
from ..record import subjects
from ..turkish.casing import capitalize, fold, lower, upper
from ..turkish.particles import CARRIER, HARMONIZING
from ..turkish.pronouns import read_case
from ..turkish.sounds import abstract, realize, sound_of
from ..turkish.spelling import APOSTROPHES, ZERO_MARKS, normalize
from ..turkish.words import split_words
from .links import Chain, Link, follows_word
from .naming import Naming, Wording, is_possessed, moved

MIN_SCORE = 0.7

_APOSTROPHE = re.compile(rf"(?<=\w)[{APOSTROPHES}](?=\w)")
_TAKES_BARE_NOUN = re.compile(r"(gibi|icin|kadar)([dy]\w+|ler\w*|si\w*)?|ile")  # onun gibi, but Ali gibi
_ADVERBIAL = frozenset({"icin", "zaman", "halde", "sirada", "takdirde", "gore", "surece", "anda"})
_REPORTS = re.compile(r"diye|de(di|mis|r)\w*|diyor\w*")
_WHEN = re.compile(r"\w+[dt][iu](g|kl[ae]r)[iu]nd[ae]")
_CONNECTIVES = frozenset({"ve", "ama", "fakat", "ancak", "cunku", "ki", "oysa", "veya", "da", "de"})


def resolve_text(doc: Doc, links: Iterable[Link], chains: Sequence[Chain], *, dropped: bool, min_score: float) -> str:
    links = list(links)
    if not links:
        return doc.text
    rewriter = _Rewriter(doc, links, chains, min_score)
    for link in sorted(links, key=lambda link: (link.kind == "possessor", link.anaphor.i)):
        if _is_usable(link, min_score):
            if link.kind in ("personal", "demonstrative", "locative"):
                rewriter.replace(link)
            elif dropped and link.kind == "subject":
                rewriter.add_subject(link)
            elif dropped and link.kind == "possessor":
                rewriter.add_possessor(link)
    return rewriter.text()


def _is_usable(link: Link, min_score: float) -> bool:
    return bool(link.antecedents) and link.score >= min_score and agreement(link.anaphor, link.kind).person == 3


class _Rewriter:
    def __init__(self, doc: Doc, links: list[Link], chains: Sequence[Chain], min_score: float) -> None:
        self._doc, text = doc, doc.text
        self._apostrophe = found[0] if (found := _APOSTROPHE.search(text)) else "'"
        self._min_score = min_score
        self._owners = {link.anaphor.i: link for link in links if link.kind == "possessor"}
        self._namings = [Naming(chain, self._apostrophe, self._owners) for chain in chains]
        self._clauses = Clauses(doc, split_words(text), (link.anaphor.i for link in links if link.kind == "subject"))
        self._replaced: dict[int, str] = {}
        self._before: dict[int, list[str]] = defaultdict(list)
        self._after: dict[int, str] = {}
        self._said_owners: set[tuple[int, tuple[int, ...]]] = set()  # once a clause is enough
        self._subjects: dict[int, set[int]] = defaultdict(set)  # the entities that are a subject at each token
        tagged = subjects(doc)
        mentions = [(noun[-1], [chain.id]) for chain in chains for noun in chain.nouns]
        for token, entities in [*mentions, *((link.anaphor, link.entities) for link in links if not link.is_dropped)]:
            if token.i in tagged or "Nom" in token.morph.get("Case", []):
                self._subjects[token.i].update(entities)
        for link in (link for link in links if link.kind == "subject"):
            self._subjects[link.anaphor.i].update(link.entities)

    def replace(self, link: Link) -> None:
        pronoun, following = link.anaphor, self._next(link.anaphor)
        if not (form := read_case(normalize(pronoun.text))):
            return
        case, tail = form
        if case == "Gen" and not tail and following is not None and _TAKES_BARE_NOUN.fullmatch(fold(following.text)):
            case = "Nom"
        if not (wording := self._wording(link, case)):
            return
        tail = realize(abstract(tail), wording.sound)
        self._replaced[pronoun.i] = wording.text + self._apostrophe * (wording.needs_apostrophe and bool(tail)) + tail
        if following is not None and HARMONIZING.fullmatch(fold(following.text)):
            sound = sound_of(f"{wording.sound.harmony}{tail}") if tail else wording.sound
            particle = lower(normalize(following.text))
            self._replaced[following.i] = particle[0] + realize(abstract(particle[1:]), sound.after(particle[0]))

    def add_subject(self, link: Link) -> None:
        if not (wording := self._wording(link, "Nom")):
            return
        doc, clauses, predicate = self._doc, self._clauses, link.anaphor.i
        opening = start = clauses.start(predicate)
        while start < predicate and (not _is_word(doc[start]) or fold(doc[start].text) in _CONNECTIVES):
            start += 1
        if any(set(link.entities) <= self._subjects.get(i, set()) for i in range(start, predicate)):
            return
        if self._continues(opening, start, predicate):  # "Gel," dedi Ali.
            while predicate + 1 < len(doc) and CARRIER.fullmatch(fold(doc[predicate + 1].text)):
                predicate += 1
            self._after[predicate] = wording.text
        else:
            self._before[start].append(wording.text)

    def _continues(self, opening: int, start: int, predicate: int) -> bool:
        """Whether the clause leans on what precedes it, so that no subject can stand at its start."""
        doc, clauses = self._doc, self._clauses
        goes_on = opening > 0 and clauses.sentences[opening - 1] == clauses.sentences[opening]
        after_quote = clauses.quotations[opening - 1] > clauses.quotations[predicate]
        if goes_on and (after_quote or doc[start].pos_ == "ADP"):
            return True
        words = doc[max(start, 1) : predicate + 1]
        return any(_REPORTS.fullmatch(fold(word.text)) and word.nbor(-1).is_punct and word.is_lower for word in words)

    def add_possessor(self, link: Link) -> None:
        word, following = link.anaphor, self._next(link.anaphor)
        said = self._clauses.start(word.i), link.entities
        if set(link.entities) <= self._clause_subjects(word.i) or said in self._said_owners:
            return
        self._said_owners.add(said)
        adverbial = _WHEN.fullmatch(fold(word.text)) or (following is not None and fold(following.text) in _ADVERBIAL)
        is_clause = word.pos_ == "VERB" and adverbial and not re.search(r"m[ae](s|l[ae]r)", lower(word.text)[2:])
        if wording := self._wording(link, "Nom" if is_clause else "Gen"):  # Ali geldiğinde, but Ali'nin geldiğini
            self._before[self._phrase_start(word)].append(wording.text)

    def text(self) -> str:
        return "".join(self._rewritten(token) + token.whitespace_ for token in self._doc)

    def _rewritten(self, token: Token) -> str:
        i = token.i
        if i not in self._replaced and i not in self._before and i not in self._after:
            return token.text
        own = self._replaced.get(i) or (moved(token) if i in self._before else token.text)
        text = " ".join(filter(None, [*self._before.get(i, ()), own, self._after.get(i)]))
        if token.is_upper and self._doc[max(i - 2, 0) : i + 3].text.isupper():  # a passage in capitals
            return upper(text)
        return (
            capitalize(text) if token.text[0].isupper() and (i in self._replaced or not follows_word(token)) else text
        )

    def _wording(self, link: Link, case: str, with_owners: bool = True) -> Wording | None:
        if len(link.entities) != len(link.antecedents):
            return None
        parts = []
        for antecedent, entity in zip(link.antecedents, link.entities, strict=True):
            speaks_here = self._clauses.quotations[antecedent.end - 1] == self._clauses.quotations[link.anaphor.i]
            own_case = case if antecedent is link.antecedents[-1] else "Nom"
            inside = antecedent.start <= link.anaphor.i < antecedent.end
            if inside or not (part := self._namings[entity].word(antecedent, own_case, speaks_here, self._replaced)):
                return None
            parts.append(self._with_owner(part, link.anaphor.i) if with_owners else part)
        *others, last = parts
        return last._replace(text=f"{', '.join(part.text for part in others)} ve {last.text}") if others else last

    def _with_owner(self, wording: Wording, place: int) -> Wording:
        """A bare "annesi" is the mother of its clause's subject, so any other owner must be said."""
        owner = None if wording.head is None else self._owners.get(wording.head)
        if not (owner and _is_usable(owner, self._min_score)) or set(owner.entities) <= self._clause_subjects(place):
            return wording
        owners = self._wording(owner, "Gen", with_owners=False)
        return wording._replace(text=f"{owners.text} {wording.text}") if owners else wording

    def _next(self, token: Token) -> Token | None:
        return next((other for other in self._doc[token.i + 1 : token.i + 3] if not other.is_space), None)

    def _clause_subjects(self, word: int) -> set[int]:
        predicate = self._clauses.predicate(word)
        if predicate is None:  # the word stands after its verb
            predicate = max(self._clauses.start(word) - 1, 0)
        places = range(self._clauses.start(min(word, predicate)), min(max(word, predicate) + 3, len(self._doc)))
        own = (i for i in places if self._clauses.sentences[i] == self._clauses.sentences[word])
        return {entity for i in own if i != word or i == predicate for entity in self._subjects.get(i, ())}

    def _phrase_start(self, head: Token) -> int:
        """A possessor stands before the adjectives and compound nouns of its word."""
        doc, start, limit = self._doc, head.i, self._clauses.start(head.i)
        while start > limit:
            token = doc[start - 1]
            bare_noun = (
                token.pos_ == "NOUN" and token.morph.get("Case", []) in ([], ["Nom"]) and not is_possessed(token)
            )
            modifies = token.pos_ in ("ADJ", "NUM", "DET") or (token.pos_ == "ADV" and doc[start].pos_ == "ADJ")
            if not modifies and not (bare_noun and start == head.i and token.i not in self._subjects):
                break
            start -= 1
        return start


def _is_word(token: Token) -> bool:
    return token.text[0].isalnum() and token.text not in ZERO_MARKS
