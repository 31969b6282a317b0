// Subroutines that an effect copies onto a piece of ice. Which they are is settled as it resolves,
// so they outlast the cards that they came from (9.10.1, 9.8.2c).
#include "engine/procedures/runs/runs.h"

enum { ASK_PLACE, TAKE_PLACE };

typedef struct {
    const Lingering *effect;
    unsigned flags;
    Instance latest;
    int count;
} Grafting;

// A run of equal ones has one place, and so merges into one lingering ability.
static void graft(Table *table, Grafting *grafting, AbilityId subroutine) {
    Instance *added = &grafting->latest;
    if (grafting->flags & ABILITY_IN_ANY_ORDER)
        added->captured[GRAFT_UNPLACED] = 1 + grafting->count;
    else if (added->ability != subroutine || !grafting->count)
        added->captured[GRAFT_PLACE] =
            grafting->count + (grafting->flags & ABILITY_IN_FRONT ? 0 : MAX_FACED);
    added->ability = subroutine;
    grafting->count++;
    lingering_add(table, added, 1, grafting->effect->duration, grafting->effect->until);
}

void graft_subroutines(Table *table, const Lingering *effect) {
    Game *game = table->game;
    Grafting grafting = {
        effect, ability_of(table, &effect->instance)->flags, {effect->instance.source}};
    for (Zone zone = 0; zone < ZONE_COUNT; zone++) {
        FOR_EACH_CARD (model, game, zone) {
            Subroutine copied[MAX_FACED];
            int count = would_copy_subroutines(table, &effect->instance, model)
                            ? subroutines_of(table, model, copied)
                            : 0;
            for (int i = 0; i < count; i++)
                graft(table, &grafting, copied[i].ability);
        }
    }
    if (grafting.count)
        watch_ability(table, effect->instance.ability);
    if (grafting.flags & ABILITY_IN_ANY_ORDER)
        push_frame(table, FRAME_GRAFT, CORP);
}

static Instance *next_unplaced(Table *table) {
    for (int i = 0; i < table->game->lingering_count; i++) {
        Instance *graft = &table->game->lingering[i].instance;
        if (ability_of(table, graft)->kind == ABILITY_SUBROUTINE && graft->captured[GRAFT_UNPLACED])
            return graft;
    }
    return NULL;
}

void graft_step(Table *table, Frame *frame) {
    Game *game = table->game;
    Instance *graft = next_unplaced(table);
    if (!graft) {
        pop_frame(table);
    } else if (frame->step == TAKE_PLACE) {
        frame->step = ASK_PLACE;
        graft->captured[GRAFT_PLACE] = game->answer.value - 1;
        graft->captured[GRAFT_UNPLACED] = 0;
    } else {
        Subroutine present[MAX_FACED];
        const Card *ice = object_live(game, graft->source);
        frame->step = TAKE_PLACE;
        offer_numbers(table, 1, 1 + (ice ? subroutines_of(table, ice, present) : 0));
        game->decision.prompt = ability_of(table, graft)->text;
        ask(table, CORP, IW_DECIDE_NUMBER);
    }
}
