"""A trained network as three files: its config, its heads and its encoder."""

import json
from pathlib import Path

import srsly
from spacy import registry
from thinc.api import Model

from ..formats import FORMAT, check_format
from . import model as _architectures  # noqa: F401

SHIPPED = Path(__file__).parent.parent / "weights"
FILE_NAMES = ("network.json", "heads.bin", "encoder.bin")

Files = dict[str, bytes]


def read_files(folder: Path) -> Files:
    if not (folder / FILE_NAMES[0]).is_file():
        raise FileNotFoundError(f"{folder} holds no trained network: {FILE_NAMES[0]} is missing.")
    return {name: (folder / name).read_bytes() for name in FILE_NAMES}


def write_files(files: Files, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)


def to_files(model: Model) -> Files:
    encoder = model.get_ref("encoder")
    config = {
        "@architectures": "turkpron.Network.v1",
        "width": model.get_ref("pooler").get_dim("nO"),
        "context": model.attrs["context"],
        "encoder": encoder.attrs["config"],
    }
    heads = [node.get_param(name).astype("float16") for node, name in parameters(model.get_ref("heads"))]
    return {
        "network.json": json.dumps({"format": FORMAT, "model": config}, indent=2).encode() + b"\n",
        "heads.bin": srsly.msgpack_dumps(heads),
        "encoder.bin": encoder.shims[0].to_bytes(),
    }


def from_files(files: Files, pretrained: str | None = None) -> Model:
    """A network to run, not to train.

    `pretrained` says where to find an adapted network's encoder, in place of the name it was trained with.
    """
    config = json.loads(files["network.json"])
    check_format(config["format"], "The network")
    if pretrained is not None:
        if "name" not in config["model"]["encoder"]:
            raise ValueError('`encoder` applies only to the "accurate" method.')
        config["model"]["encoder"]["name"] = pretrained
    model = registry.resolve({"model": config["model"]})["model"]
    load_weights(model, files)
    if "name" in config["model"]["encoder"]:
        model.get_ref("encoder").shims[0].stop_learning()
    return model


def load_weights(model: Model, files: Files) -> None:
    load_heads(model, files)
    model.get_ref("encoder").shims[0].from_bytes(files["encoder.bin"])


def load_heads(model: Model, files: Files) -> None:
    values = srsly.msgpack_loads(files["heads.bin"])
    for (node, name), value in zip(parameters(model.get_ref("heads")), values, strict=True):
        node.set_param(name, value.astype("f"))


def parameters(model: Model) -> list[tuple[Model, str]]:
    return [(node, name) for node in model.walk() for name in node.param_names]
