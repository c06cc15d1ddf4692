"""The experiment of Taze's thesis: 13 networks on 7 sets of pairs, by 6-fold cross-validation."""

import json
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from itertools import accumulate, product
from pathlib import Path
from statistics import harmonic_mean

import numpy as np
import spacy
import typer
from tqdm import tqdm

from ..corpora.gold import read_gold
from ..corpora.labels import Labelled
from ..evaluation.scopes import taze_questions
from ..linking.taze.features import Features
from ..pipeline.assemble import load
from ..pipeline.encoding import one_blas_thread
from .pair_classifiers import fit
from .thesis_report import BY_DOCUMENT_WINDOW, WINDOWS, Cell, write_report

FOLDS = 6
WORDS = 11_613  # as in the thesis
GENRES = ("storybooks", "tales")


def window_pairs(pronoun: int, antecedent: range, window: int) -> Iterator[tuple[int, bool]]:
    """Each word of the antecedent, and with each the other tokens of the window before the pronoun."""
    for word in antecedent:
        yield word, True
        yield from ((other, False) for other in range(max(pronoun - window, 0), pronoun) if other not in antecedent)


def write_pair_sets(texts: list[Labelled], method: str, path: Path) -> None:
    nlp, sets = load(method), dict[int, list[np.ndarray]]()
    for number, labelled in enumerate(tqdm(texts, "Tagging")):
        features = Features(doc := nlp(labelled.text))
        places = [
            features.starts.searchsorted([question.mark.start, *question.phrases[-1]]).tolist()
            for question in taze_questions(labelled, doc)
        ]
        for window in WINDOWS:
            rows = [(*pair, at) for at, *phrase in places for pair in window_pairs(at, range(*phrase), window)]
            words, labels, pronouns = np.array(rows, dtype=np.int64).reshape(-1, 3).T
            columns = [features.of_pairs(words, pronouns), labels, np.full(len(rows), number)]
            sets.setdefault(window, []).append(np.column_stack(columns).astype("f"))
    np.savez(path, **{str(window): np.concatenate(parts) for window, parts in sets.items()})  # type: ignore[arg-type]


def measures(labels: np.ndarray, guesses: np.ndarray) -> dict[str, float]:
    """The thesis's F1 averages precision and recall over the classes; precision, over those that were guessed."""
    precisions = {side: float((labels[guesses == side] == side).mean()) for side in (False, True) if side in guesses}
    recalls = {side: float((guesses[labels == side] == side).mean()) for side in (False, True) if side in labels}
    precision, recall = (sum(each.values()) / len(each) for each in (precisions, recalls))
    return {
        "accuracy": float((labels == guesses).mean()),
        "precision": precision,
        "recall": recall,
        "f1": harmonic_mean([precision, recall]),
        "positive_f1": harmonic_mean([precisions.get(True, 0.0), recalls.get(True, 0.0)]),
    }


def run_cell(cell: Cell, config_path: Path, folder: Path, max_batch: int) -> None:
    rows, config = np.load(folder / "pairs.npz")[str(cell.window)], spacy.util.load_config(config_path)
    config["training"]["max_batch"] = max_batch
    features, labels, documents = rows[:, :-2], rows[:, -2] > 0, np.unique(rows[:, -1], return_inverse=True)[1]
    folds = (documents if cell.folds == "document" else np.random.default_rng(0).permutation(len(rows))) % FOLDS
    results = []
    for tested in (folds == fold for fold in np.unique(folds)):
        with one_blas_thread():
            chances = fit(config, features[~tested], labels[~tested]).chances(features[tested])
        results.append(measures(labels[tested], chances > 0.5))
    means = {name: float(np.mean([result[name] for result in results])) for name in results[0]}
    draft = cell.path(folder).with_suffix(".part")
    draft.write_text(json.dumps({"pairs": len(rows), "positives": int(labels.sum()), **means}))
    draft.replace(cell.path(folder))


def run(configs: Path, output: Path, gold: list[Path], method: str = "accurate", max_batch: int = 0) -> None:
    """Run the cells that OUTPUT lacks, on all cores, with the tagger of METHOD. Then write the tables and the plot.

    MAX_BATCH, unless 0, caps the published batch of a tenth of the pairs.
    """
    output.mkdir(parents=True, exist_ok=True)
    if not (output / "pairs.npz").exists():
        stories = [text for path in gold for text in read_gold(path) if text.name.startswith(GENRES)]
        before = accumulate((len(text.text.split()) for text in stories), initial=0)
        chosen = [text for text, words in zip(stories, before, strict=False) if words < WORDS]
        write_pair_sets(chosen, method, output / "draft.npz")
        (output / "draft.npz").replace(output / "pairs.npz")
    networks = sorted(path.stem for path in configs.glob("*.cfg"))
    cells = [Cell(network, window, "pair") for window, network in product(WINDOWS, networks)]
    cells += [Cell(network, BY_DOCUMENT_WINDOW, "document") for network in networks]
    missing = sorted((cell for cell in cells if not cell.path(output).exists()), key=lambda cell: -cell.window)
    with ProcessPoolExecutor() as pool:
        tasks = [pool.submit(run_cell, cell, configs / f"{cell.network}.cfg", output, max_batch) for cell in missing]
        for task in tqdm(as_completed(tasks), "Cells", len(cells), initial=len(cells) - len(tasks)):
            task.result()
    write_report(networks, output)


if __name__ == "__main__":
    typer.run(run)
