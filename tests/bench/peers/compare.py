"""Time the workbook, JAX and PyTorch in turn on each workload, and print a Markdown table.

The peers' clocks leave out imports, reading files and compiling. A sweep gets one pinned process a
core, which suits them better than their own threads. The slower peer runs only once.
"""

import argparse
import importlib
import json
import multiprocessing
import os
import subprocess
import time
from multiprocessing.queues import Queue
from multiprocessing.sharedctypes import Synchronized
from multiprocessing.synchronize import Barrier
from pathlib import Path
from statistics import fmean, median
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parents[3]
BENCH = Path(os.environ.get("NN_BIN", ROOT / "build/bin")) / "bench"
WORKLOADS = ["mlp", "mlp-sgd", "wide", "optimizers", "batchnorm", "dropout", "search", "conv", "resnet"]


class Timing(NamedTuple):
    seconds: float
    accuracies: list[float]


def run_bench(*arguments: str) -> list[dict[str, Any]]:
    output = subprocess.run([BENCH, *arguments], check=True, stdout=subprocess.PIPE, text=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def run_worker(
    name: str,
    lines: list[dict[str, Any]],
    directory: Path,
    cores: set[int],
    next_index: "Synchronized[int]",
    barrier: Barrier,
    results: "Queue[Timing]",
) -> None:
    # The libraries size their thread pools when they are imported.
    os.sched_setaffinity(0, cores)
    os.environ.update(OMP_NUM_THREADS=str(len(cores)), MKL_NUM_THREADS=str(len(cores)))
    from experiment import Recipe, read_images

    recipes = [Recipe(**line | {key: tuple(line[key]) for key in ("filters", "stages", "hidden")}) for line in lines]
    images = read_images(directory, "train", recipes[0].train), read_images(directory, "t10k", recipes[0].check)
    peer = importlib.import_module(f"{name}_peer").Peer(*images)
    for structure in {recipe.get_structure() for recipe in recipes}:
        peer.train_and_evaluate(structure, seed=0)

    barrier.wait()
    accuracies: list[float] = []
    start_time = time.perf_counter()
    while True:
        with next_index.get_lock():
            index, next_index.value = next_index.value, next_index.value + 1
        if index >= len(recipes):
            return results.put(Timing(time.perf_counter() - start_time, accuracies))
        accuracies.append(peer.train_and_evaluate(recipes[index], seed=index))


def time_side(side: str, workload: str, directory: Path) -> Timing:
    if side == "workbook":
        (line,) = run_bench(workload, "--data", str(directory))
        return Timing(line["seconds"], line["accuracies"])
    lines = run_bench(workload, "--describe")
    cores = sorted(os.sched_getaffinity(0))
    count = min(len(cores), len(lines))
    spawn = multiprocessing.get_context("spawn")
    next_index, barrier, results = spawn.Value("i", 0), spawn.Barrier(count, timeout=600), spawn.Queue()
    shared = next_index, barrier, results
    workers = [
        spawn.Process(target=run_worker, args=(side, lines, directory, set(cores[i::count]), *shared))
        for i in range(count)
    ]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
        if worker.exitcode != 0:
            raise SystemExit(f"{side} failed on {workload}")
    parts = [results.get() for _ in workers]
    return Timing(max(part.seconds for part in parts), [a for part in parts for a in part.accuracies])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workloads", nargs="*", default=WORKLOADS)
    parser.add_argument("--data", type=Path, default=ROOT / "datasets/mnist")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()

    sides = ["workbook", "jax", "torch"]
    print("| Workload | Workbook | JAX | PyTorch | Ratio | Mean accuracy, in the same order |\n" + "|---" * 6 + "|")
    for workload in options.workloads:
        timings = {side: [time_side(side, workload, options.data)] for side in sides}
        faster_peer = min(sides[1:], key=lambda side: timings[side][0].seconds)
        for side in ["workbook", faster_peer] * (options.rounds - 1):
            timings[side].append(time_side(side, workload, options.data))
        seconds = [median(timing.seconds for timing in timings[side]) for side in sides]
        times = " | ".join(f"{value:.2f} s" for value in seconds)
        accuracies = ", ".join(f"{fmean(timings[side][0].accuracies):.3f}" for side in sides)
        print(f"| {workload} | {times} | {min(seconds[1:]) / seconds[0]:.2f} | {accuracies} |", flush=True)


if __name__ == "__main__":
    main()
