"""Tells an idea's approach, with the weights that training/ideas/train.py has fitted."""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias, get_args

import numpy as np

from skullery.games.story.content.pieces import Approach
from skullery.games.story.idea_reader.arrays import Floats, softmax, unit

Kind: TypeAlias = Approach | Literal["none"]

KINDS: tuple[Kind, ...] = (*get_args(Approach), "none")
_NARROWNESS = 2.0  # of the neighbourhood in which a training idea counts


def likeness(points: Floats, others: Floats) -> Floats:
    near: Floats = np.exp((points @ others.T - 1) * _NARROWNESS)
    return near


def points_of(vectors: Floats, projection: Floats) -> Floats:
    return unit(vectors.reshape(len(vectors), -1) @ projection)


class Classifier:
    """Kernel ridge regression: the training ideas that are near, plus the words and letters."""

    def __init__(self, trained: Mapping[str, Any], has_encoder: bool) -> None:
        self._rows = {name: row for row, name in enumerate(str(trained["features"]).split("\n"))}
        self._by_feature = trained["by_feature" if has_encoder else "by_feature_alone"].astype(np.float32)
        if has_encoder:
            self._projection = trained["projection"].astype(np.float32)
            self._examples = unit(trained["examples"].astype(np.float32))
            self._by_example = trained["by_example"].astype(np.float32)

    def chances(self, features: list[dict[str, float]], vectors: Floats | None) -> Floats:
        """A row for each idea, in the order of `KINDS`."""
        scores = np.zeros((len(features), len(KINDS)), np.float32)
        for row, each in zip(scores, features, strict=True):
            known = [name for name in each if name in self._rows]
            row += np.array([each[name] for name in known]) @ self._by_feature[[self._rows[n] for n in known]]
        if vectors is not None:
            scores += likeness(points_of(vectors, self._projection), self._examples) @ self._by_example
        return softmax(scores)
