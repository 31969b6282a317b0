// The build-time compiler. It checks and compiles a folder of cards, and writes the C file that
// built_in.h declares. A wrong card fails the build here.
#include "grammar/link.h"
#include "interp/support/memory.h"
#include "toolkit/files/files.h"

#include <stdio.h>

static void add_literal(const char *bytes, size_t length, Text *out) {
    text_add(out, "\"");
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)bytes[i];
        if (byte >= ' ' && byte < 0x7F && !strchr("\"\\?", byte))
            text_add_bytes(out, &byte, 1);
        else
            text_format(out, byte == '\n' ? "\\%03o\"\n\"" : "\\%03o", byte);
    }
    text_add(out, "\"");
}

static void add_offers(const Source *source, Text *out) {
    text_format(out, ", .offer_count = %d, .offers = (const Offer[]){", source->offer_count);
    for (const Offer *offer = source->offers; offer < END_OF(source->offers, source->offer_count);
         offer++) {
        const char *end = offer->names;
        while (*end)
            end += strlen(end) + 1;
        text_add(out, "{");
        add_literal(offer->title, strlen(offer->title), out);
        text_add(out, ", ");
        add_literal(offer->names, (size_t)(end - offer->names), out);
        text_format(out, ", %d, %d}, ", offer->type, offer->gives_counters);
    }
    text_add(out, "}");
}

static void add_sources(const char *name, const Source *sources, int count, Text *out) {
    text_format(out, "const Source %s[] = {\n", name);
    for (int i = 0; i < count; i++) {
        text_add(out, "{");
        add_literal(sources[i].name, strlen(sources[i].name), out);
        text_add(out, ",\n");
        add_literal(sources[i].text, sources[i].length, out);
        text_format(out, ", %zu, true, ", sources[i].length);
        add_literal(sources[i].set, strlen(sources[i].set), out);
        if (sources[i].offer_count)
            add_offers(&sources[i], out);
        text_add(out, ", .beside = true},\n");
    }
    text_format(out, "};\nconst int %s_COUNT = %d;\n", name, count);
}

// Files that are built in as they stand.
static bool add_files(const char *name, const char *folder, const char *suffix, Text *out,
                      Text *error) {
    Sources files = {0};
    bool gathered = sources_gather(&files, folder, suffix, MAX_SOURCE_BYTES, error);
    add_sources(name, files.items, files.count, out);
    sources_destroy(&files);
    return gathered;
}

static bool embed(const Sources *cards, const char *folder, const char *output, Text *error) {
    for (int i = 0; i < cards->count; i++)
        cards->items[i].built_in = true;
    Compilation *compilation = compilation_create(cards->items, cards->count, false);
    Text bytecode = {0};
    Text code = {0};
    Text first_release = {0};
    path_join(folder, "first_release.zip", &first_release);
    diagnostics_describe(&compilation->diagnostics, false, error);
    if (compilation->pool) {
        pool_write(compilation->pool, &bytecode);
        text_add(&code, "#include \"toolkit/built_in/built_in.h\"\n");
        add_sources("BUILT_IN_BYTECODE", &(Source){"", bytecode.bytes, bytecode.length, .set = ""},
                    1, &code);
        Library library = library_create(compilation);
        add_sources("BUILT_IN_CARDS", library.sources, library.count, &code);
        library_destroy(&library);
    }
    bool done = compilation->pool && add_files("BUILT_IN_DECKS", folder, ".deck", &code, error) &&
                add_files("BUILT_IN_FORMATS", folder, ".json", &code, error) &&
                add_files("BUILT_IN_TEMPLATES", folder, ".template", &code, error) &&
                add_files("FIRST_RELEASE_CARDS", first_release.bytes, ".card", &code, error) &&
                write_file(output, &code, REPLACE_OUTPUT, error);
    text_destroy(&first_release);
    text_destroy(&code);
    text_destroy(&bytecode);
    compilation_destroy(compilation);
    return done;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: icewright-embed CARDS_FOLDER OUTPUT.c\n", stderr);
        return 2;
    }
    Sources cards = {0};
    Text error = {0};
    bool done = sources_gather(&cards, argv[1], ".card", MAX_SOURCE_BYTES, &error) &&
                embed(&cards, argv[1], argv[2], &error);
    if (!done)
        fprintf(stderr, "%s\n", text_string(&error));
    text_destroy(&error);
    sources_destroy(&cards);
    return done ? 0 : 1;
}
