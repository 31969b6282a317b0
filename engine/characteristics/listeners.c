// The one rule for who is listening (9.1.7, 9.1.8), and what static abilities add up to.
#include "engine/characteristics/characteristics.h"

typedef struct {
    Table *table;
    AbilityKind kind;
    Hooks hooks;
    Object subject;
    Listener *found;
    int count;
    bool bystander; // The subject is not what the event is about, but left play along with it.
} Search;

static inline void add_listener(Search *search, const Instance *instance, Lingering *lingering) {
    if (search->count == MAX_LISTENERS) {
        fault(search->table, FAULT_LISTENERS);
        return;
    }
    Listener *added = &search->found[search->count++];
    added->instance = *instance;
    added->lingering = lingering;
}

bool works_where_it_is(const Ability *ability, const Card *card) {
    if (!(ability->flags & ABILITY_CONVERTED) != !(card->flags & CARD_CONVERTED))
        return false;
    return ability->zones ? zone_in(card->zone, ability->zones) : card_is_active(card);
}

bool ability_is_active(Table *table, const Ability *ability, const Card *card) {
    return works_where_it_is(ability, card) && !has_lost_abilities(table, object_of(card));
}

bool works_while_inactive(AbilityKind kind, Hooks hook) {
    return word_at(kind == ABILITY_STATIC ? STATICS : EVENTS, first_hook(hook))->flags &
           WHILE_INACTIVE;
}

// An ability about its own card goes by where that card was at the time, even if the event itself
// has moved it (9.1.8g).
static bool hears_own_card(const Search *search, const Ability *ability, const Card *card) {
    Object was = search->subject;
    bool diverted = search->kind == ABILITY_TRIGGER && search->hooks == HOOK(EVENT_TRASH) &&
                    !zone_in(card->zone, ZONES_DISCARDS);
    if (search->hooks == HOOK(EVENT_ENCOUNTER_ENDS) && !same_object(was, object_of(card)))
        return false; // It left before the encounter ended, and not by its ending.
    if (ability->zones && diverted && zone_in(object_zone(was), ZONES_PILES))
        return false; // It works only where the card would have gone (9.1.8b).
    if (ability->zones)
        return zone_in(object_zone(was), ability->zones) &&
               (!(ability->flags & ABILITY_CONVERTED) || was.bits & OBJECT_CONVERTED);
    if (card->flags & CARD_CONVERTED || card->type == NO_TYPE ||
        (object_zone(was) == ZONE_RIG && !(was.bits & OBJECT_FACEUP)))
        return false;
    return active_in(object_zone(was), was.bits & OBJECT_FACEUP, card->type) ||
           works_while_inactive(search->kind, search->hooks);
}

// The hooks at which an ability can hear of its own card. One that has just stopped being active
// still hears that through any description that fits it (9.1.8g).
static Hooks own_hooks_of(const Search *search, const Ability *ability, const Card *card) {
    Object was = search->subject;
    bool just_left = was.bits & OBJECT_DEPARTED && search->kind == ABILITY_TRIGGER &&
                     !ability->zones && !card_is_active(card) &&
                     active_in(object_zone(was), was.bits & OBJECT_FACEUP, card->type);
    return (search->bystander ? 0 : ability->own_hooks) | (just_left ? ability->hooks : 0);
}

// Whether an ability that blanks is itself lost is for has_lost_abilities() to say.
static inline bool is_silenced(const Search *search, Object card) {
    bool blanking = search->kind == ABILITY_STATIC && search->hooks == HOOK(STATIC_BLANK);
    return !blanking && has_lost_abilities(search->table, card);
}

static bool is_printed_kind(const Search *search, const Ability *ability) {
    return ability->kind == search->kind && !(ability->flags & ABILITY_NESTED);
}

static void search_subject(Search *search, const Card *card) {
    if (is_silenced(search, search->subject))
        return;
    // "This server" is the one that the card has just left, if it has (4.6.6i).
    bool departed = object_zone(search->subject) != card->zone && card->zone != ZONE_PLAY;
    const Definition *definition = definition_of(search->table, card);
    FOR_EACH_ABILITY (id, definition) {
        const Ability *ability = &search->table->pool->abilities[id];
        if (is_printed_kind(search, ability) &&
            own_hooks_of(search, ability, card) & search->hooks &&
            hears_own_card(search, ability, card))
            add_listener(
                search,
                &(Instance){departed ? search->subject : object_of(card), .ability = (AbilityId)id},
                NULL);
    }
}

static inline void search_card(Search *search, const Card *card) {
    if (is_silenced(search, object_of(card)))
        return;
    const Definition *definition = definition_of(search->table, card);
    FOR_EACH_ABILITY (id, definition) {
        const Ability *ability = &search->table->pool->abilities[id];
        if (is_printed_kind(search, ability) && ability->hooks & search->hooks &&
            works_where_it_is(ability, card))
            add_listener(search, &(Instance){object_of(card), .ability = (AbilityId)id}, NULL);
    }
}

static void search_lingering(Search *search, Lingering *lingering) {
    const Ability *ability = ability_of(search->table, &lingering->instance);
    bool own = same_object(lingering->instance.source, search->subject);
    bool heard_on_card = ability->flags & ABILITY_PERSISTENT &&
                         search->subject.bits & OBJECT_DEPARTED &&
                         same_across_move(lingering->instance.source, search->subject);
    if (ability->kind == search->kind && lingering->duration != FOR_A_DELAYED_BREACH &&
        !heard_on_card && (ability->hooks | (own ? ability->own_hooks : 0)) & search->hooks)
        add_listener(search, &lingering->instance, lingering);
}

static Hooks hooks_of_setup(AbilityKind kind, Hooks hooks) {
    WordClass class = kind == ABILITY_STATIC ? STATICS : EVENTS;
    Hooks kept = 0;
    for (; hooks && kind != ABILITY_PAID; hooks &= hooks - 1)
        if (word_at(class, first_hook(hooks))->flags & OF_SETUP)
            kept |= HOOK(first_hook(hooks));
    return kept;
}

int find_listeners(Table *table, AbilityKind kind, Hooks hooks, Object subject,
                   Listener listeners[MAX_LISTENERS]) {
    Game *game = table->game;
    Search search = {table, kind, hooks, subject, listeners, 0};
    const Card *own = object_printed(game, subject);
    if (own && (definition_of(table, own)->own_hooks[kind] |
                (subject.bits & OBJECT_DEPARTED ? definition_of(table, own)->hooks[kind] : 0)) &
                   hooks)
        search_subject(&search, own);
    if (game->setting_up)
        hooks = search.hooks = hooks_of_setup(kind, hooks);
    if (!(game->heard[kind] & hooks))
        return search.count;
    const Definition *definitions = table->pool->definitions;
    for (const CardId *id = game->listeners, *end = id + game->listener_count; id < end; id++)
        if (definitions[game->cards[*id].definition].hooks[kind] & hooks)
            search_card(&search, &game->cards[*id]);
    for (int i = 0; i < game->lingering_count; i++)
        search_lingering(&search, &game->lingering[i]);
    // What decides who has which ability cannot itself be lent.
    const Hooks deciding =
        HOOK(STATIC_LENDS) | HOOK(STATIC_COPIES) | HOOK(STATIC_BLANK) | HOOK(STATIC_NO_GAINS);
    if (!(game->heard[ABILITY_STATIC] & HOOK(STATIC_LENDS)) ||
        (kind == ABILITY_STATIC && hooks & deciding))
        return search.count;
    return add_lent_listeners(table, kind, hooks, subject, listeners, search.count);
}

int find_departed_listeners(Table *table, Event event, Object departed,
                            Listener listeners[MAX_LISTENERS]) {
    Search search = {table, ABILITY_TRIGGER, HOOK(event), departed, listeners, .bystander = true};
    search_subject(&search, object_printed(table->game, departed));
    return search.count;
}

int share_of(Table *table, const Listener *listener, const Occurrence *about) {
    const Lingering *lingering = listener->lingering;
    int64_t share = clamp_amount(evaluate_guard(table, &listener->instance, about));
    if (share && lingering && lingering->duration == PROLONGED) {
        const Card *boosted = object_live(table->game, about->card);
        share *= boosted && card_static(table, STATIC_PROLONG, boosted) > 0;
    }
    TRACE(table, verdict, &listener->instance, share ? IW_APPLIES : IW_UNMET);
    if (share)
        watch_ability(table, listener->instance.ability);
    return clamp_amount(lingering ? share * lingering->amount : share);
}

int sum_shares(Table *table, const Occurrence *about) {
    Listener listeners[MAX_LISTENERS];
    int count = find_listeners(table, ABILITY_STATIC, HOOK(about->event), about->card, listeners);
    int64_t sum = 0;
    for (const Listener *listener = listeners; listener < listeners + count; listener++)
        sum += share_of(table, listener, about);
    return clamp_amount(sum);
}

int find_shares(Table *table, const Occurrence *about, Share shares[MAX_LISTENERS]) {
    Listener listeners[MAX_LISTENERS];
    int count = find_listeners(table, ABILITY_STATIC, HOOK(about->event), about->card, listeners);
    int found = 0;
    for (const Listener *listener = listeners; listener < listeners + count; listener++) {
        shares[found] = (Share){
            listener->instance, share_of(table, listener, about),
            listener->lingering ? (uint8_t)(listener->lingering - table->game->lingering + 1) : 0};
        found += shares[found].amount > 0;
    }
    return found;
}

int shares_from(Table *table, const Occurrence *about, const Object *source) {
    Share shares[MAX_LISTENERS];
    int sum = 0;
    for (int i = find_shares(table, about, shares); i-- > 0;)
        if (!source || same_object(shares[i].instance.source, *source))
            sum += shares[i].amount;
    return sum;
}

bool is_covered_by(Table *table, const Occurrence *about, const Card *source) {
    Share shares[MAX_LISTENERS];
    for (int i = find_shares(table, about, shares); i-- > 0;)
        if (same_object(shares[i].instance.source, object_of(source)))
            return true;
    return false;
}
