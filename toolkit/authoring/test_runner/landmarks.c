#include "toolkit/authoring/test_runner/landmarks.h"

#include "toolkit/authoring/mutants/extent.h"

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
    [BRANCH_TRUE] = {"`$` is true", "no test makes `$` true"},
    [BRANCH_FALSE] = {"`$` is false", "no test makes `$` false"},
    [BRANCH_ACCEPTED] = {"`$` is accepted", "no test accepts `$`"},
    [BRANCH_DECLINED] = {"`$` is declined, or is not possible", "no test declines `$`"},
    [BRANCH_PAID] = {"`$` is paid", "no test pays `$`"},
    [BRANCH_UNPAID] = {"`$` is not paid", "no test declines to pay `$`"},
    [BRANCH_DONE] = {"`$` did something, so `then` follows", "no test gets past `$` to its `then`"},
    [BRANCH_UNDONE] = {"`$` did nothing, so `then` is skipped",
                       "no test has `$` do nothing, which would skip its `then`"},
    [BRANCH_OPTION] = {"the option `$` is chosen", "no test chooses the option `$`"},
    [BRANCH_EACH] = {"another card fits `$`", "no test has a card that fits `$`"},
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
        text_format(out, "no test runs this ability%s%s", *text ? ": " : "", text);
    else
        fill_in(WORDINGS[landmark->kind].missed, landmark->span, out);
}
