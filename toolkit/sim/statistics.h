// Estimates from counts of games, with 95% confidence intervals.
#pragma once

#include <stdint.h>

// With no games, all three are NAN.
typedef struct {
    double value, low, high;
} Estimate;

// Wilson's score interval.
Estimate estimate_rate(uint64_t count, uint64_t games);

// How much a rate rose between paired games, of which `gained` were successes only the second time
// and `lost` only the first. Tango's score interval, which is to pairs what Wilson's is to a rate.
Estimate estimate_change(uint64_t gained, uint64_t lost, uint64_t pairs);

// The mean of a histogram in which `counts[i]` games had the value i. One game gives no interval.
Estimate estimate_mean(const uint64_t *counts, int size);

// The least value that at least `percent` in a hundred of the games do not exceed.
int percentile(const uint64_t *counts, int size, int percent);
