// Reporting mistakes.
#include "grammar/check/checker.h"

enum {
    MAX_DEPTH = 100,  // Real cards stay under 30, with their definitions expanded.
    MAX_WORK = 50000, // Nodes for one card or test; definitions could otherwise double for ever.
};

// Among rows of one name, the one that was meant is the one whose arguments come nearest.
static int blame_for(const char *code) {
    if (same_text(code, "wrong-arguments"))
        return 200;
    if (same_text(code, "wrong-type") || same_text(code, "wrong-unit") ||
        same_text(code, "wrong-quantity"))
        return 100;
    return same_text(code, "unknown-word") ? 50 : 1;
}

// A mistake inside a definition is shown where the card uses it, as that is what its author wrote.
static Span visible_span(const Checker *checker, Span span, Text *hint) {
    const Expansion *outermost = checker->place.names.expansion;
    if (!outermost)
        return span;
    while (outermost->outer)
        outermost = outermost->outer;
    text_format(hint, "\nthis comes from inside `%s`",
                checker->place.names.expansion->keyword->word.name);
    if (!span.source->built_in || source_is_asked_about(span.source))
        text_format(hint, ", at %s:%u", span.source->name, span.line);
    return outermost->use;
}

typedef void Reporter(Diagnostics *diagnostics, Span span, const char *code, const char *message,
                      const char *hint);

PRINTF_LIKE(5, 0)
static void tell(Checker *checker, Reporter *reporter, Span span, const char *code,
                 const char *text, va_list values) {
    if (checker->trying || checker->work > MAX_WORK)
        return;
    Text both = {0};
    text_format_list(&both, text, values);
    Span shown = visible_span(checker, span, &both);
    char *hint = strchr(both.bytes, '\n');
    *hint++ = '\0';
    reporter(checker->diagnostics, shown, code, both.bytes, hint);
    text_destroy(&both);
}

Term *report(Checker *checker, Span span, const char *code, const char *text, ...) {
    va_list values;
    va_start(values, text);
    tell(checker, diagnose, span, code, text, values);
    va_end(values);
    checker->blame += blame_for(code);
    return TERM(checker, span, TERM_ERROR);
}

void caution(Checker *checker, Span span, const char *code, const char *text, ...) {
    va_list values;
    va_start(values, text);
    tell(checker, warn, span, code, text, values);
    va_end(values);
}

Term *already_reported(Checker *checker, Span span) {
    checker->blame++;
    return TERM(checker, span, TERM_ERROR);
}

Term *report_mismatch(Checker *checker, const Node *node, Type expected) {
    return report(checker, node->span, "wrong-type", "expected %s\nfor example, `%s`",
                  TYPES[expected].english, TYPES[expected].example);
}

bool descend(Checker *checker, Span span) {
    if (checker->work > MAX_WORK)
        return false;
    if (checker->depth < MAX_DEPTH && checker->work < MAX_WORK) {
        checker->depth++;
        checker->work++;
        return true;
    }
    int trying = checker->trying;
    checker->trying = 0;
    report(checker, span, "too-complex",
           "this is too large or too deeply nested\nsplit it up; with its definitions written out, "
           "it can have %d parts, %d deep",
           MAX_WORK, MAX_DEPTH);
    checker->trying = trying;
    checker->work = MAX_WORK + 1; // Nothing more is said about this card.
    return false;
}

Term *ascend(Checker *checker, Term *term) {
    checker->depth--;
    return term;
}
