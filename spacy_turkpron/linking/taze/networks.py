"""The thesis's networks as thinc architectures: pairs x features -> the scores of "no" and "yes"."""

from collections.abc import Callable

import numpy as np
from spacy import registry
from thinc.api import Linear, Model, NumpyOps, chain, glorot_uniform_init

from .features import NAMES

Step = tuple[np.ndarray, Callable]


@registry.architectures("turkpron.PairMLP.v1")
def build_mlp(widths: list[int]) -> Model:
    sizes = zip(widths, [len(NAMES), *widths], strict=False)
    return _classifier([layer for size in sizes for layer in (_linear(*size), Model("tanh", _tanh))], widths[-1])


@registry.architectures("turkpron.PairCNN.v1")
def build_cnn(kernels: list[int], first_stride: int, filters: int, dense: int) -> Model:
    """Convolutions over the row of features take turns with max pooling; `kernels` gives the size of each."""
    layers: list[Model] = [Model("as_sequence", _as_sequence)]
    length = len(NAMES)
    for i, kernel in enumerate(kernels):
        stride = 1 if i else first_stride
        attrs = {"kernel": kernel, "stride": stride}
        if i % 2 and kernel != 2:
            raise ValueError("Every second kernel is a pooling one, and must be 2.")
        if i % 2:
            layers.append(Model("max_pool", _max_pool))
        else:
            linear = _linear(filters, kernel * (filters if i else 1))
            layers += [Model("convolution", _convolve, layers=[linear], attrs=attrs), Model("relu", _relu)]
        length = (length - kernel) // stride + 1
    return _classifier(
        [*layers, Model("flatten", _flatten), _linear(dense, length * filters), Model("relu", _relu)], dense
    )


def _linear(outputs: int, inputs: int) -> Model:
    return Linear(outputs, inputs, init_W=glorot_uniform_init)


def _classifier(layers: list[Model], width: int) -> Model:
    model: Model = chain(layers[0], *layers[1:], _linear(2, width))
    for node in model.walk():
        node.ops = NumpyOps(use_blis=False)
        if node.param_names:
            node.initialize()
    return model


def _tanh(model: Model, inputs: np.ndarray, is_train: bool) -> Step:
    outputs = np.tanh(inputs)
    return outputs, lambda gradient: gradient * (1 - outputs * outputs)


def _relu(model: Model, inputs: np.ndarray, is_train: bool) -> Step:
    return np.maximum(inputs, 0), lambda gradient: gradient * (inputs > 0)


def _as_sequence(model: Model, inputs: np.ndarray, is_train: bool) -> Step:
    """Places x pairs x channels: with places first, a shifted view is contiguous."""
    return inputs.T[..., None], lambda gradient: gradient[..., 0].T


def _flatten(model: Model, inputs: np.ndarray, is_train: bool) -> Step:
    places, pairs, channels = inputs.shape
    outputs = inputs.transpose(1, 0, 2).reshape(pairs, places * channels)
    return np.ascontiguousarray(outputs), lambda gradient: gradient.reshape(pairs, places, channels).transpose(1, 0, 2)


def _convolve(model: Model, inputs: np.ndarray, is_train: bool) -> Step:
    kernel, stride = model.attrs["kernel"], model.attrs["stride"]
    shifts = [slice(shift, len(inputs) - kernel + shift + 1, stride) for shift in range(kernel)]
    windows = np.concatenate([inputs[shift] for shift in shifts], axis=2)
    outputs, backprop_linear = model.layers[0](windows.reshape(-1, windows.shape[2]), is_train)

    def backprop(gradient: np.ndarray) -> np.ndarray:
        d_windows = backprop_linear(np.ascontiguousarray(gradient).reshape(outputs.shape)).reshape(windows.shape)
        d_inputs = np.zeros(inputs.shape, dtype="f")
        for shift, part in zip(shifts, np.split(d_windows, kernel, axis=2), strict=True):
            d_inputs[shift] += part
        return d_inputs

    return outputs.reshape(*windows.shape[:2], outputs.shape[1]), backprop


def _max_pool(model: Model, inputs: np.ndarray, is_train: bool) -> Step:
    def backprop(gradient: np.ndarray) -> np.ndarray:
        to_left = gradient * (inputs[:-1] >= inputs[1:])
        d_inputs = np.zeros_like(inputs)
        d_inputs[:-1] = to_left
        d_inputs[1:] += gradient - to_left
        return d_inputs

    return np.maximum(inputs[:-1], inputs[1:]), backprop
