// A test is an example of the one card in its file; or, in any other file, of each card it names.
#include "toolkit/docs/catalogue/gather.h"

#include "interp/support/memory.h"

static void add_test(Catalogue *catalogue, Entry *entry, const Node *test) {
    if (!entry->test_count || entry->tests[entry->test_count - 1] != test)
        ARENA_APPEND(&catalogue->arena, entry->tests, entry->test_count, test);
}

static void add_to_cards_named(Catalogue *catalogue, const Node *node, const Node *test) {
    if (!node)
        return;
    if (node->kind == NODE_STRING) {
        TitleKey named = title_key(node->text, strlen(node->text));
        for (int i = 0; i < catalogue->entry_count; i++) {
            const TitleKey *title = &catalogue->entries[i].tree->key;
            if (same_text(named.letters, title->letters) || title_key_abbreviates(&named, title))
                add_test(catalogue, &catalogue->entries[i], test);
        }
    }
    const Node *parts[] = {node->left, node->right, node->condition, node->body, node->otherwise};
    for (int i = 0; i < COUNT_OF(parts); i++)
        add_to_cards_named(catalogue, parts[i], test);
    FOR_EACH (item, node->list)
        add_to_cards_named(catalogue, item, test);
}

static Entry *only_card_in(const Catalogue *catalogue, const Source *source) {
    Entry *only = NULL;
    for (int i = 0; i < catalogue->entry_count; i++) {
        if (catalogue->entries[i].tree->span.source != source)
            continue;
        if (only)
            return NULL;
        only = &catalogue->entries[i];
    }
    return only;
}

void gather_tests(Catalogue *catalogue, const Node *items) {
    FOR_EACH (item, items) {
        if (item->kind != NODE_TEST || !source_is_asked_about(item->span.source))
            continue;
        Entry *only = only_card_in(catalogue, item->span.source);
        if (only)
            add_test(catalogue, only, item);
        else
            add_to_cards_named(catalogue, item, item);
    }
}

void catalogue_drop_test(Catalogue *catalogue, const TestCase *test) {
    for (Entry *entry = catalogue->entries;
         entry < END_OF(catalogue->entries, catalogue->entry_count); entry++) {
        int kept = 0;
        for (int i = 0; i < entry->test_count; i++)
            if (!same_text(entry->tests[i]->text, test->name) ||
                !same_text(entry->tests[i]->span.source->name, test->file))
                entry->tests[kept++] = entry->tests[i];
        entry->test_count = kept;
    }
}
