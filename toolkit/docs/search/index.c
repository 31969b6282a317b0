// What finder.js searches: each card's title and text, and for each filter the cards of each
// option.
#include "toolkit/docs/docs.h"
#include "toolkit/docs/search/facet.h"
#include "toolkit/shelf/shelf.h"

typedef void Classifier(const Catalogue *catalogue, Facet *facet);

#define FOR_EACH_ENTRY(entry, catalogue)            \
    for (const Entry *entry = (catalogue)->entries; \
         entry < (catalogue)->entries + (catalogue)->entry_count; entry++)

// ---- What is printed on a card

static const char *side_name(Side side) {
    return side == CORP ? "Corp" : "Runner";
}

static void by_side(const Catalogue *catalogue, Facet *facet) {
    FOR_EACH_ENTRY (entry, catalogue)
        facet_note(facet, SIDE_WORDS[entry->card->side], side_name(entry->card->side), NULL, entry);
}

static void by_faction(const Catalogue *catalogue, Facet *facet) {
    FOR_EACH_ENTRY (entry, catalogue)
        facet_note(facet, entry->tree->faction->word, entry->tree->faction->english,
                   side_name(entry->card->side), entry);
}

static void by_type(const Catalogue *catalogue, Facet *facet) {
    FOR_EACH_ENTRY (entry, catalogue) {
        const char *word = CARD_TYPE_WORDS[entry->card->type];
        facet_note(facet, word, word, NULL, entry);
    }
}

static void by_subtype(const Catalogue *catalogue, Facet *facet) {
    FOR_EACH_ENTRY (entry, catalogue)
        for (int i = 0; i < entry->card->subtype_count; i++) {
            const Declared *subtype = &catalogue->program->subtypes.items[entry->card->subtypes[i]];
            facet_note(facet, subtype->word, subtype->english, NULL, entry);
        }
}

// ---- Where it can be had and played

static bool has_code(const CardSet *set, const char *code) {
    return set->codes && set->codes[0] && strlen(code) == strlen(set->codes[0]) &&
           strcmp(set->codes[0], code) <= 0 && strcmp(code, set->codes[1]) <= 0;
}

static void note_reprint(const Catalogue *catalogue, Facet *facet, const Entry *entry,
                         const char *code) {
    for (const CardSet *set = catalogue->sets; set < END_OF(catalogue->sets, catalogue->set_count);
         set++)
        if (has_code(set, code))
            facet_note(facet, set->slug, set->name, NULL, entry);
}

static void by_set(const Catalogue *catalogue, Facet *facet) {
    Text code = {0};
    FOR_EACH_ENTRY (entry, catalogue) {
        facet_note(facet, entry->set->slug, entry->set->name, NULL, entry);
        for (const char *at = pool_string(catalogue->pool, entry->card->reprints); *at;) {
            text_truncate(&code, 0);
            text_add_bytes(&code, at, strcspn(at, " "));
            note_reprint(catalogue, facet, entry, text_string(&code));
            at += code.length + strspn(at + code.length, " ");
        }
    }
    text_destroy(&code);
}

static void note_format(const Catalogue *catalogue, Facet *facet, const Source *rules) {
    Text ignored = {0};
    Text name = {0};
    IwFormat *format = read_format(catalogue->pool, rules->text, NULL, &ignored, &ignored);
    shelf_name(rules, &name);
    FOR_EACH_ENTRY (entry, catalogue)
        if (format && iw_format_allows(format, (IwDefinition)entry->tree->id))
            facet_note(facet, name.bytes, name.bytes, NULL, entry);
    iw_format_destroy(format);
    text_destroy(&name);
    text_destroy(&ignored);
}

static void by_format(const Catalogue *catalogue, Facet *facet) {
    for (int i = 0; i < FORMAT_SHELF.count; i++)
        note_format(catalogue, facet, &FORMAT_SHELF.files[i]);
}

// ---- What its rules are made of

static void by_mechanic(const Catalogue *catalogue, Facet *facet) {
    for (int i = 0; i < catalogue->mechanic_count; i++) {
        const Mechanic *mechanic = catalogue->mechanics[i];
        for (int j = 0; j < mechanic->entry_count; j++)
            facet_note(facet, mechanic->slug, mechanic->name, MECHANIC_HEADINGS[mechanic->kind],
                       mechanic->entries[j]);
    }
}

typedef struct {
    Facet *facet;
    const Entry *entry;
} WordUser;

static void note_word(const WordUser *user, const Word *word) {
    if (word->name)
        facet_note(user->facet, word->name, word->name, NULL, user->entry);
}

static void note_term(const Term *term, void *user) {
    if (term->kind == TERM_WORD)
        note_word(user, term->word);
}

// The mechanics know which definitions are only one card's own shorthand.
static void by_word(const Catalogue *catalogue, Facet *facet) {
    FOR_EACH_ENTRY (entry, catalogue) {
        WordUser user = {facet, entry};
        term_walk(entry->tree->abilities, note_term, &user);
        for (int i = 0; i < entry->mechanic_count; i++)
            if (entry->mechanics[i]->keyword && entry->mechanics[i]->slug)
                note_word(&user, &entry->mechanics[i]->keyword->word);
    }
}

// ---- The index

static void add_facets(const Catalogue *catalogue, cJSON *facets) {
    static const struct {
        const char *name;
        Classifier *classify;
    } FACETS[] = {
        {"format", by_format},   {"set", by_set},           {"side", by_side},
        {"faction", by_faction}, {"type", by_type},         {"subtype", by_subtype},
        {"word", by_word},       {"mechanic", by_mechanic},
    };
    for (int i = 0; i < COUNT_OF(FACETS); i++) {
        Facet facet = {catalogue->entries};
        FACETS[i].classify(catalogue, &facet);
        cJSON_AddItemToObject(facets, FACETS[i].name, facet_in_json(&facet));
        facet_destroy(&facet);
    }
}

// An author's own words are searched along with the generated ones.
static cJSON *searched_text(const Pool *pool, const Entry *entry) {
    const Presentation *shown = &entry->tree->presentation;
    const char *parts[] = {shown->wording, shown->flavour, shown->artist, entry->tree->code};
    Text text = {0};
    text_add(&text, pool_string(pool, entry->card->text));
    for (int i = 0; i < COUNT_OF(parts); i++)
        if (parts[i])
            text_format(&text, "\n%s", parts[i]);
    cJSON *json = cJSON_CreateString(text_string(&text));
    text_destroy(&text);
    return json;
}

cJSON *search_index(const Catalogue *catalogue) {
    cJSON *index = cJSON_CreateObject();
    cJSON *titles = cJSON_AddArrayToObject(index, "titles");
    cJSON *texts = cJSON_AddArrayToObject(index, "texts");
    FOR_EACH_ENTRY (entry, catalogue) {
        cJSON_AddItemToArray(titles, cJSON_CreateString(entry->title));
        cJSON_AddItemToArray(texts, searched_text(catalogue->pool, entry));
    }
    add_facets(catalogue, cJSON_AddObjectToObject(index, "facets"));
    return index;
}
