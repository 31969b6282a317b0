// Abilities that a card has only through another: those that it gains, and those that it copies
// (9.1.9).
#include "engine/characteristics/characteristics.h"

// Where a card is in sight, for another to copy.
enum { ZONES_OF_MODELS = ZONES_WITH_COUNTERS | ZONES_DISCARDS | BIT(ZONE_REMOVED) };

typedef struct {
    Table *table;
    AbilityKind kind;
    Hooks hooks;
    Object subject;
    Listener *found;
    int count;
} Search;

static bool copies_part(Table *table, const Listener *copier, const Card *model, Part part) {
    Occurrence about = about_card(STATIC_COPIES, model->owner, model);
    about.detail = (uint8_t)part;
    return model->flags & CARD_FACEUP && zone_in(model->zone, ZONES_OF_MODELS) &&
           model->id != object_id(copier->instance.source) && share_of(table, copier, &about) > 0;
}

bool copies_from(Table *table, const Card *card, const Card *model, Part part, Share *how) {
    if (!(model->flags & CARD_FACEUP))
        return false;
    Listener copiers[MAX_LISTENERS];
    for (int i = find_listeners(table, ABILITY_STATIC, HOOK(STATIC_COPIES), NO_OBJECT, copiers);
         i-- > 0;) {
        if (!same_object(copiers[i].instance.source, object_of(card)) ||
            !(copies_part(table, &copiers[i], model, part) ||
              (part == PART_SUBROUTINES && copies_part(table, &copiers[i], model, PART_TEXT))))
            continue;
        if (how)
            *how = (Share){copiers[i].instance, 1};
        return true;
    }
    return false;
}

static bool would_hear(const Search *search, const Ability *ability, const Card *card) {
    if (ability->kind != search->kind)
        return false;
    if (ability->hooks & search->hooks)
        return card_is_active(card) || card->flags & CARD_CONVERTED;
    return ability->own_hooks & search->hooks && same_object(search->subject, object_of(card)) &&
           (card_is_active(card) || works_while_inactive(search->kind, search->hooks));
}

static void lend(Search *search, int ability, const Card *card) {
    if (card_static(search->table, STATIC_NO_GAINS, card) > 0 ||
        has_lost_abilities(search->table, object_of(card)))
        return;
    if (search->count == MAX_LISTENERS)
        fault(search->table, FAULT_LISTENERS);
    else
        search->found[search->count++] =
            (Listener){{object_of(card), .ability = (AbilityId)ability}};
}

static void lend_gift(Search *search, const Listener *giver, int id) {
    Table *table = search->table;
    for (ZoneSet zones = ZONES_HOSTING; zones; zones &= zones - 1) {
        FOR_EACH_CARD (card, table->game, __builtin_ctz(zones)) {
            Occurrence about = about_card(STATIC_GAINS, card->owner, card);
            if (!would_hear(search, &table->pool->abilities[id], card))
                continue;
            for (int copies = share_of(table, giver, &about); copies > 0 && !table->game->fault;
                 copies--)
                lend(search, id, card);
        }
    }
}

static void lend_gifts(Search *search, const Listener *giver) {
    const IwPool *pool = search->table->pool;
    FOR_EACH_ABILITY (id, &pool->definitions[ability_of(search->table, &giver->instance)->card]) {
        const Ability *gift = &pool->abilities[id];
        if (gift->flags & ABILITY_GRANTED && gift->giver == giver->instance.ability &&
            gift->kind == search->kind && (gift->hooks | gift->own_hooks) & search->hooks)
            lend_gift(search, giver, id);
    }
}

static void lend_copies(Search *search, const Listener *copier, const Card *card,
                        const Card *model) {
    Table *table = search->table;
    FOR_EACH_ABILITY (id, definition_of(table, model)) {
        const Ability *ability = &table->pool->abilities[id];
        if (ability->flags & (ABILITY_NESTED | ABILITY_CONVERTED) ||
            !would_hear(search, ability, card) ||
            (ability->zones && !zone_in(model->zone, ability->zones)))
            continue;
        if (copies_part(table, copier, model, PART_TEXT) ||
            (ability->flags & ABILITY_HAS_COST &&
             copies_part(table, copier, model, PART_PAID_ABILITIES)))
            lend(search, id, card);
    }
}

int add_lent_listeners(Table *table, AbilityKind kind, Hooks hooks, Object subject,
                       Listener listeners[MAX_LISTENERS], int count) {
    Search search = {table, kind, hooks, subject, listeners, count};
    Listener lenders[MAX_LISTENERS];
    int lender_count =
        find_listeners(table, ABILITY_STATIC, HOOK(STATIC_LENDS), NO_OBJECT, lenders);
    for (const Listener *lender = lenders; lender < lenders + lender_count; lender++) {
        const Card *card = object_live(table->game, lender->instance.source);
        if (!(ability_of(table, &lender->instance)->hooks & HOOK(STATIC_COPIES)))
            lend_gifts(&search, lender);
        else
            for (ZoneSet zones = card ? ZONES_OF_MODELS : 0; zones; zones &= zones - 1)
                FOR_EACH_CARD (model, table->game, __builtin_ctz(zones))
                    lend_copies(&search, lender, card, model);
    }
    return search.count;
}
