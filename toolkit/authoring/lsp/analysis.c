// What a document is compiled with: the built-in cards, and its set as the editor has it.
#include "grammar/format/format.h"
#include "interp/support/memory.h"
#include "toolkit/authoring/lsp/workspace.h"
#include "toolkit/built_in/built_in.h"
#include "toolkit/files/reading.h"

#include <dirent.h>
#include <stdlib.h>

static int is_card_file(const struct dirent *entry) {
    bool file = entry->d_type == DT_REG || entry->d_type == DT_LNK || entry->d_type == DT_UNKNOWN;
    return file && entry->d_name[0] != '.' && has_suffix(entry->d_name, ".card");
}

// Without a manifest the folder could be any, such as the user's home, so none under it is read.
static void read_neighbours(Analysis *analysis, const char *folder) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_card_file, by_name);
    for (int i = 0; i < count; i++) {
        Text path = {0};
        text_format(&path, "%s/%s", folder, entries[i]->d_name);
        sources_gather(&analysis->saved, path.bytes, ".card", MAX_SOURCE_BYTES, &analysis->problem);
        text_destroy(&path);
        free(entries[i]);
    }
    free(entries);
}

static bool parses(const Source *source) {
    Diagnostics unheard = {0};
    bool clean = syntax_is_sound(source, &unheard);
    diagnostics_destroy(&unheard);
    return clean;
}

static void add(Analysis *analysis, Source source, bool beside) {
    source.beside = beside;
    source.set = source.set ? source.set : analysis->set;
    sources_add(&analysis->sources, source, (FileIdentity){0});
}

// One file's syntax error silences errors in others, so a mere neighbour that has one is left out.
static void add_saved(Analysis *analysis, const Workspace *workspace, const Document *document) {
    if (document->has_manifest)
        sources_gather(&analysis->saved, document->folder.bytes, ".card", MAX_SOURCE_BYTES,
                       &analysis->problem);
    else if (document->folder.length)
        read_neighbours(analysis, document->folder.bytes);
    for (int i = 0; i < analysis->saved.count; i++) {
        const Source *file = &analysis->saved.items[i];
        const Document *open = workspace_find_path(workspace, file->name);
        if (!(open && share_a_set(open, document)) && (document->has_manifest || parses(file)))
            add(analysis, *file, true);
    }
}

// Of two cards with one title the later is blamed. So the document comes after the rest of its set,
// but before mere neighbours, which may well be older drafts of it.
Analysis analysis_create(const Workspace *workspace, const Document *document, const Text *text,
                         bool with_tests) {
    Analysis analysis = {.set = document->folder.length ? path_base(document->folder.bytes) : NULL};
    for (int i = 0; i < BUILT_IN_CARDS_COUNT; i++)
        add(&analysis, built_in_on_demand(i), true);
    if (document->has_manifest)
        add_saved(&analysis, workspace, document);
    for (int i = 0; i < workspace->count; i++) {
        const Document *other = &workspace->documents[i];
        if (share_a_set(other, document) && !same_text(other->path.bytes, document->path.bytes))
            add(&analysis, document_source(other), !other->unchecked);
    }
    int own = analysis.sources.count;
    add(&analysis, (Source){document_source(document).name, text_string(text), text->length},
        false);
    if (!document->has_manifest)
        add_saved(&analysis, workspace, document);
    analysis.own = &analysis.sources.items[own];
    analysis.compilation =
        compilation_create(analysis.sources.items, analysis.sources.count, with_tests);
    return analysis;
}

void analysis_destroy(Analysis *analysis) {
    compilation_destroy(analysis->compilation);
    sources_destroy(&analysis->sources);
    sources_destroy(&analysis->saved);
    text_destroy(&analysis->problem);
    memory_free(analysis->set);
}
