"""Writing results, so that a file is whole or not there."""

import os
import shutil
import sys
import uuid
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from .inputs import STANDARD_INPUT, Problem

Report = Callable[[Problem], object]


def refuse_to_replace(inputs: Iterable[Path], outputs: Iterable[Path]) -> None:
    existing = {_identity(path.stat()): path for path in outputs if path.is_file()}
    for path in inputs:
        with suppress(OSError):  # reported when it is read
            if output := existing.get(_identity(os.fstat(0) if path == STANDARD_INPUT else path.stat())):
                raise ValueError(f"{output} is also an input. Choose another --output.")


def _identity(status: os.stat_result) -> tuple[int, int]:
    return status.st_dev, status.st_ino


def write(results: Iterable[bytes | Problem], frame: tuple[bytes, bytes], path: Path | None, report: Report) -> None:
    """To a file, or to standard output. If every input was bad, a file stays as it was."""
    if path is None:
        _stream(results, frame, sys.stdout.buffer, report)
    elif path.exists() and not path.is_file():  # a pipe or a device
        with path.open("wb") as file:
            _stream(results, frame, file, report)
    else:
        path = path.resolve()
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.part")
        try:
            with draft.open("xb") as file:
                if path.exists():
                    shutil.copymode(path, draft)
                succeeded = _stream(results, frame, file, report)
                os.fsync(file.fileno())
            if succeeded:
                draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def _stream(results: Iterable[bytes | Problem], frame: tuple[bytes, bytes], file: BinaryIO, report: Report) -> bool:
    parts = problems = 0
    for result in chain(frame[:1], results, frame[1:]):
        if isinstance(result, Problem):
            report(result)
            problems += 1
        else:
            file.write(result)
            file.flush()
            parts += 1
    return parts > len(frame) or not problems
