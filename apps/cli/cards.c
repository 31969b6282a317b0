// Saying what came of loading the cards that a command works on.
#include "apps/cli/cli.h"

enum { MAX_REPLACEMENTS_NAMED = 5 };

void cards_note_replacements(const Cards *cards) {
    const Compilation *compilation = cards->compilation;
    int count = compilation ? compilation->program.replaced_count : 0;
    if (count > MAX_REPLACEMENTS_NAMED)
        fprintf(stderr, "note: %d built-in cards are replaced by yours\n", count);
    for (int i = 0; i < count && count <= MAX_REPLACEMENTS_NAMED; i++)
        fprintf(stderr, "note: the built-in %s is replaced by yours\n",
                compilation->program.replaced[i]);
}

// Its drafts would bury them, so the warnings are left for `check`.
static void note_errors(const Cards *cards) {
    const Diagnostics *found = &cards->failed->diagnostics;
    Diagnostics errors = {0};
    for (int i = 0; i < found->count; i++)
        if (!found->items[i].warning)
            APPEND(errors.items, errors.count, found->items[i]);
    errors.error_count = errors.count;
    print_diagnostics(&errors);
    fputs("note: what has errors is left out, and no deck can hold it\n", stderr);
    memory_free(errors.items);
}

bool cards_report(Cards *cards) {
    cards_note_replacements(cards);
    if (cards->problem.length)
        input_error(&cards->problem);
    else if (!cards->pool ||
             (cards->compilation && cards->purpose != FOR_USE && cards->purpose != FOR_NAMES))
        print_diagnostics(&cards->compilation->diagnostics);
    if (cards->failed)
        note_errors(cards);
    return cards->pool;
}

ExitStatus with_cards(const Arguments *arguments, Purpose purpose, CardsUser *use) {
    Cards cards;
    (purpose == FOR_TESTS ? cards_link : cards_load)(&cards, arguments->operands,
                                                     arguments->operand_count, purpose);
    ExitStatus status = cards_report(&cards) ? use(&cards, arguments) : BAD_INPUT;
    cards_destroy(&cards);
    return status;
}
