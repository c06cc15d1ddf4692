"""A BERT-style encoder in torch whose layers can be adapted, or pruned to unequal widths."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

HEAD_WIDTH = 64
PACK_PIECES = 512


class Linear(nn.Linear):
    """A linear layer that may learn a low-rank change in place of its weight."""

    down: nn.Parameter | None
    up: nn.Parameter

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__(inputs, outputs)
        self.register_parameter("down", None)

    def adapt(self, rank: int) -> None:
        self.down = nn.Parameter(torch.randn(rank, self.in_features) / self.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(self.out_features, rank))

    def merge(self) -> None:
        if self.down is not None:
            self.weight.data += (self.up @ self.down).detach()
            self.down = None

    def forward(self, states: Tensor) -> Tensor:
        output = super().forward(states)
        return output if self.down is None else output.addmm(states @ self.down.T, self.up.T.to(output.dtype))


class Layer(nn.Module):
    def __init__(self, width: int, heads: int, hidden: int, epsilon: float) -> None:
        super().__init__()
        self.heads = heads
        self.attend = Linear(width, 3 * heads * HEAD_WIDTH)
        self.mix = Linear(heads * HEAD_WIDTH, width)
        self.attention_norm = nn.LayerNorm(width, epsilon)
        self.expand = Linear(width, hidden)
        self.contract = Linear(hidden, width)
        self.output_norm = nn.LayerNorm(width, epsilon)

    def attention(self, states: Tensor, masks: Sequence[Tensor]) -> Tensor:
        # Plain products: on a CPU the fused kernel's bfloat16 gradient is ten times slower.
        outputs = []
        for pack, mask in zip(self.attend(states).split([len(mask) for mask in masks]), masks, strict=True):
            query, key, value = pack.view(len(mask), 3, self.heads, HEAD_WIDTH).permute(1, 2, 0, 3).contiguous()
            scores = torch.baddbmm(mask, query, key.transpose(1, 2), alpha=HEAD_WIDTH**-0.5)
            outputs.append((scores.softmax(-1) @ value).transpose(0, 1).flatten(1))
        return torch.cat(outputs)

    def activations(self, states: Tensor) -> Tensor:
        return functional.gelu(self.expand(states))

    def forward(self, states: Tensor, masks: Sequence[Tensor]) -> Tensor:
        states = self.attention_norm(states + self.mix(self.attention(states.to(masks[0].dtype), masks)))
        return self.output_norm(states + self.contract(self.activations(states.to(masks[0].dtype))))


class Watcher(NamedTuple):
    layers: Sequence[int]
    seen: list[Tensor]  # per pass, those layers' states as pieces x layers x width


class Transformer(nn.Module):
    layers: Sequence[Layer]
    watcher: Watcher | None = None

    def __init__(self, pieces: int, width: int, shapes: Sequence[Sequence[int]], epsilon: float) -> None:
        """`shapes` gives each layer's number of heads and its feed-forward width."""
        super().__init__()
        self.pieces = nn.Embedding(pieces, width, _weight=torch.empty(pieces, width), _freeze=True)
        self.positions = nn.Embedding(PACK_PIECES, width)
        self.norm = nn.LayerNorm(width, epsilon)
        self.layers = nn.ModuleList(Layer(width, heads, hidden, epsilon) for heads, hidden in shapes)  # type: ignore[assignment]

    @property
    def precision(self) -> torch.dtype:
        """bfloat16 where the hardware has it."""
        if self.norm.weight.is_cuda:
            return torch.bfloat16 if torch.cuda.is_bf16_supported() else torch.float32
        native = self.norm.weight.is_cpu and torch.cpu.get_capabilities().get("avx512_bf16")
        return torch.bfloat16 if native else torch.float32

    def embed(self, windows: Sequence[Tensor]) -> tuple[Tensor, list[Tensor], Tensor]:
        """All windows as one sequence of packs, the packs' attention masks, and where the real pieces lie."""
        packs: list[list[int]] = [[]]
        for window in windows:
            if packs[-1] and sum(packs[-1]) + len(window) > PACK_PIECES:
                packs.append([])
            packs[-1].append(len(window))
        device, masks, real = self.norm.weight.device, [], []
        for lengths in packs:
            size = -(-sum(lengths) // 32) * 32  # few distinct shapes keep the kernel cache warm
            mask = torch.full((size, size), -1e4, dtype=self.precision, device=device)
            for start, end in pairwise([0, *accumulate(lengths)]):
                mask[start:end, start:end] = 0
            masks.append(mask)
            real.append(torch.arange(size, device=device) < sum(lengths))
        places = torch.cat(real).nonzero()[:, 0]
        positions = torch.cat([torch.arange(len(window)) for window in windows]).to(device)
        states = self.norm(self.pieces(torch.cat(list(windows)).to(device)) + self.positions(positions))
        return states.new_zeros(sum(map(len, masks)), states.shape[1]).index_copy(0, places, states), masks, places

    @torch.no_grad()
    def standardize(self, windows: Sequence[Tensor]) -> None:
        """Give the output zero mean and unit variance: a pretrained model's is mostly one constant vector."""
        deviation, mean = torch.std_mean(self(windows), dim=0)
        norm = self.layers[-1].output_norm
        norm.weight.div_(deviation)
        norm.bias.sub_(mean).div_(deviation)

    def forward(self, windows: Sequence[Tensor]) -> Tensor:
        """The states of all windows' pieces, one after another."""
        states, masks, places = self.embed(windows)
        watched = []
        with torch.autocast(states.device.type, torch.bfloat16, enabled=self.precision == torch.bfloat16):
            for i, layer in enumerate(self.layers):
                states = layer(states, masks)
                if self.watcher and i in self.watcher.layers:
                    watched.append(states.index_select(0, places).float())
        if self.watcher and watched:
            self.watcher.seen.append(torch.stack(watched, 1))
        return states[places].float()
