"""Usage: time_export.py MODULE POINTS. Prints the best time of an exported value() over the points, then its values."""

import runpy
import sys
import timeit

import numpy as np

flow = runpy.run_path(sys.argv[1])
x = np.fromfile(sys.argv[2]).reshape(-1, len(flow["INPUTS"]))
print(min(timeit.repeat(lambda: flow["value"](x), number=1, repeat=10)))
print(*flow["value"](x), sep="\n")
