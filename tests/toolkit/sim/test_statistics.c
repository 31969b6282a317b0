// Intervals, against values that follow from their definitions.
#include "tests/support/testing.h"
#include "toolkit/sim/statistics.h"

#include <math.h>

static const double Z_SQUARED = 3.841459; // The 95th percentile of chi-squared with one degree.

static void assert_near(double actual, double expected) {
    if (!(fabs(actual - expected) < 1e-5))
        fail_msg("%f is not %f", actual, expected);
}

// Each end is the rate from which the count is 1.96 deviations away.
TEST(the_ends_of_a_rate_just_pass_the_score_test) {
    Estimate rate = estimate_rate(81, 263);
    assert_near(rate.value, 81.0 / 263);
    assert_true(rate.low < rate.value && rate.value < rate.high);
    const double ends[] = {rate.low, rate.high};
    for (int i = 0; i < COUNT_OF(ends); i++)
        assert_near(pow(81 - 263 * ends[i], 2) / (263 * ends[i] * (1 - ends[i])), Z_SQUARED);
}

TEST(a_rate_of_none_or_all_still_has_an_interval) {
    assert_true(estimate_rate(0, 20).low == 0 && estimate_rate(20, 20).high == 1);
    assert_near(estimate_rate(0, 20).high, Z_SQUARED / (20 + Z_SQUARED));
    assert_near(estimate_rate(20, 20).low, 20 / (20 + Z_SQUARED));
    assert_true(isnan(estimate_rate(0, 0).value));
}

TEST(pairs_that_all_agree_or_all_differ_give_wilsons_bounds) {
    assert_near(estimate_change(0, 0, 50).high, estimate_rate(0, 50).high);
    assert_near(estimate_change(0, 0, 50).low, -estimate_rate(0, 50).high);
    assert_near(estimate_change(50, 0, 50).low, 2 * estimate_rate(50, 50).low - 1);
    assert_near(estimate_change(0, 50, 50).low, -1);
}

TEST(a_change_is_clear_of_zero_just_when_mcnemars_test_says_so) {
    for (int gained = 0; gained <= 40; gained++) {
        for (int lost = 0; lost <= 40; lost++) {
            Estimate change = estimate_change((uint64_t)gained, (uint64_t)lost, 100);
            assert_int_equal(change.low > 0 ||
                             change.high<0, pow(gained - lost, 2)> Z_SQUARED * (gained + lost));
        }
    }
}

TEST(the_interval_of_a_change_holds_the_truth_19_times_in_20) {
    IwRandom random = iw_random_seeded(1, 0);
    int held = 0;
    for (int trial = 0; trial < 4000; trial++) {
        uint64_t gained = 0;
        uint64_t lost = 0;
        for (int pair = 0; pair < 300; pair++) {
            uint32_t roll = iw_random_below(&random, 100);
            gained += roll < 12;
            lost += roll >= 95;
        }
        Estimate change = estimate_change(gained, lost, 300);
        held += change.low <= 0.07 && 0.07 <= change.high;
    }
    assert_in_range(held, 3740, 3860); // Over four deviations.
}

TEST(a_histogram_has_a_mean_and_percentiles) {
    const uint64_t counts[] = {0, 1, 2, 0, 0, 0, 0, 1}; // 1, 2, 2 and 7, whose variance is 22/3.
    Estimate mean = estimate_mean(counts, COUNT_OF(counts));
    assert_near(mean.value, 3);
    assert_near(mean.high, 3 + sqrt(Z_SQUARED * 22 / 3 / 4));
    assert_int_equal(percentile(counts, COUNT_OF(counts), 25), 1);
    assert_int_equal(percentile(counts, COUNT_OF(counts), 75), 2);
    assert_int_equal(percentile(counts, COUNT_OF(counts), 76), 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ends_of_a_rate_just_pass_the_score_test),
        cmocka_unit_test(a_rate_of_none_or_all_still_has_an_interval),
        cmocka_unit_test(pairs_that_all_agree_or_all_differ_give_wilsons_bounds),
        cmocka_unit_test(a_change_is_clear_of_zero_just_when_mcnemars_test_says_so),
        cmocka_unit_test(the_interval_of_a_change_holds_the_truth_19_times_in_20),
        cmocka_unit_test(a_histogram_has_a_mean_and_percentiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
