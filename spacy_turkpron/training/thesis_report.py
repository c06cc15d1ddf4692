"""The tables and the plot of the thesis's experiment."""

import json
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from ..evaluation.report import table

WINDOWS = (1, 5, 10, 15, 20, 25, 30)
BY_DOCUMENT_WINDOW = 10
PUBLISHED_MEAN_F1 = {
    "mlp_few_layers": 0.839,
    "mlp_medium_layers": 0.851,
    "mlp_many_layers": 0.844,
    "mlp_few_neurons": 0.831,
    "mlp_medium_neurons": 0.849,
    "mlp_many_neurons": 0.858,
    "cnn_very_few_layers": 0.844,
    "cnn_few_layers": 0.843,
    "cnn_medium_layers": 0.837,
    "cnn_many_layers": 0.832,
    "cnn_few_neurons": 0.833,
    "cnn_medium_neurons": 0.837,
    "cnn_many_neurons": 0.838,
}


class Cell(NamedTuple):
    network: str
    window: int
    folds: str  # cut by "pair" or by "document"

    def path(self, folder: Path) -> Path:
        return folder / f"{self.network}-{self.window}-{self.folds}.json"


def write_report(networks: list[str], folder: Path) -> None:
    def read(network: str, window: int, folds: str = "pair") -> dict[str, float]:
        return json.loads(Cell(network, window, folds).path(folder).read_text())

    scores = {
        name: {each: [read(each, w)[name] for w in WINDOWS] for each in networks} for name in ("f1", "positive_f1")
    }
    windows = [f"W={window}" for window in WINDOWS]

    def figures(values: list[float]) -> list[str]:
        return [f"{value:.3f}" for value in (*values, mean(values))]

    sizes = [[name, *(read(networks[0], window)[name] for window in WINDOWS)] for name in ("pairs", "positives")]
    published = [
        [each, *figures(values), str(PUBLISHED_MEAN_F1.get(each, ""))] for each, values in scores["f1"].items()
    ]
    positive = [
        [each, *figures(values), f"{read(each, BY_DOCUMENT_WINDOW, 'document')['positive_f1']:.3f}"]
        for each, values in scores["positive_f1"].items()
    ]
    parts = [
        "# The thesis's experiment, run again\n\n`spacy project run thesis` writes this page.\n",
        table(["set", *windows], sizes),
        "## F1 as the thesis computes it\n",
        table(["network", *windows, "mean", "published mean"], published),
        "## F1 of the positive class\n",
        table(["network", *windows, "mean", f"W={BY_DOCUMENT_WINDOW}, folds by document"], positive),
        "![Both measures against the window size](thesis.png)\n",
    ]
    (folder / "thesis.md").write_text("\n".join(parts), "utf-8")
    _plot(scores, folder / "thesis.png")
    print("\n".join(parts))


def _plot(scores: dict[str, dict[str, list[float]]], path: Path) -> None:
    from matplotlib import colormaps
    from matplotlib.figure import Figure

    figure = Figure(figsize=(10, 4), layout="constrained")
    titles = ("F1 as the thesis computes it", "F1 of the positive class")
    for axes, title, lines in zip(figure.subplots(1, 2, sharey=True), titles, scores.values(), strict=True):
        for i, (network, values) in enumerate(lines.items()):
            axes.plot(
                WINDOWS, values, "-" if network.startswith("mlp") else "--", label=network, color=colormaps["tab20"](i)
            )
        axes.set(title=title, xlabel="window size W", xticks=WINDOWS, ylim=(0, 1.02))
    figure.legend(*axes.get_legend_handles_labels(), loc="outside right center", fontsize="small")
    figure.savefig(path, dpi=100)
