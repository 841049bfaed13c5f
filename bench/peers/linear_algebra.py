"""Prints NumPy's median seconds for each job of KernelsBench, in its order."""
import numpy as np

from timing import seconds

rng = np.random.default_rng(1)
tall = rng.uniform(-1, 1, (2000, 500))
gram = tall.T @ tall
x = rng.uniform(-1, 1, (2304, 2))
y = np.exp(x[:, 0] * x[:, 1] - x[:, 0] ** 2 / 2)
inner, biases = rng.normal(0, 2, (2, 1024)), rng.uniform(-2, 2, 1024)

for job in (
    lambda: tall.T @ tall,
    lambda: np.linalg.cholesky(gram),
    lambda: np.linalg.lstsq(np.tanh(x @ inner + biases), y),
):
    print(seconds(job))
