"""Times NumPy and SciPy on Chebyshev series, and prints one JSON object of seconds per task."""

import json

import numpy as np
from numpy.polynomial import chebyshev
from scipy import fft

from timing import seconds

random = np.random.default_rng(0)
figures = {}
for points in (1_000, 1_000_000):
    x = random.uniform(-1, 1, points)
    for length in (28, 185):
        c = random.normal(size=length)
        figures[f"values {points} {length}"] = seconds(lambda: chebyshev.chebval(x, c))
for length in (28, 185, 1100):
    c = random.normal(size=length)
    figures[f"roots {length}"] = seconds(lambda: chebyshev.chebroots(c))
cube = random.normal(size=(33, 33, 33))
axis = np.linspace(-1, 1, 100)
figures["transform"] = seconds(lambda: fft.dctn(cube, type=1, workers=-1))
figures["grid"] = seconds(lambda: chebyshev.chebgrid3d(axis, axis, axis, cube))
figures["fit"] = seconds(lambda: chebyshev.chebinterpolate(lambda t: np.sin(2 * np.pi * t), 27))
print(json.dumps(figures))
