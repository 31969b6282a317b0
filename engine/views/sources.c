// Which ability a choice comes from.
#include "engine/procedures/runs/runs.h"
#include "engine/views/json.h"

// The one whose instructions or costs the open question is part of, or NULL.
static const Instance *asking_ability(const Game *game) {
    const Frame *frame = whole_frame(game);
    if (frame->kind == FRAME_USE)
        return &frame->use.instance;
    return frame->kind == FRAME_ABILITY ? &game->resolutions[game->resolution_count - 1].instance
                                        : NULL;
}

static bool find_instance(const Game *game, const IwChoice *choice, Instance *instance) {
    const Instance *asking = asking_ability(game);
    if (choice->kind == IW_USE)
        *instance = (Instance){object_of(&game->cards[choice->card]), .ability = choice->value};
    else if (choice->kind == IW_RESOLVE)
        *instance = game->pending[choice->value].instance;
    else if (asking)
        *instance = *asking;
    return choice->kind == IW_USE || choice->kind == IW_RESOLVE || asking;
}

// Of copies, the first.
static int subroutine_number(Table *table, const Instance *instance) {
    const Card *ice = object_live(table->game, instance->source);
    Subroutine subroutines[MAX_FACED];
    int count = ice && ice->type == ICE ? subroutines_of(table, ice, subroutines) : 0;
    for (int i = 0; i < count; i++)
        if (subroutines[i].ability == instance->ability)
            return i + 1;
    return 0;
}

static IwSource source_of(Table *table, const IwChoice *choice, const Instance *instance) {
    const Ability *ability = ability_of(table, instance);
    bool picks_one = choice->kind == IW_BREAK || table->game->decision.kind == IW_DECIDE_SUBROUTINE;
    return (IwSource){object_id(instance->source),
                      1 + instance->ability - table->pool->definitions[ability->card].first_ability,
                      picks_one ? choice->value : subroutine_number(table, instance),
                      pool_string(table->pool, ability->text)};
}

bool iw_choice_source(const IwTable *table, int choice, IwSource *source) {
    const IwDecision *decision = &table->game->decision;
    Instance instance;
    if (choice < 0 || choice >= decision->count ||
        !find_instance(table->game, &decision->choices[choice], &instance))
        return false;
    *source = source_of(&(Table){table->game, table->pool}, &decision->choices[choice], &instance);
    return true;
}

void add_choice_source(const Onlooker *onlooker, int choice, cJSON *json) {
    Game *game = onlooker->game;
    Instance instance;
    if (!find_instance(game, &game->decision.choices[choice], &instance))
        return;
    Mention named = mention_source(game, instance.source);
    if (!onlooker_among(onlooker, named.witnesses))
        return;
    const Card *card = object_live(game, instance.source);
    IwSource source = source_of(onlooker->table, &game->decision.choices[choice], &instance);
    cJSON *described = cJSON_AddObjectToObject(json, "source");
    cJSON_AddStringToObject(described, "title",
                            pool_title(onlooker->table->pool, named.definition));
    cJSON_AddItemToObject(described, "card",
                          card ? card_handle(onlooker, card) : cJSON_CreateNull());
    cJSON_AddNumberToObject(described, "ability", source.ability);
    cJSON_AddStringToObject(described, "text", source.text);
    if (source.subroutine)
        cJSON_AddNumberToObject(described, "subroutine", source.subroutine);
}
