// Any text is either refused with a reason, or is a sheet whose cards get files in the set.
#include "tests/fuzz/fuzzing.h"

#include "interp/support/encoding.h"
#include "toolkit/authoring/scaffold/sheet/import.h"

static bool has_no_file(const void *context, const char *name) {
    (void)context, (void)name;
    return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Build prelude;
    if (!prelude.compilation)
        prelude = build_on_prelude("set.card", "", 0);
    Import import = {&prelude.compilation->program, has_no_file};
    Text text = text_of(data, size);
    Text error = {0};
    if (text_decode(&text) && !import_sheet(&import, &text, &error) && !error.length)
        give_up("a sheet was refused for no reason");
    for (int i = 0; i < import.file_count; i++)
        if (strchr(import.files[i].name, '/') || *import.files[i].name == '.')
            give_up("a card's file would be outside its set, or hidden");
    import_destroy(&import);
    text_destroy(&error);
    text_destroy(&text);
    return 0;
}
