#include "apps/test_runner/landmarks.h"

#include "apps/mutants/extent.h"

// A `$` stands for the landmark's source.
static const struct {
    const char *reached, *missed;
} WORDINGS[LANDMARK_KIND_COUNT] = {
    [NEEDS_EVENT] = {"this is not the player, card or server that `$` waits for"},
    [NEEDS_CONDITION] = {"`$` is false"},
    [NEEDS_RUN] = {"there is no run"},
    [NEEDS_SERVER] = {"the run is not against `$`"},
    [NEEDS_FIRST_TIME] = {"this is not the first time"},
    [NEEDS_ENCOUNTER] = {"no ice is being encountered"},
    [NEEDS_APPROACH] = {"no ice is being approached"},
    [NEEDS_PAYMENT] = {"the cost `$` cannot be paid"},
    [NEEDS_TARGET] = {"`$` has nothing to act on"},
    [NEEDS_STRENGTH] = {"its strength is less than the ice's"},
    [BRANCH_TRUE] = {"`$` is true", "`$` was never true"},
    [BRANCH_FALSE] = {"`$` is false", "`$` was never false"},
    [BRANCH_ACCEPTED] = {"`$` is accepted", "`$` was never accepted"},
    [BRANCH_DECLINED] = {"`$` is declined, or is not possible", "`$` was never declined"},
    [BRANCH_PAID] = {"`$` is paid", "`$` was never paid"},
    [BRANCH_UNPAID] = {"`$` is not paid", "`$` was never left unpaid"},
    [BRANCH_DONE] = {"`$` did something, so `then` follows", "`$` never led to its `then`"},
    [BRANCH_UNDONE] = {"`$` did nothing, so `then` is skipped", "`$` never failed to happen"},
    [BRANCH_OPTION] = {"the option `$` is chosen", "the option `$` was never chosen"},
    [BRANCH_EACH] = {"another card fits `$`", "no card ever fitted `$`"},
};

static void fill_in(const char *wording, Span span, Text *out) {
    for (const char *at = wording; *at; at++) {
        if (*at == '$')
            text_add_excerpt(out, span);
        else
            text_add_bytes(out, at, 1);
    }
}

void landmark_describe(const Landmark *landmark, Text *out) {
    fill_in(WORDINGS[landmark->kind].reached, landmark->span, out);
}

void landmark_describe_missed(const Landmark *landmark, const Pool *pool, Text *out) {
    const Ability *ability = &pool->abilities[landmark->ability];
    const char *text = pool_string(pool, ability->text);
    if (landmark->kind == LANDMARK_ABILITY)
        text_format(out, "this ability never ran%s%s", *text ? ": " : "", text);
    else
        fill_in(WORDINGS[landmark->kind].missed, landmark->span, out);
}
