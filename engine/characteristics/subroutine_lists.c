// The subroutines that a card has, in their order (9.8.2, 9.8.3).
#include "engine/characteristics/characteristics.h"

typedef struct {
    Table *table;
    const Card *ice;
    Subroutine *items;
    int count;
} List;

static void add(List *list, AbilityId ability, bool printed) {
    if (list->count == MAX_FACED) {
        fault(list->table, FAULT_SUBROUTINES);
        return;
    }
    Subroutine *added = &list->items[list->count++];
    *added = (Subroutine){ability, .printed = printed};
    for (const Subroutine *earlier = list->items; earlier < added; earlier++)
        added->copy += earlier->ability == ability;
}

static bool goes(const List *list, const Share *share, bool in_front) {
    return ((ability_of(list->table, &share->instance)->flags & ABILITY_IN_FRONT) != 0) == in_front;
}

static void add_gift(List *list, const Share *gift) {
    const IwPool *pool = list->table->pool;
    const Definition *giver = &pool->definitions[ability_of(list->table, &gift->instance)->card];
    for (int copy = 0; copy < gift->amount && !list->table->game->fault; copy++)
        FOR_EACH_ABILITY (id, giver)
            if (pool->abilities[id].kind == ABILITY_SUBROUTINE &&
                pool->abilities[id].flags & ABILITY_GRANTED &&
                pool->abilities[id].giver == gift->instance.ability)
                add(list, (AbilityId)id, false);
}

// The ice's own are nearest to those printed, and the newest of the rest furthest (9.8.3).
static void add_gained(List *list, bool in_front) {
    if (!heard(list->table, ABILITY_STATIC, HOOK(STATIC_GAINS), list->ice))
        return;
    Occurrence about = about_card(STATIC_GAINS, CORP, list->ice);
    Share gifts[MAX_LISTENERS];
    int count = find_shares(list->table, &about, gifts);
    for (int i = 0; i < count; i++) {
        const Share *gift = &gifts[in_front ? count - 1 - i : i];
        if (goes(list, gift, in_front))
            add_gift(list, gift);
    }
}

static void add_copied(List *list, bool in_front) {
    Game *game = list->table->game;
    if (!heard(list->table, ABILITY_STATIC, HOOK(STATIC_COPIES), NULL) ||
        list->ice->form & FORM_COPYING)
        return;
    for (const Card *model = game->cards + 1; model <= game->cards + game->card_count; model++) {
        Share how;
        if (!copies_from(list->table, list->ice, model, PART_SUBROUTINES, &how) ||
            !goes(list, &how, in_front))
            continue;
        Subroutine copied[MAX_FACED];
        game->cards[list->ice->id].form |= FORM_COPYING;
        int count = subroutines_of(list->table, model, copied);
        game->cards[list->ice->id].form &= (uint8_t)~FORM_COPYING;
        for (int i = 0; i < count; i++)
            add(list, copied[i].ability, false);
    }
}

static void add_printed(List *list) {
    const Definition *definition = definition_of(list->table, list->ice);
    int left =
        definition->subroutine_count - card_static(list->table, STATIC_LOST_SUBROUTINES, list->ice);
    FOR_EACH_ABILITY (id, definition) {
        const Ability *ability = &list->table->pool->abilities[id];
        if (ability->kind == ABILITY_SUBROUTINE && !(ability->flags & ABILITY_NESTED) && left-- > 0)
            add(list, (AbilityId)id, true);
    }
}

// 9.8.2a
static void double_each(List *list) {
    Subroutine originals[MAX_FACED];
    int count = list->count;
    memcpy(originals, list->items, (size_t)count * sizeof *originals);
    list->count = 0;
    for (int i = 0; i < count; i++) {
        add(list, originals[i].ability, originals[i].printed);
        add(list, originals[i].ability, false);
    }
}

int subroutines_of(Table *table, const Card *ice, Subroutine list[MAX_FACED]) {
    const Hooks gains = HOOK(STATIC_GAINS) | HOOK(STATIC_COPIES) | HOOK(STATIC_DOUBLED_SUBROUTINES);
    List found = {table, ice, list};
    if (ice->type != ICE)
        return 0;
    if (!heard(table, ABILITY_STATIC, gains, ice) || card_static(table, STATIC_NO_GAINS, ice) > 0) {
        add_printed(&found);
        return found.count;
    }
    add_copied(&found, true);
    add_gained(&found, true);
    add_printed(&found);
    add_gained(&found, false);
    add_copied(&found, false);
    for (int times = card_static(table, STATIC_DOUBLED_SUBROUTINES, ice);
         times > 0 && found.count && !table->game->fault; times--)
        double_each(&found);
    return found.count;
}
