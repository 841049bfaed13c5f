"""Peers for the experiments, one JSON line each: the three trainings in PyTorch, Barron's construction in NumPy.

Usage: theory_experiments.py torch|numpy
"""
import json
import sys
import time

import numpy as np

rng = np.random.default_rng(0)


def adam_seconds(x, y, width, steps, rate):
    import torch

    x, y = torch.tensor(x, dtype=torch.float32), torch.tensor(y[:, None], dtype=torch.float32)
    layers = torch.nn.Linear(x.shape[1], width), torch.nn.Tanh(), torch.nn.Linear(width, 1)
    network = torch.nn.Sequential(*layers)
    optimiser = torch.optim.Adam(network.parameters(), lr=rate)
    began = time.perf_counter()
    for _ in range(steps):
        optimiser.zero_grad()
        torch.nn.functional.mse_loss(network(x), y).backward()
        optimiser.step()
    return time.perf_counter() - began


def unit_rows(rows):
    return rows / np.linalg.norm(rows, axis=1, keepdims=True)


def ridges(d, count):
    x = rng.uniform(-1, 1, (2000, d))
    units = np.tanh(x @ unit_rows(rng.normal(size=(count, d))).T + rng.normal(0, 0.5, count))
    return x, units @ rng.normal(0, count**-0.5, count)


def training():
    line = np.linspace(-1, 1, 200)
    shared = ridges(20, 16)
    return (
        adam_seconds(line[:, None], np.sin(2 * np.pi * line), 20, 2000, 0.01)
        + sum(adam_seconds(*shared, width, 1500, 0.005) for width in (8, 32, 128))
        + sum(adam_seconds(*ridges(d, 8), 64, 1500, 0.005) for d in (1, 10, 30, 50))
    )


def squared_error(d, width, norm):
    directions, thresholds = unit_rows(rng.normal(size=(width, d))), rng.uniform(size=width)
    heights = -2 * norm / width * np.sin(np.sqrt(rng.chisquare(d + 1, width)) * thresholds)
    x = unit_rows(rng.normal(size=(128, d))) * rng.uniform(size=(128, 1)) ** (1 / d)
    return np.mean((1 + (x @ directions.T > thresholds) @ heights - np.exp(-(x * x).sum(1) / 2)) ** 2)


def construction():
    began = time.perf_counter()
    for d, norm in (2, 1.2533141), (20, 4.4166051), (100, 9.9750316):
        for width in 16, 64, 256, 1024:
            assert np.mean([squared_error(d, width, norm) for _ in range(300)]) < 2 * norm**2 / width
    return time.perf_counter() - began


print(json.dumps({"seconds": {"torch": training, "numpy": construction}[sys.argv[1]]()}))
