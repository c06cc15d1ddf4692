"""The gradient of each head's loss. Where a teacher is given, its answers soften the labels and fill their gaps."""

from typing import NamedTuple

import numpy as np
from thinc.api import Model

from ..network.pairs import ANTECEDENT, MEMBER, NAME, Block, Mentions, pair_blocks
from ..network.predict import odds, predict_slots, sigmoid, softmax
from ..network.word_heads import NOUN, TAG_COLUMNS, TAGS
from .lessons import UNKNOWN, Lesson

NOUN_SHARE = 0.27  # of the words, taken as candidates: the labelled nouns and the likeliest others
WEIGHTS = {"POS": 0.5, "tag": 0.15, "phrase": 0.2, "slot": np.array([0.4, 1, 1, 1], dtype="f"), "noun row": 0.5}


class Taught(NamedTuple):
    """A teacher, and its vectors of the same words."""

    network: Model
    vectors: np.ndarray
    share: float  # of the target, where there is a label too


def word_gradient(
    network: Model, lessons: list[Lesson], vectors: np.ndarray, taught: Taught | None, losses: dict[str, float]
) -> np.ndarray:
    """Train the tagger, the detector and the phraser, and return the gradient of the vectors."""

    share = taught.share if taught else 0.0

    def run(head: str) -> tuple:
        return *network.get_ref(head).begin_update(vectors), taught and taught.network.get_ref(head).predict(
            taught.vectors
        )

    scores, backprop, theirs = run("tagger")
    tags = np.concatenate([lesson.tags for lesson in lessons])
    parts = [
        WEIGHTS.get(name, WEIGHTS["tag"]) * _class_error(scores[:, column], gold, taught and theirs[:, column], share)
        for name, column, gold in zip(TAGS, TAG_COLUMNS, tags.T, strict=True)
    ]
    gradient = backprop(_noted(np.hstack(parts), losses, "tags"))

    scores, backprop, theirs = run("phraser")
    error = _class_error(scores, np.concatenate([lesson.phrases for lesson in lessons]), theirs, share)
    gradient += backprop(_noted(WEIGHTS["phrase"] * error, losses, "tags"))

    scores, backprop, theirs = run("detector")
    slots = np.concatenate([lesson.slots for lesson in lessons])
    error = _error(sigmoid(scores), slots, slots != UNKNOWN, taught and sigmoid(theirs), share)
    return gradient + backprop(_noted(WEIGHTS["slot"] * error, losses, "mentions"))


def pair_gradient(
    network: Model, lesson: Lesson, vectors: np.ndarray, taught: Taught | None, losses: dict[str, float]
) -> np.ndarray:
    """Train the describer and the scorer on one lesson, and return the gradient of its vectors."""
    gradient = np.zeros_like(vectors)
    if not lesson.is_discourse or (lesson.entities is None and not taught):
        return gradient
    mentions = _choose_mentions(lesson, predict_slots(*(taught or (network, vectors))[:2]))
    described, backprop = network.get_ref("describer").begin_update((vectors[mentions.words], mentions.slots))
    if taught:
        their_described = taught.network.get_ref("describer").predict((taught.vectors[mentions.words], mentions.slots))
    answers = _Answers(lesson, mentions, taught.share if taught else 0.0)
    d_described = np.zeros_like(described)
    for block in pair_blocks(lesson.words, mentions):
        rows, columns, features = block[:3]
        scores, backprop_scores = network.get_ref("scorer").begin_update(
            (described[rows], described[columns], features)
        )
        theirs = taught and taught.network.get_ref("scorer").predict(
            (their_described[rows], their_described[columns], features)
        )
        d_rows, d_columns = backprop_scores(_noted(answers.error(block, scores, theirs), losses, "pairs"))
        d_described[rows] += d_rows
        d_described[columns] += d_columns
    np.add.at(gradient, mentions.words, backprop(d_described))
    return gradient


def _choose_mentions(lesson: Lesson, chances: np.ndarray) -> Mentions:
    filled = chances > 0.5 if lesson.entities is None else lesson.slots == 1
    ranked = np.argsort(-(chances[:, NOUN] + filled[:, NOUN]))
    filled[ranked[: 1 + int(NOUN_SHARE * len(ranked))], NOUN] = True
    return Mentions(*np.nonzero(filled))


class _Answers:
    """Which pairs of a lesson's mentions are right."""

    def __init__(self, lesson: Lesson, mentions: Mentions, teacher_share: float) -> None:
        self.teacher_share = teacher_share
        self.known = lesson.entities is not None
        places = zip(mentions.words.tolist(), mentions.slots.tolist(), strict=True)
        self.entities = [(lesson.entities or {}).get(place) for place in places]
        # Unlabelled nouns share a number, as any two of them may be one entity; "{o0}" and its like each get their own.
        numbers: dict[object, int] = {}
        keys = [i if entity == frozenset() else entity for i, entity in enumerate(self.entities)]
        self.numbers = np.array([numbers.setdefault(key, len(numbers)) for key in keys])
        self.unlabelled = np.array([entity is None for entity in self.entities])
        self.is_noun = mentions.slots == NOUN

    def error(self, block: Block, scores: np.ndarray, theirs: np.ndarray | None) -> np.ndarray:
        error = np.zeros_like(scores)
        same = (self.numbers[block.rows, None] == self.numbers[block.columns]) & ~block.itself
        for channel in (ANTECEDENT, NAME):  # marginal likelihood of the right partners
            allowed = block.allowed[..., channel]
            right = same & allowed
            right |= block.itself & (~right.any(1) | self.unlabelled[block.rows])[:, None]
            error[..., channel] = _error(
                softmax(scores[..., channel], allowed),
                softmax(scores[..., channel], right),
                np.array(self.known),
                None if theirs is None else softmax(theirs[..., channel], allowed),
                self.teacher_share,
            )
        if self.known:
            for row, mention in enumerate(range(block.rows.start, block.rows.stop)):
                if not self.is_noun[mention]:
                    error[row, :, MEMBER] = self._group_error(mention, block.columns, scores[row, :, MEMBER])
        error[self.is_noun[block.rows]] *= WEIGHTS["noun row"]
        return error

    def _group_error(self, anaphor: int, columns: slice, scores: np.ndarray) -> np.ndarray:
        """Is the anaphor a group? If so, each member's mentions should have high odds in sum, and all others low."""
        group, itself, error = self.entities[anaphor] or frozenset(), anaphor - columns.start, np.zeros_like(scores)
        if len(group) > 1:
            weights, entities = odds(scores), self.entities[columns]
            others = np.array([not (entity and entity <= group) for entity in entities])
            error[others] = weights[others] / (1 + weights[others].sum())
            for member in group:
                if (own := np.array([entity == {member} for entity in entities])).any():
                    total = weights[own].sum()
                    error[own] = -weights[own] / total / (1 + total)
        error[itself] = sigmoid(scores[itself]) - (len(group) > 1)
        return error


def _class_error(scores: np.ndarray, gold: np.ndarray, theirs: np.ndarray | None, share: float) -> np.ndarray:
    truth = np.eye(scores.shape[1], dtype="f")[gold]
    return _error(softmax(scores), truth, gold[:, None] != UNKNOWN, None if theirs is None else softmax(theirs), share)


def _error(
    chances: np.ndarray, truth: np.ndarray, known: np.ndarray, theirs: np.ndarray | None, share: float
) -> np.ndarray:
    if theirs is None:
        return ((chances - truth) * known).astype("f")
    return (chances - theirs - (truth - theirs) * known * (1 - share)).astype("f")


def _noted(error: np.ndarray, losses: dict[str, float], name: str) -> np.ndarray:
    losses[name] += float((error**2).sum())
    return error
