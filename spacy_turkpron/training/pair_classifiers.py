"""Train Taze's classifiers: by the published settings, and for shipping, on the pairs that they meet in use."""

from collections.abc import Mapping
from math import ceil
from pathlib import Path
from typing import Any

import numpy as np
import spacy
import typer
from tqdm import tqdm

from ..corpora.gold import read_gold
from ..corpora.labels import Labelled
from ..evaluation.scopes import taze_questions
from ..linking.mentions import in_order
from ..linking.taze.classifier import Classifier
from ..linking.taze.method import word_pairs
from ..network.predict import softmax
from ..network.storage import parameters
from ..pipeline.assemble import load
from ..record import Mention, offsets_of

IN_USE = {"iterations": 6000, "max_batch": 256, "learn_rates": [0.03, 0.01, 0.002], "momentum": 0.9}


def fit(config: Mapping[str, Any], features: np.ndarray, labels: np.ndarray) -> Classifier:
    """Stochastic gradient descent. The learning rates each hold for an equal share of the iterations."""
    settings = config["training"]
    np.random.seed(settings["seed"])  # thinc's initializers draw from it
    rng, classifier = np.random.default_rng(settings["seed"]), Classifier.untrained(dict(config["model"]), features)
    inputs, targets = classifier.scaled(features), np.eye(2, dtype="f")[labels.astype(int)]
    size = min(ceil(settings["batch_share"] * len(inputs)), settings.get("max_batch") or len(inputs))
    weights = [(node, name, np.zeros_like(node.get_param(name))) for node, name in parameters(classifier.model)]
    for step in range(settings["iterations"]):
        rate = settings["learn_rates"][step * len(settings["learn_rates"]) // settings["iterations"]]
        batch = rng.choice(len(inputs), size, replace=False)
        scores, backprop = classifier.model.begin_update(inputs[batch])
        backprop((softmax(scores) - targets[batch]) * np.float32(rate / size))
        for node, name, velocity in weights:
            velocity *= settings["momentum"]
            velocity += node.get_grad(name)
            node.set_param(name, node.get_param(name) - velocity)
            node.get_grad(name).fill(0)
    return classifier


def _pairs_in_use(nlp: spacy.Language, labelled: Labelled) -> tuple[np.ndarray, np.ndarray]:
    doc = nlp(labelled.text)
    asked = {Mention(each.mark.start, each.mark.end, each.kind): each for each in taze_questions(labelled, doc)}
    mentions = in_order([*asked, *(Mention(*offsets_of(span)) for span in doc._.candidates)])
    pairs = word_pairs(doc, mentions, [i for i, mention in enumerate(mentions) if mention in asked])
    labels = [
        any(start <= word < end for start, end in asked[mentions[pronoun]].phrases)
        for pronoun, word in zip(pairs.pronouns.tolist(), pairs.words.tolist(), strict=True)
    ]
    return pairs.features, np.array(labels, dtype=bool)


def train(gold: Path, output: Path, configs: list[Path], weights: Path | None = None, limit: int = 0) -> None:
    """Write OUTPUT/mlp.bin or OUTPUT/cnn.bin for each config, from the first LIMIT texts of GOLD or from all."""
    nlp = load(weights=weights)
    nlp.select_pipes(enable=["turkpron_tagger", "turkpron_candidates"])
    parts = [_pairs_in_use(nlp, labelled) for labelled in tqdm(read_gold(gold)[: limit or None], "Finding pairs")]
    features, labels = map(np.concatenate, zip(*parts, strict=True))
    output.mkdir(parents=True, exist_ok=True)
    for path in configs:
        config = spacy.util.load_config(path)
        config["training"] |= IN_USE
        fit(config, features, labels).write(output / f"{path.stem.partition('_')[0]}.bin")
        print(f"{path.stem}: trained on {len(labels):,} pairs, {labels.mean():.1%} of them positive")


if __name__ == "__main__":
    typer.run(train)
