"""What the peers need to know about a workload: its recipes and its images."""

import gzip
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

SIDE = 28
PIXELS = SIDE * SIDE
FILTER_SIDE = 5
CLASSES = 10


class Recipe(NamedTuple):
    """A line of `bench WORKLOAD --describe`; workloads.hpp explains the fields."""

    filters: tuple[int, ...]
    stages: tuple[int, ...]
    hidden: tuple[int, ...]
    optimizer: str
    rate: float
    train: int
    batch: int
    epochs: int
    check: int
    deviation: float
    batch_norm: bool
    dropout: float
    decay: float

    def get_channels(self) -> list[tuple[int, int]]:
        """Input and output channels of each convolution."""
        return list(zip((1, *self.filters), self.filters))

    def get_stage_convolutions(self) -> list[tuple[int, int, int]]:
        """Input channels, output channels and stride of the three 3 x 3 convolutions of each stage."""
        convolutions: list[tuple[int, int, int]] = []
        for inputs, outputs in zip((1, *self.stages), self.stages):
            convolutions += [(inputs, outputs, 2 if convolutions else 1), (outputs, outputs, 1), (outputs, outputs, 1)]
        return convolutions

    def is_convolutional(self) -> bool:
        return bool(self.filters or self.stages)

    def get_shapes(self) -> list[tuple[int, int]]:
        """Inputs and outputs of each affine layer."""
        side, depth = SIDE, 1
        for filters in self.filters:
            side, depth = (side - FILTER_SIDE + 1) // 2, filters
        if self.stages:
            side, depth = 1, self.stages[-1]
        return list(zip((side * side * depth, *self.hidden), (*self.hidden, CLASSES)))

    def get_scale(self, inputs: int) -> float:
        return self.deviation if self.deviation > 0 else (2 / inputs) ** 0.5

    def get_evaluation_batch_size(self) -> int:
        """For the accuracy check. A convolution's outputs for all the images would not fit in the cache."""
        return 250 if self.is_convolutional() else self.check

    def get_structure(self) -> "Recipe":
        """The recipe without the values that a compiled program can take as arguments."""
        return self._replace(rate=0.01, epochs=1, deviation=0, decay=1e-4 if self.decay > 0 else 0)


class Images(NamedTuple):
    pixels: NDArray[np.float32]
    labels: NDArray[np.int32]


def read_images(directory: Path, part: str, count: int) -> Images:
    with gzip.open(directory / f"{part}-images-idx3-ubyte.gz") as file:
        pixels = np.frombuffer(file.read(16 + count * PIXELS)[16:], np.uint8)
    with gzip.open(directory / f"{part}-labels-idx1-ubyte.gz") as file:
        labels = np.frombuffer(file.read(8 + count)[8:], np.uint8)
    return Images(pixels.reshape(count, PIXELS).astype(np.float32) / np.float32(255), labels.astype(np.int32))
