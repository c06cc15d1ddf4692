"""`turkpron resolve` on a Dask cluster whose workers see the same files: one task and one output a shard."""

import glob
import json
import sys
from collections import Counter
from dataclasses import asdict
from pathlib import Path

from tqdm import tqdm

from ..extras import needs_extra
from .formats import Job
from .inputs import STANDARD_INPUT, Problem, Reader
from .outputs import refuse_to_replace, write
from .resolve import run

with needs_extra("dask"):
    from distributed import Client, as_completed

LEDGER = ".turkpron"


def resolve_shards(shards: list[Path], reader: Reader, job: Job, folder: Path | None, scheduler: str) -> int:
    """Return the number of problems."""
    if folder is None or job.format != "jsonl" or STANDARD_INPUT in shards:
        raise ValueError("--scheduler needs input files, --format jsonl and --output FOLDER.")
    outputs = [(folder / shard.name).with_suffix(".jsonl").absolute() for shard in shards]
    if repeated := [output.name for output, count in Counter(outputs).items() if count > 1]:
        raise ValueError(f"Several shards would be written to {repeated[0]}. Give each a name of its own.")
    refuse_to_replace(shards, outputs)
    (folder / LEDGER).mkdir(parents=True, exist_ok=True)
    count = 0
    with Client(scheduler) as client:
        tasks = {
            client.submit(resolve_shard, shard.absolute(), output, reader, job, pure=False): (shard, output)
            for shard, output in zip(shards, outputs, strict=True)
        }
        for task in tqdm(as_completed(tasks), total=len(tasks), unit=" shards", disable=None):
            shard, output = tasks[task]
            problems = task.result() if task.status == "finished" else [Problem(str(shard), str(task.exception()))]
            for problem in problems:
                tqdm.write(f"turkpron: {problem}", sys.stderr)
            count += len(problems)
            for draft in folder.glob(f".{glob.escape(output.name)}.*.part"):  # left by a lost worker
                draft.unlink(missing_ok=True)
    return count


def resolve_shard(shard: Path, output: Path, reader: Reader, job: Job) -> list[Problem]:
    """A shard is finished if its output was made without a problem, from this very file and with these settings."""
    status, receipt = shard.stat(), output.parent / LEDGER / output.name
    made_from = json.dumps([status.st_size, status.st_mtime_ns, reader, asdict(job)])
    if output.exists() and receipt.exists() and receipt.read_text("utf-8") == made_from:
        return []
    receipt.unlink(missing_ok=True)
    problems: list[Problem] = []
    write(run(job, reader.read([shard])), job.frame(), output, problems.append)
    if not problems:
        receipt.write_text(made_from, "utf-8")
    return problems
