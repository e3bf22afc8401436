"""A small BERT in numpy, which has wheels for every supported laptop, as no faster runtime does."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits
from tokenizers import Tokenizer, Truncation

from skullery.games.story.idea_reader.arrays import Floats, softmax, unit

_MOST_TOKENS = 48
_BATCH_TOKENS = 96


def _mapped(path: Path) -> dict[str, Floats]:
    """A safetensors file's weights. Its own library would copy them, with the 30,000 words nobody types."""
    data = np.asarray(np.memmap(path, mode="r"))
    start = 8 + int.from_bytes(data[:8].tobytes(), "little")
    return {
        name: data[start:][slice(*entry["data_offsets"])].view("<f4").reshape(entry["shape"])
        for name, entry in json.loads(data[8:start].tobytes()).items()
        if entry.get("dtype") == "F32"
    }


def _batches(ids: list[list[int]]) -> Iterator[range]:
    start = tokens = 0
    for end, each in enumerate(ids, 1):
        tokens += len(each)
        if tokens >= _BATCH_TOKENS or end == len(ids):
            yield range(start, end)
            start, tokens = end, 0


class Encoder:
    def __init__(self, folder: Path, opening: str = "") -> None:
        """`opening` goes before each text, for a model that was trained so."""
        # On a busy laptop, BLAS's threads wait for each other, and take five times as long as one.
        threadpool_limits(1, "blas")
        self._opening = opening
        self._config = json.loads((folder / "config.json").read_bytes())
        self._weights = _mapped(folder / "model.safetensors")
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()

    def _ids(self, words: Sequence[str]) -> list[int]:
        text = " ".join([self._opening, *words]).strip()
        return self._tokenizer.encode(text, padding=None, truncation=Truncation(_MOST_TOKENS)).ids

    def encode(self, texts: Sequence[Sequence[str]], verbs: Sequence[int]) -> Floats:
        """Two unit vectors for each list of words: the whole, and the word at that place in `verbs`."""
        ids = [self._ids(words) for words in texts]
        vectors = np.zeros((len(texts), 2, self._config["hidden_size"]), np.float32)
        for batch in _batches(ids):
            states = self._states([ids[row] for row in batch])
            for row, tokens in zip(batch, states, strict=True):
                vectors[row] = tokens.mean(0), tokens[len(self._ids(texts[row][: verbs[row]])) - 1]
        return unit(vectors)

    def _states(self, texts: list[list[int]]) -> list[Floats]:
        """The texts go through end to end, since a pass costs nearly as much for one token as for twenty."""
        lengths, heads = [len(each) for each in texts], self._config["num_attention_heads"]
        owners = np.repeat(np.arange(len(texts)), lengths)
        apart = np.where(owners[:, None] == owners, 0, -np.inf).astype(np.float32)
        word, position, kind = (
            self._weights[f"embeddings.{name}_embeddings.weight"]
            for name in ("word", "position", "token_type")
        )
        places = np.concatenate([np.arange(length) for length in lengths])
        x = self._norm(word[np.concatenate(texts)] + position[places] + kind[0], "embeddings")
        for number in range(self._config["num_hidden_layers"]):
            layer = f"encoder.layer.{number}"
            query, key, value = (
                self._linear(x, f"{layer}.attention.self.{name}").reshape(len(x), heads, -1).swapaxes(0, 1)
                for name in ("query", "key", "value")
            )
            heard = softmax(query @ key.swapaxes(1, 2) * key.shape[-1] ** -0.5 + apart) @ value
            heard = self._linear(heard.swapaxes(0, 1).reshape(x.shape), f"{layer}.attention.output.dense")
            x = self._norm(x + heard, f"{layer}.attention.output")
            wide = self._linear(x, f"{layer}.intermediate.dense")
            wide *= 0.5 + 0.5 * np.tanh(wide * (0.7978846 + 0.0356774 * wide * wide))  # GELU
            x = self._norm(x + self._linear(wide, f"{layer}.output.dense"), f"{layer}.output")
        return np.split(x, np.cumsum(lengths)[:-1])

    def _linear(self, x: Floats, name: str) -> Floats:
        y: Floats = (self._weights[f"{name}.weight"] @ x.T).T + self._weights[f"{name}.bias"]
        return y

    def _norm(self, x: Floats, name: str) -> Floats:
        x = x - x.mean(-1, keepdims=True)
        x /= np.sqrt((x * x).mean(-1, keepdims=True) + self._config["layer_norm_eps"])
        result: Floats = (
            x * self._weights[f"{name}.LayerNorm.weight"] + self._weights[f"{name}.LayerNorm.bias"]
        )
        return result
