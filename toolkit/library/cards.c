// The public interface to the compiler, and to what is built in.
#include "toolkit/shelf/cards.h"
#include "interp/support/memory.h"
#include "toolkit/authoring/test_runner/test_runner.h"
#include "toolkit/library/library.h"
#include "toolkit/shelf/shelf.h"

struct IwCards {
    Cards own;
    Arena sources; // Copies of those given in memory.
};

const char *iw_version(void) {
    return ICEWRIGHT_VERSION;
}

IwCards *iw_cards_load(const char *const *paths, int count, bool with_tests) {
    IwCards *cards = memory_allocate(1, sizeof *cards);
    cards_load(&cards->own, paths, count, with_tests ? FOR_TESTS : FOR_USE);
    return cards;
}

static const char *keep(IwCards *cards, const char *text) {
    return text ? arena_string(&cards->sources, text, strlen(text)) : "";
}

IwCards *iw_cards_compile(const IwCardSource *sources, int count, bool with_tests) {
    IwCards *cards = memory_allocate(1, sizeof *cards);
    IwCardSource *copies = memory_allocate((size_t)count, sizeof *copies);
    for (int i = 0; i < count; i++)
        copies[i] = (IwCardSource){keep(cards, sources[i].name), keep(cards, sources[i].set),
                                   keep(cards, sources[i].text), sources[i].built_in};
    cards_compile(&cards->own, copies, count, with_tests ? FOR_TESTS : FOR_USE);
    memory_free(copies);
    return cards;
}

IwCards *iw_cards_of_record(const IwRecord *record) {
    IwCards *cards = memory_allocate(1, sizeof *cards);
    cards_load_recorded(&cards->own, record, NULL, 0);
    return cards;
}

void iw_cards_destroy(IwCards *cards) {
    if (!cards)
        return;
    cards_destroy(&cards->own);
    arena_destroy(&cards->sources);
    memory_free(cards);
}

const IwPool *iw_cards_pool(const IwCards *cards) {
    return cards->own.pool;
}

bool iw_cards_diagnostic(const IwCards *cards, int index, IwDiagnostic *diagnostic) {
    const Compilation *compilation = cards->own.compilation;
    if (cards->own.problem.length) {
        *diagnostic = (IwDiagnostic){"", 0, 0, "unreadable", cards->own.problem.bytes, ""};
        return index == 0;
    }
    if (!compilation || index < 0 || index >= compilation->diagnostics.count)
        return false;
    const Diagnostic *found = &compilation->diagnostics.items[index];
    *diagnostic = (IwDiagnostic){found->span.source->name,
                                 (int)found->span.line,
                                 span_column(found->span),
                                 found->code,
                                 found->message,
                                 found->hint,
                                 found->warning};
    return true;
}

void iw_cards_describe(const IwCards *cards, IwText *out) {
    text_add(out, text_string(&cards->own.problem));
    if (cards->own.compilation)
        diagnostics_describe(&cards->own.compilation->diagnostics, false, out);
}

// ---- Tests

static const TestCase *test_at(const IwCards *cards, int test) {
    const Compilation *compilation = cards->own.compilation;
    return compilation && test >= 0 && test < compilation->test_count ? &compilation->tests[test]
                                                                      : NULL;
}

static bool has_test(const IwCards *cards, int test, Text *error) {
    if (!test_at(cards, test))
        text_format(error, "there is no test number %d", test);
    return test_at(cards, test);
}

const char *iw_cards_test_name(const IwCards *cards, int test) {
    return test_at(cards, test) ? test_at(cards, test)->name : NULL;
}

bool iw_cards_test_run(const IwCards *cards, int test, IwText *failure) {
    return has_test(cards, test, failure) &&
           test_run(cards->own.pool, test_at(cards, test), NULL, failure);
}

bool iw_cards_test_arrange(const IwCards *cards, int test, IwTable *table, const IwOptions *options,
                           IwText *error) {
    return has_test(cards, test, error) &&
           test_arrange(test_at(cards, test), table, *options, error);
}

// ---- Decks and formats

void iw_deck_names(IwText *out) {
    shelf_list(DECK_SHELF, "", out);
}

bool iw_deck_fetch(const char *name, IwText *list, IwText *error) {
    return shelf_read(DECK_SHELF, name, list, error);
}

IwFormat *iw_format_load(const IwPool *pool, const char *name, const char *date, IwText *notes,
                         IwText *error) {
    Text json = {0};
    IwFormat *format = shelf_read(FORMAT_SHELF, name, &json, error)
                           ? read_format(pool, text_string(&json), date, notes, error)
                           : NULL;
    text_destroy(&json);
    return format;
}
