#include "toolkit/docs/search/facet.h"

static FacetOption *option_for(Facet *facet, const char *value, const char *label,
                               const char *group) {
    Arena *arena = &facet->arena;
    int place = name_table_find(&facet->by_value, value);
    if (place != UNSPECIFIED)
        return &facet->options[place];
    FacetOption option = {arena_string(arena, value, strlen(value)),
                          arena_string(arena, label, strlen(label)), group};
    name_table_put(&facet->by_value, arena, option.value, facet->option_count);
    ARENA_APPEND(arena, facet->options, facet->option_count, option);
    return &facet->options[facet->option_count - 1];
}

void facet_note(Facet *facet, const char *value, const char *label, const char *group,
                const Entry *entry) {
    FacetOption *option = option_for(facet, value, label, group);
    int card = (int)(entry - facet->entries);
    if (!option->card_count || option->cards[option->card_count - 1] != card)
        ARENA_APPEND(&facet->arena, option->cards, option->card_count, card);
}

// The step from each card to the next takes half the bytes that its place would.
static void add_steps(const FacetOption *option, cJSON *json) {
    Text steps = {0};
    for (int i = 0; i < option->card_count; i++)
        text_format(&steps, "%c%d", i ? ',' : '[',
                    option->cards[i] - (i ? option->cards[i - 1] : 0));
    text_add(&steps, "]");
    cJSON_AddRawToObject(json, "steps", steps.bytes);
    text_destroy(&steps);
}

cJSON *facet_in_json(const Facet *facet) {
    cJSON *options = cJSON_CreateArray();
    for (int i = 0; i < facet->option_count; i++) {
        const FacetOption *option = &facet->options[i];
        cJSON *json = json_append_object(options);
        cJSON_AddStringToObject(json, "value", option->value);
        if (!same_text(option->label, option->value))
            cJSON_AddStringToObject(json, "label", option->label);
        if (option->group)
            cJSON_AddStringToObject(json, "group", option->group);
        add_steps(option, json);
    }
    return options;
}

void facet_destroy(Facet *facet) {
    arena_destroy(&facet->arena);
}
