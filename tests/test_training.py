"""These need the [train] extra."""

import numpy as np
import pytest
import spacy
from spacy.cli.train import train
from thinc.api import Adam

import spacy_turkpron
from spacy_turkpron.network.model import build_adapted_encoder, build_network
from spacy_turkpron.network.storage import SHIPPED, to_files, write_files

from .helpers import ROOT, STORY, STORY_LINKS, links

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")
onnxruntime = pytest.importorskip("onnxruntime")
pytest.importorskip("onnx")


@pytest.fixture(scope="module")
def tiny_bert(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bert")
    torch.manual_seed(0)
    letters = sorted(set(STORY) - {" "})
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters, *(f"##{letter}" for letter in letters)]
    (folder / "vocab.txt").write_text("\n".join(pieces), "utf-8")
    transformers.BertTokenizer.from_pretrained(folder, do_lower_case=False).save_pretrained(folder)
    sizes = {"hidden_size": 128, "num_attention_heads": 2, "num_hidden_layers": 2, "intermediate_size": 96}
    transformers.BertModel(transformers.BertConfig(vocab_size=len(pieces), **sizes)).save_pretrained(folder)
    return folder


def test_our_transformer_and_its_int8_graph_match_the_reference(tiny_bert):
    from spacy_turkpron.network.torch_encoder import load_pretrained
    from spacy_turkpron.training.compact import from_onnx, to_onnx

    ours, windows = load_pretrained(str(tiny_bert))[0], [torch.arange(2, 20), torch.arange(5, 9)]
    reference = transformers.AutoModel.from_pretrained(tiny_bert)
    with torch.no_grad():
        wanted = torch.cat([reference(window[None]).last_hidden_state[0] for window in windows]).numpy()
        session = onnxruntime.InferenceSession(graph := to_onnx(ours, windows))
        int8 = np.concatenate([session.run(None, {"window": window[None].numpy()})[0][0] for window in windows])
        for states in (ours(windows).numpy(), int8, from_onnx(graph)(windows).numpy()):
            assert np.abs(states - wanted).mean() < 0.03


def overrides(gold, steps):
    corpora = {"corpora.train.labelled": [str(gold)], "corpora.train.assets": None, "corpora.train.plain": None}
    rate = {"training.optimizer.learn_rate.warmup_steps": 2, "training.dropout": 0.0, "components.network.retype": 0.0}
    return {"paths.dev": str(gold), "vars.steps": steps, **corpora, **rate}


def test_another_encoder_overfits_is_saved_and_is_loaded(tiny_bert, tmp_path):
    (gold := tmp_path / "gold.txt").write_text(
        "Ayşe{1} okula gitti. Ahmet{2} ve Fatma{3} onu{o1} gördü. Ona{o1} el salladılar{s2+3}.", "utf-8"
    )
    settings = {"vars.encoder": str(tiny_bert), "components.network.model.encoder.frozen_layers": 0}
    train(ROOT / "configs/accurate.cfg", tmp_path, overrides=overrides(gold, 150) | settings)
    doc = spacy_turkpron.load("accurate", weights=tmp_path / "model-last/network")(STORY)
    assert [(anaphor, [text.split()[-1] for text in texts]) for anaphor, _, texts in links(doc)] == [
        (anaphor, texts) for anaphor, _, texts in STORY_LINKS
    ]


def test_fine_tuning_changes_the_shipped_model_s_mind(tmp_path, monkeypatch):
    from spacy_turkpron.training.package import pipeline

    monkeypatch.chdir(tmp_path)
    (gold := tmp_path / "gold.txt").write_text("Ayşe okula{1} gitti. Ahmet onu{o1} gördü.", "utf-8")
    start = dict.fromkeys(["paths.start", "paths.teacher"], str(SHIPPED / "fast"))
    train(
        ROOT / "configs/fast.cfg",
        tmp_path,
        overrides=overrides(gold, 12) | start | {"components.network.teacher_share": 0.0},
    )
    pipeline(tmp_path / "model-last/network", tmp_path / "tuned")
    assert links(spacy.load(tmp_path / "tuned")("Ayşe okula gitti. Ahmet onu gördü.")) == [
        ("onu", "personal", ["okula"])
    ]


def test_a_student_s_states_move_towards_its_teacher_s(tiny_bert, tmp_path, monkeypatch):
    from spacy_turkpron.training import teacher
    from spacy_turkpron.training.lessons import Lesson

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(teacher, "LAYERS", (0,))
    student = build_network(build_adapted_encoder(str(tiny_bert), rank=8, frozen_layers=0, rate=1), 16, 0)
    write_files(to_files(student), tmp_path / "teacher")
    lessons = [Lesson.blank(STORY), Lesson.blank("Ona Ahmet gitti.")]
    shown, texts = teacher.Teacher(tmp_path / "teacher").show(lessons), [lesson.words for lesson in lessons]
    shim, optimizer = student.get_ref("encoder").shims[0], Adam(0.003)

    def step():
        with teacher.watching(student) as seen:
            vectors, backprop = student.begin_update(texts)
        teacher.imitate_states(student, texts, seen, shown)
        [loss] = shim.side_losses
        backprop(np.zeros_like(vectors))
        student.finish_update(optimizer)
        return loss.item()

    alike = step()
    shim._model.layers[0].output_norm.bias.data += 0.1
    losses = [step() for _ in range(40)]
    assert max(alike, losses[-1]) < losses[0] / 10


def test_the_accurate_method():
    try:
        nlp = spacy_turkpron.load("accurate")
    except OSError:
        pytest.skip("needs the model hub")
    assert links(nlp(STORY)) == STORY_LINKS
