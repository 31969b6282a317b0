// Obstacles are kept in the notes, each under a hash of the circumstances that it was sized up in.
// That has only what matters most, or no two would be alike.
#include "engine/ai/judgement/judgement.h"

static void add_to_kit(Kit *kit, uint64_t hash, uint32_t kinds, CardId ice) {
    if ((!kinds && !ice) || kit->count == MAX_KIT) {
        kit->general = mix(kit->general, hash + ice);
        return;
    }
    kit->items[kit->count].hash = hash;
    kit->items[kit->count].kinds = kinds;
    kit->items[kit->count++].ice = ice;
}

static bool bears_on_encounters(const Mind *mind, const Card *card) {
    const Definition *printed = definition_of(mind->table, card);
    return has_effect(mind, card, EFFECT_BREAK) ||
           printed->hooks[ABILITY_STATIC] & HOOK(STATIC_STRENGTH) ||
           printed->hooks[ABILITY_TRIGGER] & HOOK(EVENT_ENCOUNTER) ||
           (has_effect(mind, card, EFFECT_LINGER) &&
            printed->hooks[ABILITY_PAID] & ~paid_hook(RUNNER, TIMING_ACTION));
}

static void add_card(Mind *mind, const Card *card, Kit *kit) {
    uint64_t hash = card->definition | (uint64_t)fewer(hosted_counters(mind->game, card), 5) << 24 |
                    (uint64_t)card->zone << 32;
    const Remembered *choice = remembered_choice(mind->game, object_of(card), TYPE_CARD);
    CardId meant_for = choice ? object_id(as_object(choice->chosen)) : card->host;
    if (mind->game->cards[meant_for].zone == ZONE_ICE)
        add_to_kit(kit, hash, 0, meant_for);
    if (bears_on_encounters(mind, card) && mind->game->cards[card->host].zone != ZONE_ICE)
        add_to_kit(kit, hash,
                   subtypes_can_change(mind->table, NULL) ? 0 : breakable_kinds(mind, card), 0);
}

// Credits to spend and the cost of rezzing are allowed for in pricing the run.
static bool bears_on_later_ice(const Mind *mind, const Lingering *effect) {
    const Ability *ability = ability_of(mind->table, &effect->instance);
    Hooks elsewhere =
        HOOK(ability->kind == ABILITY_STATIC ? (int)STATIC_SPENDABLE : (int)EVENT_REZ);
    return effect->duration != FOR_THIS_ENCOUNTER && ability->kind != ABILITY_TRIGGER &&
           !((ability->hooks | ability->own_hooks) & elsewhere);
}

static Kit take_kit(Mind *mind) {
    const Game *game = mind->game;
    Kit kit = {mix(1, mind->side)};
    for (const Lingering *effect = game->lingering;
         effect < game->lingering + game->lingering_count; effect++)
        if (bears_on_later_ice(mind, effect))
            add_to_kit(&kit, effect->instance.ability | (uint64_t)(uint16_t)effect->amount << 16, 0,
                       0);
    FOR_EACH_CARD (card, mind->game, ZONE_RIG)
        add_card(mind, card, &kit);
    if (heard(mind->table, ABILITY_TRIGGER, HOOK(EVENT_ENCOUNTER), NULL))
        FOR_EACH_CARD (card, mind->game, ZONE_HEAP)
            if (breaks_from_heap(mind, card))
                add_card(mind, card, &kit);
    return kit;
}

static uint64_t hash_kit(Mind *mind, const Card *ice, int kind) {
    const Kit *kit = &mind->kit;
    if (!mind->has_kit)
        mind->kit = take_kit(mind);
    mind->has_kit = true;
    uint64_t hash = kit->general;
    for (int i = 0; i < kit->count; i++)
        if (kit->items[i].ice ? kit->items[i].ice == ice->id
                              : kind < 0 || kit->items[i].kinds >> kind & 1)
            hash = mix(hash, kit->items[i].hash);
    return hash;
}

// What the ways to break it turn on.
static uint64_t hash_means(Mind *mind, const Card *ice, const Appraisal *appraisal,
                           const Outcome *so_far) {
    uint64_t hash = mix(hash_kit(mind, ice, appraisal->ice_kind),
                        ice->definition | (uint64_t)hosted_counters(mind->game, ice) << 16 |
                            (uint64_t)fewer(more(mind->tags + so_far->tags, 0), 3) << 32);
    if (appraisal->heeds & HEEDS_PLACE)
        hash = mix(hash, (uint64_t)fewer(ice->server, FIRST_REMOTE));
    if (appraisal->heeds & HEEDS_PLACE && appraisal->heeds & HEEDS_BOARD)
        hash = mix(hash, mind->game->servers[ice->server].positions);
    if (appraisal->heeds & HEEDS_CLICKS)
        hash = mix(hash, (uint64_t)more(mind->clicks[RUNNER] + so_far->clicks[RUNNER], 0));
    if (appraisal->heeds & HEEDS_BOARD)
        hash = mix(hash, (uint64_t)mind->notes->turn << 8 | mind->game->piles[ZONE_RIG].size / 2);
    return hash | BIT(63);
}

// With what else its subroutines do.
static uint64_t hash_circumstances(const Mind *mind, uint64_t hash, unsigned heeds,
                                   const Outcome *so_far) {
    if (heeds & HEEDS_STAKE)
        hash = mix(hash, mind->stake > 3);
    if (heeds & HEEDS_CREDITS)
        hash = mix(hash, (uint64_t)fewer(mind->credits[RUNNER] + so_far->credits[RUNNER], 10));
    return hash | BIT(63);
}

// Each has two places that it could be in, and takes the second only if the first is another's.
static uint8_t slot_for(const Notes *notes, uint64_t hash) {
    uint8_t first = hash % OBSTACLE_SLOTS;
    bool taken = notes->circumstances[first] && notes->circumstances[first] != hash;
    return taken ? (hash >> 32) % OBSTACLE_SLOTS : first;
}

Obstacle *obstacle_of(Mind *mind, Card *ice, const Outcome *so_far) {
    const Appraisal *appraisal = appraise(mind, ice);
    uint64_t means = hash_means(mind, ice, appraisal, so_far);
    uint64_t hash = hash_circumstances(mind, means, appraisal->heeds, so_far);
    Notes *notes = mind->notes;
    uint8_t slot = slot_for(notes, hash);
    if (notes->circumstances[slot] == hash)
        return &notes->obstacles[slot];
    Obstacle obstacle; // Sizing it up may fill the same slot on the way.
    int alike = notes->alike[means % OBSTACLE_SLOTS];
    if (notes->means[alike] == means) {
        obstacle = notes->obstacles[alike];
        size_up_again(mind, ice, so_far, &obstacle);
    } else {
        size_up(mind, ice, so_far, &obstacle);
    }
    notes->obstacles[slot] = obstacle;
    notes->circumstances[slot] = hash;
    notes->means[slot] = means;
    notes->alike[means % OBSTACLE_SLOTS] = slot;
    return &notes->obstacles[slot];
}
