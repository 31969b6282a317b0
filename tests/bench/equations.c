#include "tests/bench/equations.h"

#include <stddef.h>

void solve_equations(double *system, int count) {
    size_t width = (size_t)count + 1;
    for (int pivot = 0; pivot < count; pivot++) {
        double *known = system + (size_t)pivot * width;
        for (int column = count; column >= pivot; column--)
            known[column] /= known[pivot];
        for (double *row = system; row < system + (size_t)count * width; row += width) {
            double times = row == known ? 0 : row[pivot];
            for (int column = pivot; times != 0 && column <= count; column++)
                row[column] -= times * known[column];
        }
    }
}
