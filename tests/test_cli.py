import json
import subprocess
import sys

import pytest

from spacy_turkpron.cli import cluster
from spacy_turkpron.cli.formats import Job
from spacy_turkpron.cli.main import main

from .helpers import STORY

COMMAND = [sys.executable, "-m", "spacy_turkpron", "resolve"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "story.txt").write_text(STORY, "utf-8")
    return tmp_path


@pytest.fixture
def run(capsys):
    def run(line):
        status = main(line.split())
        return status, *capsys.readouterr()

    return run


def write_lines(path, count):
    path.write_text("".join(json.dumps({"id": i, "text": STORY[: 62 - i % 30]}) + "\n" for i in range(count)))


def test_formats(run):
    assert run("resolve story.txt")[1].startswith("33\tonu\tpersonal\tAyşe\t")
    first = json.loads(run("resolve story.txt --format jsonl")[1])["links"][0]
    assert first == {"start": 33, "end": 36, "kind": "personal", "score": first["score"], "antecedents": [[0, 4]]}
    assert "Fatma Ayşe'yi gördü" in run("resolve story.txt --format resolved")[1]
    assert run("resolve story.txt story.txt --format html")[1].count("<html") == 1
    assert run("resolve story.txt story.txt --format conllu")[1].count("# newdoc id") == 2


def test_standard_input_keeps_its_offsets():
    text = "\ufeff" + STORY.replace(". ", ".\r\n")
    result = json.loads(
        subprocess.run([*COMMAND, "--format", "jsonl"], input=text.encode(), capture_output=True).stdout
    )
    assert result["text"] == text
    assert [text[link["start"] : link["end"]] for link in result["links"]] == ["onu", "Ona", "salladılar"]


def test_a_closed_pipe_ends_quietly(folder):
    write_lines(folder / "many.jsonl", 2000)
    with subprocess.Popen([*COMMAND, "many.jsonl"], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


def test_bad_input_is_named_and_the_rest_is_resolved(run, folder):
    (folder / "in").mkdir()
    (folder / "in/old.txt").write_text(STORY, "windows-1254")
    lines = [
        b'{"text": "Ali", "id": 7}',
        b"{oops",
        b"[1]",
        b"",
        b'{"text": "\xfe"}',
        rb'{"text": "\ud800"}',
        b'{"text": "Ece"}',
    ]
    (folder / "in/lines.jsonl").write_bytes(b"\xef\xbb\xbf" + b"\r\n".join(lines))
    status, output, errors = run("resolve in missing.txt story.txt --format jsonl")
    assert status == 1
    assert [json.loads(line)["text"] for line in output.splitlines()] == ["Ali", "Ece", STORY]
    assert json.loads(output.splitlines()[0])["id"] == 7
    for part in (
        "line 2: not valid JSON",
        "line 3: expected",
        "line 5: not utf-8",
        "line 6",
        "missing.txt",
        "--encoding",
    ):
        assert part in errors
    assert run("resolve in/old.txt --encoding windows-1254") == run("resolve story.txt")
    assert "--max-length" in run("resolve story.txt --max-length 9")[2]


def test_output_never_replaces_an_input(run, folder):
    (folder / "link.txt").symlink_to("story.txt")
    for line in ("story.txt --output story.txt", "story.txt --output link.txt", ". --output story.txt"):
        status, _, errors = run(f"resolve {line}")
        assert status == 1 and "also an input" in errors
    assert (folder / "story.txt").read_text("utf-8") == STORY


def test_output_is_whole_or_untouched(run, folder, monkeypatch):
    (folder / "out").write_text("earlier")
    assert run("resolve missing.txt --output out")[0] == 1

    def interrupt(self, number, document):
        if number == 2:
            raise KeyboardInterrupt
        return b"half"

    monkeypatch.setattr(Job, "__call__", interrupt)
    assert run("resolve story.txt story.txt --output out")[0] == 130
    assert (folder / "out").read_text() == "earlier"
    assert sorted(path.name for path in folder.iterdir()) == ["out", "story.txt"]


def test_processes_keep_the_order(run, folder):
    write_lines(folder / "many.jsonl", 80)
    assert run("resolve many.jsonl --format jsonl --processes 2") == run("resolve many.jsonl --format jsonl")


def test_evaluate(run, folder):
    (folder / "gold.txt").write_text(
        "Ayşe{1} okula{2} gitti. Ahmet onu{o2} gördü.\nAli{1} geldi. Çok yorgundu{s1}.", "utf-8"
    )
    output = run("evaluate gold.txt --mistakes")[1]
    assert "## wrong entity" in output and "wanted: okula; got: Ayşe" in output
    assert output.endswith("Link F1 50.0, detection F1 100.0\n")
    assert "True" not in output
    assert "The scope of Taze" in run("evaluate gold.txt --compare fast rules mlp")[1]
    assert run("evaluate story.txt")[::2] == (1, "turkpron: story.txt holds no labelled text.\n")


def test_a_cluster_survives_a_lost_worker_and_skips_finished_shards(run, folder):
    from distributed import Client, LocalCluster, WorkerPlugin

    class DiesOnce(WorkerPlugin):
        def transition(self, key, start, finish, **details):
            import os

            if finish == "executing" and not (folder / "died").exists():
                (folder / "died").touch()
                os._exit(1)

    shards = [f"shard{i}.jsonl" for i in range(3)]
    for i, name in enumerate(shards):
        write_lines(folder / name, 5 + i)
    local = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}}
    with LocalCluster(n_workers=2, threads_per_worker=1, **local) as workers:
        with Client(workers) as client:
            client.register_plugin(DiesOnce())
        line = f"resolve {' '.join(shards)} --format jsonl --scheduler {workers.scheduler_address} --output out"
        assert run(line)[0] == 0 and (folder / "died").exists()
        written = [(folder / "out" / name).stat().st_ino for name in shards]
        write_lines(folder / shards[0], 2)
        assert run(line)[0] == 0
    assert [(folder / "out" / name).stat().st_ino == was for name, was in zip(shards, written, strict=True)] == [
        False,
        True,
        True,
    ]
    for name in shards:
        assert (folder / "out" / name).read_text("utf-8") == run(f"resolve {name} --format jsonl")[1]
    assert {path.name for path in (folder / "out").iterdir()} == {*shards, cluster.LEDGER}
