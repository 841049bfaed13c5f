"""The peers for SweepBench: sweep.py JOB ARGUMENTS.

With WARM set, it prints the seconds of the job's library call, by the fastest of its ways. Without, it does the job once,
as a user's script would, and imports only what that needs.
"""
import json
import os
import pickle
import sys

import numpy as np

from timing import seconds

WARM = bool(os.environ.get("WARM"))


def run(*ways):
    if WARM:
        print(json.dumps({"seconds": min(map(seconds, ways))}))
        sys.exit()
    return ways[0]()


def table(path):
    import pandas as pd

    return pd.read_excel(path, engine="calamine") if path.endswith(".xlsx") else pd.read_csv(path)


def network(path, width):
    """A table, its inputs, and random weights for two hidden layers."""
    frame = table(path)
    x = frame.iloc[:, :-1].to_numpy().copy()
    random, n = np.random.default_rng(0), int(width)
    return frame, x, [random.normal(size=shape) / n for shape in ((x.shape[1], n), n, (n, n), n, n)]


def value(w, x, tanh=np.tanh):
    return tanh(tanh(x @ w[0] + w[1]) @ w[2] + w[3]) @ w[4]


def gradient(w, x, tanh=np.tanh):
    first = tanh(x @ w[0] + w[1])
    second = tanh(first @ w[2] + w[3])
    return (((1 - second * second) * w[4]) @ w[2].T * (1 - first * first)) @ w[0].T


def ways(function, w):
    """The function in NumPy and, for a warm run, compiled by JAX."""
    yield lambda x: function(w, x)
    if WARM:
        import jax

        jax.config.update("jax_enable_x64", True)
        compiled = jax.jit(lambda x: function(w, x, jax.numpy.tanh))
        yield lambda x: np.asarray(compiled(x))


def values(path, width, out):
    frame, x, w = network(path, width)
    frame["predicted"] = run(*(lambda f=f: f(x) for f in ways(value, w)))
    frame.to_csv(out, index=False)


def gradients(path, width, out):
    frame, x, w = network(path, width)
    frame[[f"d{name}" for name in frame.columns[:-1]]] = run(*(lambda f=f: f(x) for f in ways(gradient, w)))
    frame.to_csv(out, index=False)


def singles(path, width):
    _, x, w = network(path, width)
    run(*(lambda f=f: [f(point) for point in x] for f in ways(value, w)))


def interpolant(frequency, degree):
    return np.polynomial.Chebyshev.interpolate(lambda x: np.sin(int(frequency) * x + x * x), int(degree))


def curve(frequency, degree):
    run(lambda: interpolant(frequency, degree))


def roots(frequency, degree):
    run(interpolant(frequency, degree).roots)


def read(path):
    run(lambda: table(path))


def save(path, width, out):
    w = network(path, width)[2]

    def write():
        with open(out, "wb") as file:
            pickle.dump(w, file)
            file.flush()
            os.fsync(file.fileno())

    run(write)


def load(path):
    def unpickle():
        with open(path, "rb") as file:
            return pickle.load(file)

    run(unpickle)


def start():
    import sklearn.neural_network  # noqa: F401


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
