/* Usage: PROGRAM POINTS COUNT INPUTS. Prints the best time of an exported flow_value over the points, then its values. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

double flow_value(const double *x);

static double now(void) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec + 1e-9 * t.tv_nsec;
}

int main(int argc, char **argv) {
    if (argc != 4) return 2;
    size_t count = atoi(argv[2]), inputs = atoi(argv[3]);
    double *x = malloc(count * inputs * sizeof *x), *y = malloc(count * sizeof *y), best = 1e9;
    FILE *points = fopen(argv[1], "rb");
    if (!x || !y || !points || fread(x, sizeof *x, count * inputs, points) != count * inputs) return 1;
    for (double end = now() + 0.2, start; (start = now()) < end;) {
        for (size_t j = 0; j < count; j++) y[j] = flow_value(x + j * inputs);
        double seconds = now() - start;
        best = seconds < best ? seconds : best;
    }
    printf("%.17g\n", best);
    for (size_t j = 0; j < count; j++) printf("%.17g\n", y[j]);
    return 0;
}
