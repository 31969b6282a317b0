// The sources that a pool carries, so that a record can hold just those of its own cards.
#include "grammar/emit/emitter.h"

static char *copy_of(const char *string) {
    Text copy = {0};
    text_add(&copy, string);
    return copy.bytes;
}

// However the editor ended its lines.
static char *with_plain_line_ends(const char *written) {
    Text text = {0};
    for (const char *at = written; *at;) {
        size_t length = strcspn(at, "\r\n");
        size_t kept = length;
        while (kept && (at[kept - 1] == ' ' || at[kept - 1] == '\t'))
            kept--;
        text_add_bytes(&text, at, kept);
        at += length;
        text_add(&text, *at ? "\n" : "");
        at += starts_with(at, "\r\n") ? 2 : *at != '\0';
    }
    return text.bytes;
}

// A word goes with the set that it can be seen in. Where a file is on its machine is left out.
static Passage passage_of(const Item *item) {
    const Source *source = item->span.source;
    const char *slash = strrchr(source->name, '/');
    bool shared = source->shares_words && item->class <= NAME_FACTION;
    return (Passage){copy_of(slash ? slash + 1 : source->name),
                     copy_of(shared        ? item->scope->set
                             : source->set ? source->set
                                           : ""),
                     with_plain_line_ends(item->node->text), source->built_in || shared};
}

void emit_passages(Emitter *emitter) {
    const Scopes *scopes = &emitter->program->scopes;
    Pool *pool = emitter->pool;
    for (int i = 0; i < scopes->item_count; i++) {
        Item *item = scopes->items[i];
        item->passage = pool->passage_count;
        if (item->needed)
            APPEND(pool->passages, pool->passage_count, passage_of(item));
    }
}

void emit_needs(Emitter *emitter, const CardTree *card, Definition *definition) {
    Pool *pool = emitter->pool;
    definition->first_need = pool->need_count;
    definition->need_count = card->need_count;
    for (int i = 0; i < card->need_count; i++)
        APPEND(pool->needs, pool->need_count, card->needs[i]->passage);
}
