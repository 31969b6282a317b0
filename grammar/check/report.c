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
    if (same_text(code, "wrong-type"))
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
    text_format(hint, " (this is inside `%s`, at %s:%u)",
                checker->place.names.expansion->keyword->word.name, span.source->name, span.line);
    return outermost->use;
}

Term *report(Checker *checker, Span span, const char *code, const char *text, ...) {
    checker->blame += blame_for(code);
    if (!checker->trying && checker->work <= MAX_WORK) {
        Text both = {0};
        va_list values;
        va_start(values, text);
        text_format_list(&both, text, values);
        va_end(values);
        Span shown = visible_span(checker, span, &both);
        char *hint = strchr(both.bytes, '\n');
        *hint++ = '\0';
        diagnose(checker->diagnostics, shown, code, both.bytes, hint);
        text_destroy(&both);
    }
    return TERM(checker, span, TERM_ERROR);
}

Term *already_reported(Checker *checker, Span span) {
    checker->blame++;
    return TERM(checker, span, TERM_ERROR);
}

Term *report_mismatch(Checker *checker, const Node *node, Type expected) {
    return report(checker, node->span, "wrong-type", "expected %s\nfor example, `%s`",
                  TYPES[expected].english, TYPES[expected].example);
}

static void consider_declared(Suggestion *suggestion, const Declarations *declarations) {
    for (int i = 0; i < declarations->count; i++)
        suggestion_consider(suggestion, declarations->items[i].word);
}

static const char *nearest_word(const Checker *checker, const char *typed) {
    static const char *const OTHERS[] = {
        "sub",  "play",    "card",     "cards",      "credits",     "clicks",
        "tags", "counter", "counters", "subroutine", "subroutines", "count",
        "any",  "sum",     "corp",     "runner",     "you"};
    const Program *program = checker->program;
    Suggestion suggestion = {.typed = typed};
    for (const Binding *binding = checker->place.names.bindings; binding; binding = binding->outer)
        suggestion_consider(&suggestion, binding->name);
    for (WordClass class = 0; class < WORD_CLASS_COUNT; class ++)
        for (int i = 0; i < VOCABULARY[class].count; i++)
            if (word_at(class, i)->name)
                suggestion_consider(&suggestion, word_at(class, i)->name);
    for (int i = 0; i < program->keyword_count; i++)
        suggestion_consider(&suggestion, program->keywords[i]->word.name);
    for (int i = 0; i < CARD_TYPE_COUNT; i++)
        suggestion_consider(&suggestion, CARD_TYPE_WORDS[i]);
    for (int i = 0; i < DAMAGE_KIND_COUNT; i++)
        suggestion_consider(&suggestion, DAMAGE_WORDS[i]);
    for (int i = 0; i < COUNT_OF(OTHERS); i++)
        suggestion_consider(&suggestion, OTHERS[i]);
    for (int i = 0; i < ZONE_COUNT; i++)
        if (ZONE_NAMES[i].word)
            suggestion_consider(&suggestion, ZONE_NAMES[i].word);
    consider_declared(&suggestion, &program->subtypes);
    consider_declared(&suggestion, &program->counters);
    consider_declared(&suggestion, &program->factions);
    return suggestion.nearest;
}

Term *report_unknown(Checker *checker, const Node *node, const char *wanted, const char *example) {
    const char *nearest = checker->trying ? NULL : nearest_word(checker, node->text);
    if (nearest && same_text(nearest, node->text))
        return report(checker, node->span, "wrong-type", "`%s` is not %s\nfor example, `%s`",
                      node->text, wanted, example);
    if (nearest)
        return report(checker, node->span, "unknown-word", "unknown word `%s`\ndid you mean `%s`?",
                      node->text, nearest);
    return report(checker, node->span, "unknown-word",
                  "unknown word `%s`\nexpected %s, such as `%s`", node->text, wanted, example);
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
           "this is too large or too deeply nested\nsplit it into simpler parts");
    checker->trying = trying;
    checker->work = MAX_WORK + 1; // Nothing more is said about this card.
    return false;
}

Term *ascend(Checker *checker, Term *term) {
    checker->depth--;
    return term;
}
