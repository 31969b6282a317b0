// Sets a card's waivers against its differences. Each waiver is good for one stat or one ability,
// so that it does not hide a mistake in another.
#include "toolkit/authoring/printed/comparer.h"

static const char *const DIFFERENCE_WORDS[DIFFERENCE_COUNT] = {
#define DIFFERENCE(id, word) word,
#include "toolkit/authoring/printed/differences.def"
#undef DIFFERENCE
};

static bool waives(const TextWaiver *waiver, Difference kind) {
    return same_text(waiver->kind, DIFFERENCE_WORDS[kind]);
}

int count_waivers(const CardTree *card, Difference kind) {
    int count = 0;
    for (int i = 0; i < card->waiver_count; i++)
        count += waives(&card->waivers[i], kind);
    return count;
}

static int count_findings(const Comparer *comparer, Difference kind) {
    int count = 0;
    for (int i = 0; i < comparer->finding_count; i++)
        count += comparer->findings[i].kind == kind;
    return count;
}

// With too few waivers there is no telling which findings they were for, so none is waived.
static bool is_waived(const Comparer *comparer, const Finding *finding) {
    return count_waivers(comparer->card, finding->kind) >= count_findings(comparer, finding->kind);
}

// Its sequels only add to the waivers that it would take. Returns the finding after them.
static const Finding *report(const Comparer *comparer, const Finding *first,
                             Diagnostics *diagnostics) {
    const Finding *end = END_OF(comparer->findings, comparer->finding_count);
    const Finding *finding = first;
    Text hint = {0};
    text_format(&hint, "%s; if the difference is meant, give the card", text_string(&first->hint));
    for (; finding == first || (finding < end && finding->sequel); finding++)
        if (!is_waived(comparer, finding))
            text_format(&hint, "%s%s `waive(%s, \"reason\")`", finding == first ? "" : " and",
                        count_waivers(comparer->card, finding->kind) ? " one more" : "",
                        DIFFERENCE_WORDS[finding->kind]);
    diagnose(diagnostics, first->span,
             first->kind < DIFFERENT_ABILITY ? "printed-stat" : "printed-text",
             text_string(&first->message), text_string(&hint));
    text_destroy(&hint);
    return finding;
}

bool report_findings(const Comparer *comparer, Diagnostics *diagnostics) {
    bool reported = false;
    for (int i = 0; i < comparer->finding_count;) {
        const Finding *finding = &comparer->findings[i];
        bool waived = is_waived(comparer, finding);
        i += waived ? 1 : (int)(report(comparer, finding, diagnostics) - finding);
        reported |= !waived;
    }
    return reported;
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

void report_stale_waivers(const Comparer *comparer, Difference judged, Diagnostics *diagnostics) {
    int seen[DIFFERENCE_COUNT] = {0};
    for (int i = 0; i < comparer->card->waiver_count; i++) {
        const TextWaiver *waiver = &comparer->card->waivers[i];
        Difference kind = 0;
        while (kind < DIFFERENCE_COUNT && !waives(waiver, kind))
            kind++;
        if (kind == DIFFERENCE_COUNT)
            report_unknown_kind(diagnostics, waiver);
        else if (kind < judged && ++seen[kind] > count_findings(comparer, kind))
            diagnose(diagnostics, waiver->span, "stale-waiver",
                     "there is no difference from the printed card left for this to waive",
                     "remove it, as it could hide a later mistake");
    }
}
