// The subroutines that a card has, in their order (9.8.2, 9.8.3).
#include "engine/characteristics/characteristics.h"

typedef struct {
    Table *table;
    const Card *ice;
    Subroutine *items;
    int count;
} List;

static void insert(List *list, int place, Subroutine added) {
    if (list->count == MAX_FACED) {
        fault(list->table, FAULT_SUBROUTINES);
        return;
    }
    added.copy = 0;
    for (int i = 0; i < list->count; i++)
        added.copy += list->items[i].ability == added.ability;
    place = place < list->count ? place : list->count;
    memmove(&list->items[place + 1], &list->items[place],
            (size_t)(list->count++ - place) * sizeof added);
    list->items[place] = added;
}

static void add(List *list, Subroutine added) {
    insert(list, list->count, added);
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
                add(list, (Subroutine){(AbilityId)id, .gained = gift->lingering});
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
            add(list, (Subroutine){copied[i].ability});
    }
}

static void add_printed(List *list) {
    const Definition *definition = definition_of(list->table, list->ice);
    int left =
        definition->subroutine_count - card_static(list->table, STATIC_LOST_SUBROUTINES, list->ice);
    FOR_EACH_ABILITY (id, definition) {
        const Ability *ability = &list->table->pool->abilities[id];
        if (ability->kind == ABILITY_SUBROUTINE && !(ability->flags & ABILITY_NESTED) && left-- > 0)
            add(list, (Subroutine){(AbilityId)id, .printed = true});
    }
}

static void add_grafted(List *list) {
    const Game *game = list->table->game;
    for (int i = 0; i < game->lingering_count; i++) {
        const Instance *graft = &game->lingering[i].instance;
        if (ability_of(list->table, graft)->kind != ABILITY_SUBROUTINE ||
            graft->captured[GRAFT_UNPLACED] || !same_object(graft->source, object_of(list->ice)))
            continue;
        for (int copies = game->lingering[i].amount; copies > 0 && !game->fault; copies--)
            insert(list, (int)graft->captured[GRAFT_PLACE],
                   (Subroutine){graft->ability, .gained = (uint8_t)(i + 1)});
    }
}

// 9.8.2a. An effect doubles only those that the ice had when it was made.
static void double_each(List *list, const Share *doubler) {
    for (int i = 0; i < list->count && !list->table->game->fault; i++) {
        Subroutine copy = {list->items[i].ability, .gained = doubler->lingering};
        if (!doubler->lingering || list->items[i].gained <= doubler->lingering)
            insert(list, ++i, copy);
    }
}

static void add_doubled(List *list) {
    Occurrence about = about_card(STATIC_DOUBLED_SUBROUTINES, CORP, list->ice);
    Share doublers[MAX_LISTENERS];
    for (int i = 0, count = find_shares(list->table, &about, doublers); i < count; i++)
        for (int times = doublers[i].amount; times > 0 && list->count && !list->table->game->fault;
             times--)
            double_each(list, &doublers[i]);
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
    add_grafted(&found);
    add_doubled(&found);
    return found.count;
}
