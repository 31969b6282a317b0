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
    const Listener *lenders;
    int lender_count;
} Search;

// A lingering effect goes on copying the card that it was made for, once that has left (9.10.1).
static Object as_known_to(const Listener *copier, const Card *model) {
    for (int i = 0; copier->lingering && i < MAX_CAPTURED; i++) {
        Object known = as_object(copier->instance.captured[i]);
        if (object_id(known) == model->id && known.bits & OBJECT_FACEUP)
            return known;
    }
    return object_of(model);
}

static Occurrence about_model(Object model, Part part) {
    return (Occurrence){object_frozen(model), .event = STATIC_COPIES,
                        .server = object_server(model), .detail = (uint8_t)part};
}

// Subroutines that an effect has copied are lingering abilities of their own.
static bool copies_part(Table *table, const Listener *copier, const Card *model, Part part) {
    Occurrence about = about_model(as_known_to(copier, model), part);
    return model->flags & CARD_FACEUP && zone_in(model->zone, ZONES_OF_MODELS) &&
           !(copier->lingering && part == PART_SUBROUTINES) &&
           model->id != object_id(copier->instance.source) && share_of(table, copier, &about) > 0;
}

bool would_copy_subroutines(Table *table, const Instance *copier, const Card *model) {
    Occurrence about = about_model(object_of(model), PART_SUBROUTINES);
    return model->flags & (CARD_FACEUP | CARD_REVEALED) && model->id != object_id(copier->source) &&
           evaluate_guard(table, copier, &about);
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
        (heard(search->table, ABILITY_STATIC, HOOK(STATIC_BLANK), NULL) &&
         is_blank(search->table, object_of(card), false)))
        return;
    if (search->count == MAX_LISTENERS)
        fault(search->table, FAULT_LISTENERS);
    else
        search->found[search->count++] =
            (Listener){{object_of(card), .ability = (AbilityId)ability}};
}

static bool is_copier(const Search *search, const Listener *lender) {
    return ability_of(search->table, &lender->instance)->hooks & HOOK(STATIC_COPIES);
}

static void lend_if_copied(Search *search, const Listener *copier, int id, const Card *model) {
    Table *table = search->table;
    const Ability *ability = &table->pool->abilities[id];
    const Card *card = object_live(table->game, copier->instance.source);
    if (card && would_hear(search, ability, card) &&
        (copies_part(table, copier, model, PART_TEXT) ||
         (ability->flags & ABILITY_HAS_COST &&
          copies_part(table, copier, model, PART_PAID_ABILITIES))))
        lend(search, id, card);
}

// What a card has gained is copied along with the rest (9.12.1d).
static void lend_to_copiers(Search *search, int id, const Card *model) {
    for (const Listener *lender = search->lenders; lender < search->lenders + search->lender_count;
         lender++)
        if (is_copier(search, lender))
            lend_if_copied(search, lender, id, model);
}

static void lend_gift(Search *search, const Listener *giver, int id) {
    Table *table = search->table;
    for (ZoneSet zones = ZONES_HOSTING; zones; zones &= zones - 1) {
        FOR_EACH_CARD (card, table->game, __builtin_ctz(zones)) {
            Occurrence about = about_card(STATIC_GAINS, card->owner, card);
            if (!would_hear(search, &table->pool->abilities[id], card))
                continue;
            for (int copies = share_of(table, giver, &about); copies > 0 && !table->game->fault;
                 copies--) {
                lend(search, id, card);
                lend_to_copiers(search, id, card);
            }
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

static inline bool has_any_to_lend(const Search *search, const Card *model) {
    const Definition *printed = definition_of(search->table, model);
    return (printed->hooks[search->kind] | printed->own_hooks[search->kind]) & search->hooks;
}

static void lend_copies(Search *search, const Listener *copier, const Card *model) {
    FOR_EACH_ABILITY (id, definition_of(search->table, model)) {
        const Ability *ability = &search->table->pool->abilities[id];
        if (!(ability->flags & (ABILITY_NESTED | ABILITY_CONVERTED)) &&
            (!ability->zones || zone_in(model->zone, ability->zones)))
            lend_if_copied(search, copier, id, model);
    }
}

int add_lent_listeners(Table *table, AbilityKind kind, Hooks hooks, Object subject,
                       Listener listeners[MAX_LISTENERS], int count) {
    Listener lenders[MAX_LISTENERS];
    Search search = {
        table,     kind,
        hooks,     subject,
        listeners, count,
        lenders,   find_listeners(table, ABILITY_STATIC, HOOK(STATIC_LENDS), NO_OBJECT, lenders)};
    for (const Listener *lender = lenders; lender < lenders + search.lender_count; lender++) {
        if (!is_copier(&search, lender))
            lend_gifts(&search, lender);
        else
            for (ZoneSet zones = ZONES_OF_MODELS; zones; zones &= zones - 1)
                FOR_EACH_CARD (model, table->game, __builtin_ctz(zones))
                    if (has_any_to_lend(&search, model))
                        lend_copies(&search, lender, model);
    }
    return search.count;
}
