"""Learn the weights of the rules' preferences again, as the paper did: by the delta rule, from +1."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import typer
from tqdm import tqdm

from ..corpora.gold import read_gold
from ..evaluation.links import Key
from ..evaluation.scopes import kucuk_yondem_questions
from ..linking.rules.weighing import PUBLISHED_WEIGHTS
from ..network.predict import softmax
from ..pipeline.assemble import load
from ..record import offsets_of, token_at

Option = tuple[set[str], bool]  # the preferences that a candidate won, and whether it is the antecedent


def learn_weights(choices: Sequence[Sequence[Option]], rate: float = 0.01, epochs: int = 20) -> dict[str, float]:
    """A candidate's output is its share in a softmax over the totals; its target is 1 if it is the antecedent."""
    weights = dict.fromkeys(PUBLISHED_WEIGHTS, 1.0)
    for options in [*choices] * epochs:
        outputs = softmax(np.array([sum(weights[name] for name in won) for won, _ in options], dtype=float))
        for (won, target), output in zip(options, outputs.tolist(), strict=True):
            for name in won:
                weights[name] += rate * (target - output)
    return {name: round(weight, 2) for name, weight in weights.items()}


def _choices(gold: Path, limit: int) -> Iterator[list[Option]]:
    """Where the constraints leave the antecedent and a rival, with the pronouns given and all weights at +1."""
    nlp = load("rules", preferences=dict.fromkeys(PUBLISHED_WEIGHTS, 1.0))
    for labelled in tqdm(read_gold(gold)[: limit or None], "Resolving"):
        doc, key = nlp.make_doc(labelled.text), Key(labelled)
        doc = nlp(doc, disable=["turkpron_scorer", "turkpron_resolver"])
        asked = {(token_at(doc, each.mark.start), each.kind): each for each in kucuk_yondem_questions(labelled, doc)}
        doc._.anaphors = asked
        for link in nlp.get_pipe("turkpron_resolver")(doc)._.coref:
            if question := asked.get((link.anaphor, link.kind)):
                options = [
                    (set(reason.preferences), key.entity_of(map(offsets_of, reason.candidate)) == question.mark.entity)
                    for reason in link.reasons
                    if not reason.removed_by
                ]
                if len(options) > 1 and sum(right for _, right in options) == 1:
                    yield options


def train(gold: Path, output: Path, limit: int = 0) -> None:
    """Write the weights learnt on GOLD as JSON, ready for the resolver's `preferences` setting."""
    choices = list(_choices(gold, limit))
    weights = learn_weights(choices)
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_text(json.dumps(weights, indent=2) + "\n")
    print(f"From {len(choices)} pronouns: {weights}")


if __name__ == "__main__":
    typer.run(train)
