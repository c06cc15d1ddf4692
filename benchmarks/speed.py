"""Time every method and interface beside two peers, on one core. Run from the project folder, with its assets.

python benchmarks/speed.py
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

CORES = os.sched_getaffinity(0)
os.sched_setaffinity(0, {min(CORES)})  # before any library counts the cores

import spacy  # noqa: E402
import torch  # noqa: E402
from spacy.cli.init_config import init_config  # noqa: E402
from spacy.training import Example  # noqa: E402
from spacy.training.converters import conllu_to_docs  # noqa: E402
from transformers import AutoModel, AutoTokenizer  # noqa: E402

import spacy_turkpron  # noqa: E402
from spacy_turkpron.corpora.gold import read_gold  # noqa: E402
from spacy_turkpron.evaluation.report import table  # noqa: E402
from spacy_turkpron.pipeline.component import METHODS  # noqa: E402

TEXTS = [text.text for text in read_gold(Path("data/train"))]
ARTICLES = TEXTS[5::20]
SENTENCES = [line for text in TEXTS[::3] for line in text.splitlines() if 8 <= len(line.split()) <= 20][:100]
BOOK = ("\n".join(TEXTS) * 2)[:1_000_000]

LOAD = """
import time; start = time.perf_counter(); import spacy; middle = time.perf_counter()
import spacy_turkpron; spacy_turkpron.load(); print(middle - start, time.perf_counter() - middle)
"""
LONG = """
import re, sys, time, spacy_turkpron
nlp, text = spacy_turkpron.load(), sys.stdin.read(); nlp("Ali geldi.")
start = time.perf_counter(); doc = nlp(text); times = [time.perf_counter() - start]
for step in (lambda: doc._.coref.resolved_text(True), lambda: spacy_turkpron.render(doc)):
    start = time.perf_counter(); step(); times.append(time.perf_counter() - start)
print(*times, int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) / 1024)
"""
WITHOUT_TORCH = "import sys; sys.modules['torch'] = None\n"  # as users have it; thinc imports torch if it can


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def rate(work, texts):
    return round(sum(len(text.split()) for text in texts) / seconds(work))


def python(code, *arguments, text="", cores=None):
    pin = f"import os; os.sched_setaffinity(0, {cores})\n" if cores else ""
    command = [sys.executable, "-c", pin + WITHOUT_TORCH + code, *map(str, arguments)]
    return list(
        map(float, subprocess.run(command, input=text, text=True, stdout=subprocess.PIPE, check=True).stdout.split())
    )


def spacy_peer():
    """spaCy's efficiency pipeline, trained just enough for its parser to make real trees."""
    config = init_config(lang="tr", pipeline=["morphologizer", "trainable_lemmatizer", "parser"], optimize="efficiency")
    nlp = spacy.util.load_model_from_config(config, auto_fill=True)
    treebank = Path("assets/treebanks/UD_Turkish-BOUN/tr_boun-ud-dev.conllu").read_text("utf-8")
    examples = [Example(nlp.make_doc(doc.text), doc) for doc in conllu_to_docs(treebank, no_print=True)]
    optimizer = nlp.initialize(lambda: examples)
    for batch in spacy.util.minibatch(examples, 4):
        nlp.update(batch, sgd=optimizer)
    return nlp


def xlm_r_row():
    name = "FacebookAI/xlm-roberta-base"
    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name).eval()

    @torch.inference_mode()
    def encode(text):
        for window in tokenizer(text, return_tensors="pt")["input_ids"].split(512, dim=1):
            model(window)

    encode(SENTENCES[0])
    one = 1000 * median(seconds(lambda text=text: encode(text)) for text in SENTENCES[:20])
    return ["XLM-R base, the encoder alone", one, rate(lambda: list(map(encode, ARTICLES[:4])), ARTICLES[:4]), ""]


def pipeline_row(name, nlp):
    articles = ARTICLES[:4] if name == "accurate" else ARTICLES
    nlp(TEXTS[0])
    one = 1000 * median(seconds(lambda text=text: nlp(text)) for text in SENTENCES)
    return [
        name,
        one,
        rate(lambda: list(map(nlp, articles)), articles),
        rate(lambda: list(nlp.pipe(articles)), articles),
    ]


def command_line(texts, processes):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "in.jsonl")
        path.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
        arguments = ["resolve", path, "--format", "jsonl", "--output", Path(folder, "out"), "--processes", processes]
        code = "from spacy_turkpron.cli.main import main; main()"
        return seconds(lambda: python(code, *arguments, cores=set(sorted(CORES)[:processes])))


def main():
    rows = [pipeline_row(method, spacy_turkpron.load(method)) for method in METHODS]
    rows += [pipeline_row("spaCy's efficiency pipeline", spacy_peer()), xlm_r_row()]
    print(table(["one core", "sentence, ms", "nlp(text), words/s", "nlp.pipe, words/s"], rows))

    nlp = spacy_turkpron.load()
    docs = list(nlp.pipe(ARTICLES))
    outputs = {
        "resolved_text(dropped=True)": lambda doc: doc._.coref.resolved_text(True),
        "render": spacy_turkpron.render,
        "render, arcs": lambda doc: spacy_turkpron.render(doc, "arcs"),
    }
    rows = [[name, rate(lambda output=output: list(map(output, docs)), ARTICLES)] for name, output in outputs.items()]
    start, one, two = command_line(SENTENCES[:1], 1), command_line(TEXTS[::4], 1), command_line(TEXTS[::4], 2)
    words = sum(len(text.split()) for text in TEXTS[::4])
    rows += [
        [f"command line, {n} process(es), after its start", round(words / (took - start))]
        for n, took in ((1, one), (2, two))
    ]
    print(table(["articles", "words/s"], rows))

    rows = [[f"{size:,} characters", *python(LONG, text=BOOK[:size])] for size in (100_000, 1_000_000)]
    print(table(["one document", "nlp(text), s", "resolved text, s", "render, s", "peak MiB"], rows))
    print("import spacy: {:.2f} s; load(): {:.2f} s; command line on a sentence: {:.2f} s".format(*python(LOAD), start))


if __name__ == "__main__":
    main()
