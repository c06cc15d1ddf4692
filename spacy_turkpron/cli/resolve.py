"""`turkpron resolve` on this machine, in one process or several."""

import signal
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from pathlib import Path

from tqdm import tqdm

from .formats import Job
from .inputs import Document, Problem, Reader
from .outputs import refuse_to_replace, write

QUEUED_EACH = 16


def resolve(paths: list[Path], reader: Reader, job: Job, output: Path | None, processes: int) -> int:
    """Return the number of problems."""
    if output and output.is_dir():
        raise ValueError(f"{output} is a folder. --output takes a file, except with --scheduler.")
    refuse_to_replace(paths, [output] if output else [])
    job.pipeline()
    problems = 0

    def report(problem: Problem) -> None:
        nonlocal problems
        problems += 1
        tqdm.write(f"turkpron: {problem}", sys.stderr)

    results = run(job, reader.read(paths), processes)
    total = None if reader.jsonl or any(path.suffix == ".jsonl" for path in paths) else len(paths)
    shown = sys.stderr.isatty() and (output is not None or not sys.stdout.isatty())
    write(tqdm(results, total=total, unit=" documents", disable=not shown), job.frame(), output, report)
    return problems


def run(job: Job, documents: Iterable[Document | Problem], processes: int = 1) -> Iterator[bytes | Problem]:
    """The results in the order of the documents, which are read only a little ahead."""
    if processes == 1:
        yield from (job(*numbered) for numbered in enumerate(documents, 1))
        return
    queue: deque[Future] = deque()
    pool = ProcessPoolExecutor(processes, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    try:
        for numbered in enumerate(documents, 1):
            queue.append(pool.submit(job, *numbered))
            while queue and (queue[0].done() or len(queue) > QUEUED_EACH * processes):
                yield queue.popleft().result()
        yield from (future.result() for future in queue)
    finally:
        pool.shutdown(cancel_futures=True)
