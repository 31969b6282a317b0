// Linear equations, for the tools that fit weights.
#pragma once

// `system` has `count` rows of `count` + 1 numbers, and is symmetric and positive definite but for
// its last column. That is the right-hand side, and becomes the solution.
void solve_equations(double *system, int count);
