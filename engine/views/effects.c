// The lingering effects that an onlooker knows of (9.10).
#include "engine/views/json.h"

// Those that are missing last no longer than a step, or only serve another effect.
static const char *const DURATION_KEYS[DURATION_COUNT] = {
    [FOR_THIS_ENCOUNTER] = "encounter", [FOR_THIS_RUN] = "run",
    [FOR_THIS_TURN] = "turn",           [FOR_THIS_BREACH] = "breach",
    [FOR_THIS_ACCESS] = "access",       [FOR_THIS_ACTION] = "action",
    [FOR_THIS_GAME] = "game",           [FOR_THE_COMING_RUN] = "run",
    [FOR_A_DELAYED_BREACH] = "breach",  [PROLONGED] = "prolonged",
    [UNTIL_RESOLVED] = "once",          [UNTIL_EVENT] = "until",
};

static bool is_worth_telling(const Onlooker *onlooker, const Lingering *effect) {
    const Ability *ability = ability_of(onlooker->table, &effect->instance);
    bool keeps_card = ability->kind == ABILITY_STATIC && // That shows on the board.
                      (ability->hooks | ability->own_hooks) & HOOK(STATIC_STAYS);
    return DURATION_KEYS[effect->duration] && ability->text && !keeps_card &&
           !(ability->flags & ABILITY_ENDS_OTHERS) && effect->instance.source.bits & OBJECT_FACEUP;
}

// What its text calls "that ice" or "that program". It can also hold numbers, which are no such
// card.
static void add_subjects(const Onlooker *onlooker, const Instance *instance, cJSON *json) {
    cJSON *handles = cJSON_AddArrayToObject(json, "cards");
    for (int i = 0; i < MAX_CAPTURED; i++) {
        Object object = as_object(instance->captured[i]);
        const Card *card =
            instance->captured[i] > MAX_AMOUNT ? object_live(onlooker->game, object) : NULL;
        if (card && zone_in(card->zone, ZONES_INSTALLED) && !same_object(object, instance->source))
            cJSON_AddItemToArray(handles, card_handle(onlooker, card));
    }
}

static void add_effect(const Onlooker *onlooker, const Lingering *effect, cJSON *effects) {
    const IwPool *pool = onlooker->table->pool;
    const Ability *ability = ability_of(onlooker->table, &effect->instance);
    cJSON *json = json_append_object(effects);
    cJSON_AddStringToObject(json, "title", pool_title(pool, ability->card));
    cJSON_AddStringToObject(json, "text", pool_string(pool, ability->text));
    cJSON_AddStringToObject(json, "lasts", DURATION_KEYS[effect->duration]);
    add_subjects(onlooker, &effect->instance, json);
    if (ability->kind != ABILITY_STATIC || ability->operation == CHANGES_BY)
        cJSON_AddNumberToObject(json, ability->kind == ABILITY_STATIC ? "amount" : "copies",
                                effect->amount);
}

// That a hidden card has left an effect would tell what it is, so only those of faceup cards count.
void add_effects(const Onlooker *onlooker, cJSON *json) {
    const Game *game = onlooker->game;
    cJSON *effects = cJSON_AddArrayToObject(json, "effects");
    for (int i = 0; i < game->lingering_count; i++)
        if (is_worth_telling(onlooker, &game->lingering[i]))
            add_effect(onlooker, &game->lingering[i], effects);
}
