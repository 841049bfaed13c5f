"""How the peers' scripts time a call."""
import statistics
import time


def seconds(work):
    """The median over about half a second of runs, after one to warm up."""
    work()
    times = []
    while len(times) < 3 or sum(times) < 0.5:
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)
