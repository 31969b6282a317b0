#include "toolkit/sim/statistics.h"

#include <math.h>
#include <stdbool.h>

static const double Z = 1.959963984540054; // 95% of a normal variable is within so many deviations.
static const Estimate UNKNOWN = {NAN, NAN, NAN};

enum { HALVINGS = 50 }; // About all that a double can tell apart.

Estimate estimate_rate(uint64_t count, uint64_t games) {
    if (!games)
        return UNKNOWN;
    double n = (double)games;
    double rate = (double)count / n;
    double centre = ((double)count + Z * Z / 2) / (n + Z * Z);
    double margin = Z * sqrt(n * rate * (1 - rate) + Z * Z / 4) / (n + Z * Z);
    return (Estimate){rate, count ? centre - margin : 0, count < games ? centre + margin : 1};
}

// Whether the counts are within Z deviations of what a true change of `change` would give.
static bool is_plausible(double change, double gained, double lost, double n) {
    // The likeliest chance that a pair is lost, given that change, is the root of a quadratic.
    double b = (2 * n - gained + lost) * change - gained - lost;
    double c = -lost * change * (1 - change);
    double losing = (sqrt(fmax(0, b * b - 8 * n * c)) - b) / (4 * n);
    double surprise = gained - lost - n * change;
    return surprise * surprise <= Z * Z * n * (2 * losing + change * (1 - change));
}

static double furthest_plausible(double limit, double gained, double lost, double n) {
    double inside = (gained - lost) / n;
    for (int i = 0; i < HALVINGS; i++) {
        double middle = (inside + limit) / 2;
        *(is_plausible(middle, gained, lost, n) ? &inside : &limit) = middle;
    }
    return inside;
}

Estimate estimate_change(uint64_t gained, uint64_t lost, uint64_t pairs) {
    if (!pairs)
        return UNKNOWN;
    double up = (double)gained;
    double down = (double)lost;
    double n = (double)pairs;
    return (Estimate){(up - down) / n, furthest_plausible(-1, up, down, n),
                      furthest_plausible(1, up, down, n)};
}

Estimate estimate_mean(const uint64_t *counts, int size) {
    double n = 0;
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < size; i++) {
        n += (double)counts[i];
        sum += (double)counts[i] * i;
    }
    if (n < 2)
        return n > 0 ? (Estimate){sum, NAN, NAN} : UNKNOWN;
    double mean = sum / n;
    for (int i = 0; i < size; i++)
        squares += (double)counts[i] * (i - mean) * (i - mean);
    double margin = Z * sqrt(squares / (n - 1) / n);
    return (Estimate){mean, mean - margin, mean + margin};
}

int percentile(const uint64_t *counts, int size, int percent) {
    uint64_t games = 0;
    for (int i = 0; i < size; i++)
        games += counts[i];
    int value = 0;
    for (uint64_t so_far = counts[0]; 100 * so_far < (uint64_t)percent * games;)
        so_far += counts[++value];
    return value;
}
