"""Linear layers in int8.

A few of a transformer's channels are fifty times as large as the rest. Rounded with them, the rest would be
lost, so those few stay in float32, and the others are scaled to share their range with the weights.
"""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from ..network.transformer import Linear, Transformer

WEIGHT_LIMIT = 63  # seven bits: with eight, products overflow on processors without VNNI
OUTLIERS = 8


class Quantized(NamedTuple):
    """outputs = (inputs * balance) @ values * scales + inputs[outliers] @ exact"""

    values: Tensor
    scales: Tensor
    balance: Tensor | None = None
    outliers: Tensor | None = None
    exact: Tensor | None = None

    def weight(self) -> Tensor:
        """Spread over each rounding step, or the small updates of later training would all round away."""
        weight = (self.values + torch.rand(self.values.shape) - 0.5) * self.scales
        if self.balance is not None and self.exact is not None:
            weight *= self.balance[:, None]
            weight[self.outliers] = self.exact
        return weight.T


def round_rows(rows: Tensor, limit: int) -> tuple[Tensor, Tensor]:
    scales = rows.abs().amax(1).clamp(min=1e-8) / limit
    return (rows / scales[:, None]).round().to(torch.int8), scales


def quantize(weight: Tensor, peaks: Tensor | None) -> Quantized:
    """`peaks` is the largest input of each channel; without it all channels are rounded alike."""
    if peaks is None:
        values, scales = round_rows(weight, WEIGHT_LIMIT)
        return Quantized(values.T, scales)
    outliers = peaks.topk(OUTLIERS).indices
    shares = (weight / weight.abs().amax(1, keepdim=True).clamp(min=1e-8)).abs().amax(0)
    spread = (peaks.clamp(min=peaks.median() / 2) / shares.clamp(min=1e-3)).sqrt().clamp(min=1e-4)
    values, scales = round_rows(weight * spread.index_fill(0, outliers, 0), WEIGHT_LIMIT)
    return Quantized(values.T, scales, (1 / spread).index_fill(0, outliers, 0), outliers, weight[:, outliers].T)


@torch.no_grad()
def input_peaks(transformer: Transformer, windows: Sequence[Tensor]) -> dict[Linear, Tensor]:
    peaks: dict[Linear, Tensor] = {}

    def note(layer: Linear, inputs: tuple[Tensor]) -> None:
        peaks[layer] = inputs[0].abs().amax(0).float()

    hooks = [each.register_forward_pre_hook(note) for each in transformer.modules() if isinstance(each, Linear)]
    transformer(windows)
    for hook in hooks:
        hook.remove()
    return peaks
