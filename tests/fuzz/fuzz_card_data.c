// Any text is either refused with a reason, or is card data that cards can be compared with and
// started from.
#include "tests/fuzz/fuzzing.h"

#include "toolkit/authoring/printed/compare.h"
#include "toolkit/authoring/scaffold/scaffold.h"
#include "toolkit/built_in/built_in.h"

enum { MOST_DRAFTED = 3 };

static const Program *shipped_program(void) {
    static const Source *sources;
    static const Compilation *compilation;
    if (!sources) {
        sources = sources_as_authors();
        compilation = compilation_create(sources, BUILT_IN_CARDS_COUNT, false);
    }
    return &compilation->program;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text text = text_of(data, size);
    Text out = {0};
    PrintedCards *printed =
        printed_cards_read(&(Source){"data.json", text.bytes, size}, 1, "data.json", &out);
    if (!printed && !out.length)
        give_up("card data was refused for no reason");
    if (printed) {
        Diagnostics diagnostics = {0};
        compare_with_printed(shipped_program(), printed, &diagnostics);
        diagnostics_describe(&diagnostics, false, &out);
        diagnostics_destroy(&diagnostics);
    }
    for (int i = 0; printed && i < printed->card_count && i < MOST_DRAFTED; i++) {
        scaffold_from_printed(&printed->cards[i], &out);
        scaffold_declarations(&printed->cards[i], shipped_program(), &out);
    }
    printed_cards_destroy(printed);
    text_destroy(&out);
    text_destroy(&text);
    return 0;
}
