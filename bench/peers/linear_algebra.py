"""Prints NumPy's median seconds for each job of KernelsBench, in its order."""
import statistics
import timeit

import numpy as np

rng = np.random.default_rng(1)
tall = rng.uniform(-1, 1, (2000, 500))
gram = tall.T @ tall
x = rng.uniform(-1, 1, (2304, 2))
y = np.exp(x[:, 0] * x[:, 1] - x[:, 0] ** 2 / 2)
inner, biases = rng.normal(0, 2, (2, 1024)), rng.uniform(-2, 2, 1024)
w1, w2, w3 = rng.normal(size=(8, 16)) / 3, rng.normal(size=(16, 16)) / 4, rng.normal(size=16)
b1, b2 = rng.normal(size=(2, 16))
points = rng.uniform(-1, 1, (200_000, 8))


def values(p):
    return np.tanh(np.tanh(p @ w1 + b1) @ w2 + b2) @ w3


def gradients(p):
    first = np.tanh(p @ w1 + b1)
    second = np.tanh(first @ w2 + b2)
    return (((1 - second * second) * w3) @ w2.T * (1 - first * first)) @ w1.T


for job, repeats in (
    (lambda: tall.T @ tall, 41),
    (lambda: np.linalg.cholesky(gram), 41),
    (lambda: np.linalg.lstsq(np.tanh(x @ inner + biases), y), 3),
    (lambda: values(points), 7),
    (lambda: gradients(points), 7),
    (lambda: [values(p) for p in points[:1000]], 7),
):
    print(statistics.median(timeit.repeat(job, number=1, repeat=repeats)))
