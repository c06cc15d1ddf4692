"""Check the public files against project.yml, since `spacy project assets` exits with 0 when one is wrong."""

import shutil
from hashlib import md5
from pathlib import Path

import srsly
import typer

app = typer.Typer(add_completion=False)


def _checksums() -> dict[Path, str]:
    return {Path(asset["dest"]): asset["checksum"] for asset in srsly.read_yaml("project.yml")["assets"]}


@app.command()
def copy(folder: Path) -> None:
    """Take the files from FOLDER, which is laid out like assets/."""
    for path in _checksums():
        if (source := folder / path.relative_to("assets")).is_file():
            path.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, path)
    verify()


@app.command()
def verify() -> None:
    checksums = _checksums()
    bad = [
        path for path, wanted in checksums.items() if not path.is_file() or md5(path.read_bytes()).hexdigest() != wanted
    ]
    if bad:
        raise SystemExit(
            f"{len(bad)} of {len(checksums)} assets are missing or changed, such as {bad[0]}. Get them with\n"
            "    spacy project assets\n"
            "or from a local folder with\n"
            "    spacy project run copy-assets . --vars.local FOLDER"
        )
    print(f"All {len(checksums)} assets match their checksums.")


if __name__ == "__main__":
    app()
