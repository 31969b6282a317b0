#include "toolkit/authoring/printed/compare.h"

#include "interp/support/memory.h"
#include "toolkit/authoring/printed/comparer.h"

static void compare_card(Comparer *comparer, Comparison *comparison, Diagnostics *diagnostics) {
    bool draft = comparer->card->printed.flags & DEFINITION_DRAFT;
    bool comparable = compare_stats(comparer);
    if (comparable && !draft)
        compare_text(comparer);
    // A difference that is reported can hide the one that a waiver is for.
    bool settled = !report_findings(comparer, diagnostics);
    Difference judged = draft || !comparable ? DIFFERENT_ABILITY : DIFFERENCE_COUNT;
    report_stale_waivers(comparer, settled ? judged : 0, diagnostics);
    comparison->compared++;
    comparison->drafts += draft;
    comparison->waived += comparer->card->waiver_count > 0;
    for (int i = 0; i < comparer->finding_count; i++) {
        text_destroy(&comparer->findings[i].message);
        text_destroy(&comparer->findings[i].hint);
    }
    memory_free(comparer->findings);
}

Comparison compare_with_printed(const Program *program, const PrintedCards *printed,
                                Diagnostics *diagnostics) {
    Comparison comparison = {0};
    for (int i = 0; i < program->card_count; i++) {
        const CardTree *card = program->cards[i];
        if (!source_is_asked_about(card->span.source))
            continue;
        Comparer comparer = {program, card, printed_card_for(printed, card->title, card->code)};
        if (comparer.printed) {
            compare_card(&comparer, &comparison, diagnostics);
            continue;
        }
        comparison.not_printed++;
        report_stale_waivers(&comparer, 0, diagnostics);
        if (*card->code)
            warn(diagnostics, card->span, "not-printed",
                 "the data has no card with this title or this code",
                 "give data that has its set, or leave out `code` if the card is your own");
    }
    diagnostics_sort(diagnostics);
    return comparison;
}

bool *find_implemented(const Program *program, const PrintedCards *printed) {
    bool *implemented = memory_allocate((size_t)printed->card_count, sizeof(bool));
    for (int i = 0; i < title_count(program); i++) {
        const PrintedCard *card = printed_card_for(printed, nth_title(program, i), NULL);
        if (card &&
            !(i < program->card_count && program->cards[i]->printed.flags & DEFINITION_DRAFT))
            implemented[card - printed->cards] = true;
    }
    return implemented;
}
