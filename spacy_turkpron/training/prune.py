"""Cut a trained teacher down to a compact network: fewer pieces, attention heads and feed-forward units.

Layer by layer, the units that the others can best stand in for are removed, and the rest are
refitted by least squares to give the teacher's states.
"""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import cast

import spacy
import torch
import typer
from sentencepiece import sentencepiece_model_pb2
from torch import Tensor
from tqdm import tqdm
from transformers import AutoTokenizer

from ..network import storage
from ..network.model import build_network
from ..network.torch_encoder import EncoderShim
from ..network.transformer import HEAD_WIDTH, Linear, Transformer
from ..network.windows import CLOSERS, Vocabulary, cut_windows
from ..turkish.casing import lower, to_ascii
from .compact import EPSILON, wrap_compact
from .lessons import Lesson
from .readers import carried

RIDGE = 0.003
MAX_PASSAGES = 60


def prune(
    teacher: Path, config: Path, output: Path, heads: int, hidden: int, pieces: int, passages: int = MAX_PASSAGES
) -> None:
    """Prune TEACHER to HEADS and HIDDEN units a layer and to PIECES pieces, on the training texts of CONFIG."""
    files = storage.read_files(teacher)
    network = storage.from_files(files)
    encoder = network.get_ref("encoder")
    large, vocabulary = encoder.shims[0]._model.cpu(), encoder.attrs["vocabulary"]()
    corpus = spacy.util.load_config(config, interpolate=True)["corpora"]["train"]
    corpus["shares"] = dict.fromkeys(corpus["shares"], 1)
    lessons = [carried(example) for example in spacy.registry.resolve({"read": corpus})["read"](spacy.blank("tr"))]

    kept, proto = _choose_pieces(encoder.attrs["config"]["name"], vocabulary, lessons, pieces)
    small = Transformer(len(kept), encoder.get_dim("nO"), [(heads, hidden)] * len(large.layers), EPSILON)
    small.pieces.weight.data = large.pieces.weight[kept]
    small.positions, small.norm = large.positions, large.norm
    passages = min(passages, MAX_PASSAGES)
    long = [lesson for lesson in lessons if lesson.is_discourse and len(lesson.words) > 200][:passages]
    sample = long + lessons[:passages]
    _fit(small, large, [torch.from_numpy(next(cut_windows(each.words, vocabulary, 0)).pieces) for each in sample])

    width = network.get_ref("pooler").get_dim("nO")
    compact = wrap_compact(small, proto, rate=0)
    own = compact.attrs["vocabulary"]()
    shim = cast(EncoderShim, compact.shims[0])
    shim.recent = [torch.from_numpy(next(cut_windows(each.words, own, 0)).pieces) for each in sample[:16]]
    student = build_network(compact, width, network.attrs["context"])
    storage.load_heads(student, files)
    storage.write_files(storage.to_files(student), output)


def _choose_pieces(name: str, vocabulary: Vocabulary, lessons: list[Lesson], size: int) -> tuple[list[int], bytes]:
    """The commonest pieces of the lessons and every Latin letter, as ids and as a SentencePiece model."""
    scored = json.loads(AutoTokenizer.from_pretrained(name).backend_tokenizer.to_str())["model"]["vocab"]
    forms = Counter(form for lesson in lessons for form in lesson.words.forms)
    counts: Counter[int] = Counter()
    for retype, weight in ((str, 4), (lower, 1), (to_ascii, 1)):
        for ids, count in zip(vocabulary.encode(list(map(retype, forms))), forms.values(), strict=True):
            counts.update(dict.fromkeys(ids, weight * count))
    letters = [i for i, (piece, _) in enumerate(scored) if len(piece.lstrip("▁")) <= 1 and piece[-1] < "\u0250"]
    special = [vocabulary.unknown, vocabulary.start, vocabulary.separator]  # SentencePiece's own order
    common = [piece for piece, _ in counts.most_common()]
    kept = list(dict.fromkeys([*special, *map(vocabulary.piece_id, ["▁", *CLOSERS]), *letters, *common]))[:size]
    proto = sentencepiece_model_pb2.ModelProto()  # type: ignore[attr-defined]
    for place, i in enumerate(kept):
        kind = "UNKNOWN" if place == 0 else "CONTROL" if i in special else "NORMAL"
        proto.pieces.add(piece=scored[i][0], score=scored[i][1], type=kind)
    proto.normalizer_spec.name = "identity"
    return kept, proto.SerializeToString()


@torch.no_grad()
def _fit(small: Transformer, large: Transformer, windows: Sequence[Tensor]) -> None:
    theirs, masks, real = large.embed(windows)
    ours, precision = theirs, large.precision
    fast = torch.autocast("cpu", torch.bfloat16, enabled=precision == torch.bfloat16)
    for layer, teacher in zip(tqdm(small.layers, "Pruning"), large.layers, strict=True):
        layer.attention_norm, layer.output_norm = teacher.attention_norm, teacher.output_norm
        with fast:
            wanted = theirs + teacher.mix(teacher.attention(theirs.to(precision), masks))
            units = teacher.attention(ours.to(precision), masks).float()
        kept = _refit(layer.mix, teacher.mix, units[real], (wanted - ours)[real], HEAD_WIDTH)
        _copy_rows(layer.attend, teacher.attend, torch.cat([kept + role * units.shape[1] for role in range(3)]))
        ours, theirs = layer.attention_norm(ours + layer.mix(units[:, kept])), teacher.attention_norm(wanted)
        with fast:
            wanted = theirs + teacher.contract(teacher.activations(theirs.to(precision)))
            units = teacher.activations(ours.to(precision))
        kept = _refit(layer.contract, teacher.contract, units[real].float(), (wanted - ours)[real], 1)
        _copy_rows(layer.expand, teacher.expand, kept)
        ours, theirs = layer.output_norm(ours + layer.contract(units[:, kept].float())), teacher.output_norm(wanted)


def _refit(layer: Linear, teacher: Linear, units: Tensor, wanted: Tensor, group: int) -> Tensor:
    """Choose as many units as `layer` reads, in whole groups, and fit it to give `wanted` from them."""
    mean = units.mean(0)
    units -= mean
    gram, cross = (units.T @ units).double(), (units.T @ wanted).double()
    ridge = RIDGE * gram.diagonal().median()
    gram += ridge * torch.eye(len(gram))
    cross += ridge * teacher.weight.float().T
    scale = wanted.std(0).clamp(min=wanted.std(0).median())  # a few huge dimensions must not decide alone
    kept = torch.arange(len(gram)).view(-1, group)
    while True:
        inverse = torch.cholesky_inverse(torch.linalg.cholesky(gram[kept.flatten()][:, kept.flatten()]))
        weights = inverse @ cross[kept.flatten()]
        if kept.numel() == layer.in_features:
            break
        blocks = inverse.reshape(len(kept), group, len(kept), group).diagonal(dim1=0, dim2=2).permute(2, 0, 1)
        grouped = (weights / scale).reshape(len(kept), group, -1)
        loss = (grouped * torch.linalg.solve(blocks, grouped)).sum((1, 2))
        kept = kept[loss.topk(max(layer.in_features // group, int(len(kept) * 0.88))).indices.sort().values]
    layer.weight.copy_(weights.T)
    layer.bias.copy_(wanted.mean(0) - layer.weight @ mean[kept.flatten()])
    return kept.flatten()


def _copy_rows(layer: Linear, teacher: Linear, rows: Tensor) -> None:
    layer.weight.copy_(teacher.weight.float()[rows])
    layer.bias.copy_(teacher.bias[rows])


if __name__ == "__main__":
    typer.run(prune)
