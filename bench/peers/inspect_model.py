"""The peer for AnalysisBench: SciPy's Sobol indices and extrema of a model that was exported to NumPy.

    inspect_model.py MODEL.py     prints one line of JSON
"""
import json
import runpy
import sys
import time

import numpy as np
from scipy import optimize, stats

PAIRS = 2**16


def main(source: str) -> None:
    model = runpy.run_path(source)
    lower, upper = np.array(model["LOWER"]), np.array(model["UPPER"])

    def by_column(x: np.ndarray) -> np.ndarray:
        return model["value"](np.clip(x.T, lower, upper))

    def lowest(sign: int) -> float:
        bounds = list(zip(lower, upper))
        found = optimize.differential_evolution(
            lambda x: sign * by_column(x), bounds, vectorized=True, updating="deferred", seed=0
        )
        return float(found.fun)

    start = time.perf_counter()
    uniform = [stats.uniform(low, high - low) for low, high in zip(lower, upper)]
    sobol = stats.sobol_indices(func=by_column, n=PAIRS, dists=uniform, random_state=0)
    span = -lowest(-1) - lowest(1)
    seconds = time.perf_counter() - start
    print(json.dumps({"seconds": seconds, "indices": [*sobol.first_order, *sobol.total_order], "range": span}))


if __name__ == "__main__":
    main(sys.argv[1])
