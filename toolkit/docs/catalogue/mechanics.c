// A card's mechanics are the words, keywords and counters in its checked tree.
#include "toolkit/docs/catalogue/gather.h"

#include "grammar/english/english.h"
#include "interp/support/memory.h"

#include <ctype.h>
#include <stdlib.h>

const char *const MECHANIC_HEADINGS[MECHANIC_KIND_COUNT] = {
    [MECHANIC_KEYWORD] = "Keywords",
    [MECHANIC_SUBTYPE] = "Subtypes with rules",
    [MECHANIC_COUNTER] = "Counters",
    [MECHANIC_EFFECT] = "Effects",
    [MECHANIC_TRIGGER] = "Events",
    [MECHANIC_STATIC] = "Static abilities",
    [MECHANIC_SHORTHAND] = "Shorthand in the source",
};

typedef struct {
    Catalogue *catalogue;
    Entry *entry;
} Gathering;

// Overloaded words go by their rows' ids, where these tell them apart: "Gain credits", "Gain
// clicks".
static const char *spelling_of(WordClass class, const Word *word) {
    for (int row = 0; row < VOCABULARY[class].count; row++) {
        const Word *other = word_at(class, row);
        if (other != word && other->name && same_text(other->name, word->name))
            return word->id;
    }
    return word->name;
}

static void add_words(Text *name, const char *spelling) {
    for (const char *at = spelling; *at; at++)
        text_format(name, "%c", *at == '_' ? ' ' : tolower((unsigned char)*at));
}

// Destroys the name.
static void note_use(const Gathering *gathering, Mechanic used, Text *name) {
    Catalogue *catalogue = gathering->catalogue;
    Arena *arena = &catalogue->arena;
    Entry *entry = gathering->entry;
    Mechanic *mechanic = NULL;
    text_capitalise(name, 0);
    for (int i = 0; i < catalogue->mechanic_count && !mechanic; i++) {
        Mechanic *known = catalogue->mechanics[i];
        if (known->kind == used.kind && known->keyword == used.keyword &&
            same_text(known->name, text_string(name)))
            mechanic = known;
    }
    if (!mechanic) {
        mechanic = ARENA_NEW(arena, Mechanic);
        *mechanic = used;
        mechanic->name = arena_string(arena, text_string(name), name->length);
        ARENA_APPEND(arena, catalogue->mechanics, catalogue->mechanic_count, mechanic);
    }
    if (!mechanic->entry_count || mechanic->entries[mechanic->entry_count - 1] != entry) {
        ARENA_APPEND(arena, mechanic->entries, mechanic->entry_count, entry);
        ARENA_APPEND(arena, entry->mechanics, entry->mechanic_count, mechanic);
    }
    text_destroy(name);
}

static void note_word(const Gathering *gathering, const Term *term, WordClass class,
                      MechanicKind kind) {
    if (term->kind != TERM_WORD || !term->word->name || term->value >= VOCABULARY[class].count ||
        !term_is_word(term, class, term->value))
        return;
    Text name = {0};
    text_add(&name, class == EVENTS ? "on " : "");
    add_words(&name, spelling_of(class, term->word));
    note_use(gathering, (Mechanic){kind, .word = term->word}, &name);
}

// An event that is only forbidden, paid for or looked back on sets nothing off.
static void note_triggers(const Gathering *gathering, const AbilityTree *ability) {
    if (ability->kind == ABILITY_PROHIBITION || ability->kind == ABILITY_COST)
        return;
    FOR_EACH (event, ability->events)
        note_word(gathering, event, EVENTS, MECHANIC_TRIGGER);
}

static bool wording_says(const char *wording, const Text *name) {
    for (const char *at = wording; at && *at; at++)
        if ((at == wording || at[-1] != '{') &&
            compare_ignoring_case(at, text_string(name), name->length) == 0)
            return true;
    return false;
}

static void note_keyword(const Gathering *gathering, const KeywordTree *keyword) {
    Catalogue *catalogue = gathering->catalogue;
    Mechanic used = {MECHANIC_SHORTHAND, .keyword = keyword};
    Text name = {0};
    add_words(&name, keyword->word.name);
    if (keyword->word.reminder || wording_says(keyword->word.english, &name))
        used.kind = MECHANIC_KEYWORD;
    if (keyword->word.reminder) {
        Text reminder = {0};
        english_for_reminder(catalogue->program, gathering->entry->tree, keyword, &reminder);
        used.reminder = arena_string(&catalogue->arena, text_string(&reminder), reminder.length);
        text_destroy(&reminder);
    }
    note_use(gathering, used, &name);
}

static void note_term(const Term *term, void *context) {
    const Gathering *gathering = context;
    if (term->ability) {
        note_triggers(gathering, term->ability);
    } else if (term->kind == TERM_WORD) {
        note_word(gathering, term, EFFECTS, MECHANIC_EFFECT);
        note_word(gathering, term, STATICS, MECHANIC_STATIC);
    } else if (term->kind == TERM_DEFINED) {
        note_keyword(gathering, keyword_of(term));
    } else if (names_counter_kind(term)) {
        const Declared *counter = declared_for(gathering->catalogue->program,
                                               gathering->entry->tree, NAME_COUNTER, term->value);
        Text name = {0};
        text_format(&name, "%s counters", counter->english);
        note_use(gathering, (Mechanic){MECHANIC_COUNTER, .reminder = counter->reminder}, &name);
    }
}

static void note_subtypes(const Gathering *gathering) {
    const Definition *card = gathering->entry->card;
    for (int i = 0; i < card->subtype_count; i++) {
        const Declared *subtype = declared_for(
            gathering->catalogue->program, gathering->entry->tree, NAME_SUBTYPE, card->subtypes[i]);
        if (!subtype->reminder)
            continue;
        Text name = {0};
        text_add(&name, subtype->english);
        note_use(gathering, (Mechanic){MECHANIC_SUBTYPE, .reminder = subtype->reminder}, &name);
    }
}

static bool is_private(const Mechanic *mechanic) {
    return mechanic->keyword && !mechanic->reminder && mechanic->entry_count == 1 &&
           mechanic->keyword->span.source == mechanic->entries[0]->tree->span.source;
}

static int by_kind_and_name(const void *first, const void *second) {
    const Mechanic *a = *(Mechanic *const *)first;
    const Mechanic *b = *(Mechanic *const *)second;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : strcmp(a->name, b->name);
}

static void sort_mechanics(Mechanic **mechanics, int count) {
    if (count)
        qsort(mechanics, (size_t)count, sizeof(Mechanic *), by_kind_and_name);
}

void gather_mechanics(Catalogue *catalogue) {
    for (int i = 0; i < catalogue->entry_count; i++) {
        Gathering gathering = {catalogue, &catalogue->entries[i]};
        term_walk(gathering.entry->tree->abilities, note_term, &gathering);
        note_subtypes(&gathering);
        sort_mechanics(gathering.entry->mechanics, gathering.entry->mechanic_count);
    }
    sort_mechanics(catalogue->mechanics, catalogue->mechanic_count);
    Slugs slugs = {&catalogue->arena};
    int kept = 0;
    for (int i = 0; i < catalogue->mechanic_count; i++) {
        Mechanic *mechanic = catalogue->mechanics[i];
        if (is_private(mechanic))
            continue;
        mechanic->slug = slug_for(&slugs, mechanic->name, "mechanic");
        catalogue->mechanics[kept++] = mechanic;
    }
    catalogue->mechanic_count = kept;
}
