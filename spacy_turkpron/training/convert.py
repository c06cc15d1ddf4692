"""Join the public texts with our labels, and write out the rest as plain text for distillation."""

import re
from pathlib import Path

import typer

from ..corpora.sources import apply_offsets, read_offsets, read_sources


def convert(assets: Path, labels: Path, output: Path) -> None:
    """Write the folders train, dev and plain in OUTPUT."""
    documents = read_sources(assets / "sources")
    plain = dict(documents)
    for part in ("train", "dev"):
        rows = read_offsets(labels / f"{part}.tsv")
        _write(output / part, {row["name"]: apply_offsets(row, documents).inline() for row in rows})
        for row in rows:
            name, text = row["document"], plain[row["document"]]
            start, end = (0, len(text)) if part == "dev" else (int(row["start"]), int(row["end"]))
            plain[name] = text[:start] + " " * (end - start) + text[end:]
    _write(output / "plain", {re.sub(r"\W", "-", name): text.strip() for name, text in plain.items() if text.strip()})


def _write(folder: Path, texts: dict[str, str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text + "\n", "utf-8")
    print(f"{folder}: {len(texts)} texts, {sum(len(text.split()) for text in texts.values()):,} words")


if __name__ == "__main__":
    typer.run(convert)
