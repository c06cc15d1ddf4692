"""Turn trained networks into something to hand out: a spaCy pipeline, or a wheel of this package."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import typer

from ..network.storage import SHIPPED
from ..pipeline.assemble import load

app = typer.Typer(add_completion=False)


@app.command()
def pipeline(network: Path, output: Path) -> None:
    """Save a pipeline with the weights in NETWORK, for `spacy.load`."""
    nlp = load(weights=network)
    for name in nlp.pipe_names[:-1]:  # the resolver does their work, and each would save its own copy of the weights
        nlp.remove_pipe(name)
    output.parent.mkdir(parents=True, exist_ok=True)
    nlp.to_disk(output)
    print(f"Saved. Load it with spacy.load({str(output)!r}).")


@app.command()
def wheel(weights: Path, output: Path) -> None:
    """Build a wheel in which the files in WEIGHTS take the place of the shipped ones."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree("spacy_turkpron", Path(folder, "spacy_turkpron"))
        shutil.copytree(weights, Path(folder, "spacy_turkpron", SHIPPED.name), dirs_exist_ok=True)
        for name in ("pyproject.toml", "README.md", "LICENSE"):
            shutil.copy(name, folder)
        subprocess.run([sys.executable, "-m", "build", "--wheel", "--outdir", output, folder], check=True)


@app.command()
def collect(source: Path, target: Path) -> None:
    """Copy the folder SOURCE over TARGET."""
    shutil.copytree(source, target, dirs_exist_ok=True)


if __name__ == "__main__":
    app()
