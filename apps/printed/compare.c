// Goes through the cards, and sets their waivers against their differences.
#include "apps/printed/compare.h"

#include "apps/printed/comparer.h"
#include "interp/memory.h"

static const char *const DIFFERENCE_WORDS[DIFFERENCE_COUNT] = {
#define DIFFERENCE(id, word) word,
#include "apps/printed/differences.def"
#undef DIFFERENCE
};

bool excuse(Comparer *comparer, Difference kind) {
    comparer->found |= BIT(kind);
    for (int i = 0; i < comparer->card->waiver_count; i++)
        if (same_text(comparer->card->waivers[i].kind, DIFFERENCE_WORDS[kind]))
            return true;
    return false;
}

void report_difference(Comparer *comparer, Difference kind, Span span, Text *message, Text *hint) {
    text_format(hint, "; if the difference is meant, add `waive(%s, \"reason\")` to the card",
                DIFFERENCE_WORDS[kind]);
    if (!excuse(comparer, kind))
        diagnose(comparer->diagnostics, span,
                 kind < DIFFERENT_ABILITY ? "printed-stat" : "printed-text", text_string(message),
                 text_string(hint));
    text_destroy(message);
    text_destroy(hint);
}

static void report_unknown_kind(Diagnostics *diagnostics, const TextWaiver *waiver) {
    Suggestion suggestion = {.typed = waiver->kind};
    Text hint = {0};
    for (Difference kind = 0; kind < DIFFERENCE_COUNT; kind++) {
        suggestion_consider(&suggestion, DIFFERENCE_WORDS[kind]);
        text_format(&hint, "%s`%s`", kind ? ", " : "the kinds are ", DIFFERENCE_WORDS[kind]);
    }
    if (suggestion.nearest) {
        text_truncate(&hint, 0);
        text_format(&hint, "did you mean `%s`?", suggestion.nearest);
    }
    diagnose(diagnostics, waiver->span, "stale-waiver", "this is not a kind of difference",
             text_string(&hint));
    text_destroy(&hint);
}

// `judged` holds the kinds of difference that were looked for to the end.
static void check_waivers(const Comparer *comparer, uint64_t judged) {
    for (int i = 0; i < comparer->card->waiver_count; i++) {
        const TextWaiver *waiver = &comparer->card->waivers[i];
        Difference kind = 0;
        while (kind < DIFFERENCE_COUNT && !same_text(waiver->kind, DIFFERENCE_WORDS[kind]))
            kind++;
        if (kind == DIFFERENCE_COUNT)
            report_unknown_kind(comparer->diagnostics, waiver);
        else if (judged & ~comparer->found & BIT(kind))
            diagnose(comparer->diagnostics, waiver->span, "stale-waiver",
                     "the card does not differ from the printed one in this way",
                     "remove the waiver, which could hide a later mistake");
    }
}

static void compare_card(Comparer *comparer, Comparison *comparison) {
    bool draft = comparer->card->printed.flags & DEFINITION_DRAFT;
    int errors = comparer->diagnostics->error_count;
    bool comparable = compare_stats(comparer);
    if (comparable && !draft)
        compare_text(comparer);
    // A difference that is reported can hide the one that a waiver is for.
    bool whole = comparable && comparer->diagnostics->error_count == errors;
    check_waivers(comparer, whole ? BIT(draft ? DIFFERENT_ABILITY : DIFFERENCE_COUNT) - 1 : 0);
    comparison->compared++;
    comparison->drafts += draft;
    comparison->waived += comparer->card->waiver_count > 0;
}

Comparison compare_with_printed(const Program *program, const PrintedCards *printed,
                                Diagnostics *diagnostics) {
    Comparison comparison = {0};
    for (int i = 0; i < program->card_count; i++) {
        const CardTree *card = program->cards[i];
        if (!source_is_asked_about(card->span.source))
            continue;
        Comparer comparer = {program, card, printed_card_for(printed, card->title, card->code),
                             diagnostics};
        if (comparer.printed) {
            compare_card(&comparer, &comparison);
            continue;
        }
        comparison.not_printed++;
        check_waivers(&comparer, 0);
        if (card->code)
            warn(diagnostics, card->span, "not-printed",
                 "the data has no card with this title or this code",
                 "give data that has its set, or leave out `code` if the card is your own");
    }
    diagnostics_sort(diagnostics);
    return comparison;
}

bool *find_implemented(const Program *program, const PrintedCards *printed) {
    bool *implemented = memory_allocate((size_t)printed->card_count, sizeof(bool));
    for (int i = 0; i < program->card_count; i++) {
        const PrintedCard *card = printed_card_for(printed, program->cards[i]->title, NULL);
        if (card && !(program->cards[i]->printed.flags & DEFINITION_DRAFT))
            implemented[card - printed->cards] = true;
    }
    return implemented;
}
