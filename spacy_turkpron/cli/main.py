"""The command line's arguments, and how it ends."""

import argparse
import codecs
import os
import signal
import sys
from concurrent.futures import BrokenExecutor
from importlib.metadata import version
from pathlib import Path

from ..output.render import STYLES
from ..output.resolved import MIN_SCORE
from ..pipeline.component import METHODS
from .formats import FORMATS, Job
from .inputs import Reader, expand

RESOLVE_EXAMPLES = """examples:
  echo "Ayşe geldi. Onu özlemiştik." | turkpron resolve
  turkpron resolve story.txt --format resolved --dropped
  turkpron resolve story.txt --format html --output story.html
  turkpron resolve news/ --format jsonl --processes 4 --output links.jsonl
  turkpron resolve shards/*.jsonl --format jsonl --scheduler tcp://127.0.0.1:8786 --output resolved/"""
EVALUATE_EXAMPLES = """examples:
  turkpron evaluate data/dev
  turkpron evaluate corpus/cases.txt --mistakes
  turkpron evaluate tr_itcc-corefud-dev.conllu --weights training/tuned/model-best/network
  turkpron evaluate data/dev --compare"""


def main(arguments: list[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        return int(options.run(options) > 0)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains as it exits
        return 0
    except KeyboardInterrupt:
        return 130
    except (OSError, ValueError, ModuleNotFoundError, BrokenExecutor) as error:
        print(f"turkpron: {error}", file=sys.stderr)
        return 1


def _resolve(options: argparse.Namespace) -> int:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that a draft of the output is removed
    paths = expand(options.files)
    reader = Reader(options.encoding, options.input_format == "jsonl", options.max_length)
    several = len(paths) > 1 or reader.jsonl or paths[0].suffix.lower() == ".jsonl"
    model = options.method, options.weights and os.path.abspath(options.weights), options.encoder
    headings = several and options.format in ("text", "html")
    job = Job(*model, options.format, options.dropped, options.min_score, options.style, headings)  # type: ignore[call-arg]
    if options.scheduler:
        from .cluster import resolve_shards

        return resolve_shards(paths, reader, job, options.output, options.scheduler)
    from .resolve import resolve

    return resolve(paths, reader, job, options.output, options.processes)


def _evaluate(options: argparse.Namespace) -> int:
    from ..corpora.gold import read_gold
    from ..evaluation import comparison, report
    from ..pipeline.assemble import load

    texts = [text for path in options.gold for text in read_gold(path)][: options.limit]
    if options.compare is not None:
        print(comparison.compare(texts, options.compare or METHODS, options.encoder))
    else:
        results = report.evaluate(load(options.method, weights=options.weights, encoder=options.encoder), texts)
        print(results.mistakes() + "\n" + results.tables() if options.mistakes else results.tables())
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "turkpron", description="Link Turkish pronouns, overt and dropped, to antecedents."
    )
    parser.add_argument("--version", action="version", version=version("spacy-turkpron"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, purpose: str, examples: str) -> argparse.ArgumentParser:
        formatter = argparse.RawDescriptionHelpFormatter
        own = commands.add_parser(name, help=purpose, description=purpose, epilog=examples, formatter_class=formatter)
        own.add_argument("--method", choices=METHODS, default="fast", help="default: fast")
        own.add_argument("--weights", metavar="FOLDER", help="a network that you trained")
        own.add_argument("--encoder", metavar="NAME", help="where the accurate method finds its pretrained model")
        return own

    resolve = command("resolve", "Resolve the pronouns of raw text.", RESOLVE_EXAMPLES)
    resolve.set_defaults(run=_resolve)
    add = resolve.add_argument
    add("files", nargs="*", type=Path, metavar="FILE", help="files or folders; default: standard input")
    add("--format", choices=FORMATS, default="text", help="default: text, one link a line")
    add("--output", type=Path, metavar="PATH", help="default: standard output")
    add("--input-format", choices=["jsonl"], help='read a JSON object with "text" from each line, as in a .jsonl file')
    add("--encoding", type=_encoding, default="utf-8", help="of the input; default: utf-8")
    add(
        "--max-length",
        type=_positive,
        default=1_000_000,
        metavar="N",
        help="of a document; default: 1000000 characters",
    )
    add("--processes", type=_positive, default=1, metavar="N", help="default: 1")
    add("--scheduler", metavar="ADDRESS", help="resolve each file on this Dask cluster, into the folder --output")
    add("--dropped", action="store_true", help="resolved: also fill in dropped pronouns")
    add("--min-score", type=_chance, default=MIN_SCORE, metavar="P", help=f"resolved: default {MIN_SCORE}")
    add("--style", choices=STYLES, default=STYLES[0], help=f"html: default {STYLES[0]}")

    evaluate = command("evaluate", "Measure a method on labelled text.", EVALUATE_EXAMPLES)
    evaluate.set_defaults(run=_evaluate)
    add = evaluate.add_argument
    add("gold", nargs="+", type=Path, metavar="GOLD", help="a folder of texts, a file of one text a line, or a .conllu")
    add("--limit", type=_positive, metavar="N", help="read only the first N texts")
    add("--mistakes", action="store_true", help="list every mistake, by kind")
    add("--compare", nargs="*", choices=METHODS, metavar="METHOD", help="several methods, also on the papers' scopes")
    return parser


def _encoding(name: str) -> str:
    try:
        return codecs.lookup(name).name
    except LookupError:
        raise argparse.ArgumentTypeError(f"unknown encoding {name!r}") from None


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 up, not {text!r}")
    return int(text)


def _chance(text: str) -> float:
    if not 0 <= float(text) <= 1:
        raise argparse.ArgumentTypeError(f"expected a number from 0 to 1, not {text!r}")
    return float(text)
