"""JAX at its quickest on a CPU: an epoch and its accuracy check are one compiled program."""

import functools
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from experiment import FILTER_SIDE, SIDE, Images, Recipe
from jax import Array
from numpy.typing import NDArray

Arrays = dict[str, Array]  # keyed by kind and layer: "w0", "b0", "gamma0", "mean0"
Indices = NDArray[np.int32]


class DeviceImages(NamedTuple):
    pixels: Array
    labels: Array


class State(NamedTuple):
    parameters: Arrays
    first_moments: Arrays
    second_moments: Arrays
    statistics: Arrays
    steps: Array
    key: Array


def apply_batch_norm(name: str, parameters: Arrays, statistics: Arrays, h: Array, is_training: bool) -> Array:
    """Normalises over every axis but the last. In training, it updates `statistics`."""
    used = {kind: statistics[f"{kind}{name}"] for kind in ("mean", "variance")}
    if is_training:
        axes = tuple(range(h.ndim - 1))
        used = {"mean": jnp.mean(h, axis=axes), "variance": jnp.var(h, axis=axes)}
        for kind, value in used.items():
            statistics[f"{kind}{name}"] += 0.1 * (value - statistics[f"{kind}{name}"])
    gain = parameters[f"gamma{name}"] * jax.lax.rsqrt(used["variance"] + 1e-5)
    return gain * (h - used["mean"]) + parameters[f"beta{name}"]


def extract_features(recipe: Recipe, parameters: Arrays, statistics: Arrays, pixels: Array, is_training: bool) -> Array:
    h = block_input = pixels.reshape(-1, SIDE, SIDE, 1)
    layout = ("NHWC", "HWIO", "NHWC")
    for i, filters in enumerate(recipe.filters):
        h = jax.lax.conv_general_dilated(h, parameters[f"filters{i}"], (1, 1), "VALID", dimension_numbers=layout)
        half = h.shape[1] // 2
        largest = jnp.max(h.reshape(-1, half, 2, half, 2, filters), axis=(2, 4))
        h = jax.nn.relu(largest + parameters[f"filter_bias{i}"])
    for i, (_, _, stride) in enumerate(recipe.get_stage_convolutions()):
        weights = parameters[f"filters{i}"]
        h = jax.lax.conv_general_dilated(h, weights, (stride, stride), [(1, 1)] * 2, dimension_numbers=layout)
        h = apply_batch_norm(f"_stage{i}", parameters, statistics, h, is_training)
        h = jax.nn.relu(h + block_input if i % 3 == 2 else h)
        if i % 3 == 0:
            block_input = h
    return jnp.mean(h, axis=(1, 2)) if recipe.stages else h.reshape(len(pixels), -1)


def compute_scores(
    recipe: Recipe, parameters: Arrays, statistics: Arrays, pixels: Array, key: Array | None
) -> tuple[Array, Arrays]:
    """Without a key, this is inference."""
    statistics = dict(statistics)
    h = extract_features(recipe, parameters, statistics, pixels, key is not None) @ parameters["w0"] + parameters["b0"]
    for i in range(len(recipe.hidden)):
        if recipe.batch_norm:
            h = apply_batch_norm(str(i), parameters, statistics, h, key is not None)
        h = jax.nn.relu(h)
        if key is not None and recipe.dropout > 0:
            kept = jax.random.uniform(jax.random.fold_in(key, i), h.shape) >= recipe.dropout
            h = jnp.where(kept, h / (1 - recipe.dropout), 0)
        h = h @ parameters[f"w{i + 1}"] + parameters[f"b{i + 1}"]
    return h, statistics


def update_parameters(rule: str, rate: float, state: State, gradients: Arrays) -> State:
    t = state.steps + 1
    parameters, m, v = dict(state.parameters), dict(state.first_moments), dict(state.second_moments)
    for name, g in gradients.items():
        direction = g
        if rule == "Momentum":
            direction = m[name] = 0.9 * m[name] + g
        elif rule == "AdaGrad":
            v[name] += jnp.square(g)
            direction = g / (jnp.sqrt(v[name]) + 1e-7)
        elif rule == "Adam":
            m[name] += 0.1 * (g - m[name])
            v[name] += 0.001 * (jnp.square(g) - v[name])
            direction = m[name] * (1 / (1 - 0.9**t)) / (jnp.sqrt(v[name] * (1 / (1 - 0.999**t))) + 1e-7)
        parameters[name] -= rate * direction
    return state._replace(parameters=parameters, first_moments=m, second_moments=v, steps=t)


@functools.partial(jax.jit, static_argnames="recipe", donate_argnames="state")
def run_step(recipe: Recipe, state: State, rate: float, decay: float, batch: Array, train: DeviceImages) -> State:
    def cross_entropy(parameters: Arrays) -> tuple[Array, Arrays]:
        key = jax.random.fold_in(state.key, state.steps)
        scores, statistics = compute_scores(recipe, parameters, state.statistics, train.pixels[batch], key)
        return -jax.nn.log_softmax(scores)[jnp.arange(recipe.batch), train.labels[batch]].mean(), statistics

    gradients, statistics = jax.grad(cross_entropy, has_aux=True)(state.parameters)
    if recipe.decay > 0:
        gradients = {name: g + decay * state.parameters[name] for name, g in gradients.items()}
    return update_parameters(recipe.optimizer, rate, state._replace(statistics=statistics), gradients)


@functools.partial(jax.jit, static_argnames="recipe")
def count_correct(recipe: Recipe, state: State, check: DeviceImages) -> Array:
    scores = compute_scores(recipe, state.parameters, state.statistics, check.pixels, None)[0]
    return jnp.sum(jnp.argmax(scores, axis=1) == check.labels)


@functools.partial(jax.jit, static_argnames="recipe", donate_argnames="state")
def run_compiled_epoch(
    recipe: Recipe, state: State, rate: float, decay: float, batches: Indices, train: DeviceImages, check: DeviceImages
) -> tuple[State, Array]:
    def step(state: State, batch: Array) -> tuple[State, None]:
        return run_step(recipe, state, rate, decay, batch, train), None

    state = jax.lax.scan(step, state, jnp.asarray(batches))[0]
    return state, count_correct(recipe, state, check)


def run_stepped_epoch(
    recipe: Recipe, state: State, rate: float, decay: float, batches: Indices, train: DeviceImages, check: DeviceImages
) -> tuple[State, Array]:
    """For convolutions, which XLA runs far more slowly inside a scan."""
    for batch in batches:
        state = run_step(recipe, state, rate, decay, batch, train)
    size = recipe.get_evaluation_batch_size()
    starts = range(0, recipe.check, size)
    parts = [DeviceImages(check.pixels[i : i + size], check.labels[i : i + size]) for i in starts]
    return state, sum(count_correct(recipe, state, part) for part in parts)


class Peer:
    def __init__(self, train: Images, check: Images) -> None:
        self.train, self.check = jax.block_until_ready([DeviceImages(*jax.device_put(part)) for part in (train, check)])

    def train_and_evaluate(self, recipe: Recipe, seed: int) -> float:
        random = np.random.default_rng(seed)
        parameters, statistics = {}, {}
        for i, (inputs, outputs) in enumerate(recipe.get_channels()):
            draws = random.standard_normal((FILTER_SIDE, FILTER_SIDE, inputs, outputs), np.float32)
            parameters[f"filters{i}"] = recipe.get_scale(inputs * FILTER_SIDE**2) * draws
            parameters[f"filter_bias{i}"] = np.zeros(outputs, np.float32)
        norm_widths = {str(i): width for i, width in enumerate(recipe.hidden) if recipe.batch_norm}
        for i, (inputs, outputs, _) in enumerate(recipe.get_stage_convolutions()):
            draws = random.standard_normal((3, 3, inputs, outputs), np.float32)
            parameters[f"filters{i}"] = recipe.get_scale(inputs * 3 * 3) * draws
            norm_widths[f"_stage{i}"] = outputs
        for i, (inputs, outputs) in enumerate(recipe.get_shapes()):
            parameters[f"w{i}"] = recipe.get_scale(inputs) * random.standard_normal((inputs, outputs), np.float32)
            parameters[f"b{i}"] = np.zeros(outputs, np.float32)
        for name, width in norm_widths.items():
            parameters[f"gamma{name}"], statistics[f"variance{name}"] = np.ones((2, width), np.float32)
            parameters[f"beta{name}"], statistics[f"mean{name}"] = np.zeros((2, width), np.float32)
        zeros = {name: np.zeros_like(array) for name, array in parameters.items() if recipe.optimizer != "SGD"}
        fields = parameters, zeros, zeros, statistics, np.int32(0), jax.random.key(seed)
        state = State(*jax.device_put(fields, may_alias=False))
        epoch = run_stepped_epoch if recipe.is_convolutional() else run_compiled_epoch
        for _ in range(recipe.epochs):
            order = random.permutation(np.arange(recipe.train, dtype=np.int32))
            batches = order[: recipe.train - recipe.train % recipe.batch].reshape(-1, recipe.batch)
            structure = recipe.get_structure()
            state, correct_count = epoch(structure, state, recipe.rate, recipe.decay, batches, self.train, self.check)
        return int(correct_count) / recipe.check
