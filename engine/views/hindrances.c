// Why a player cannot do something with a card now.
//
// Each question is put to the rules again, with a tracer that notes what stood in the way. Only the
// deciding side is told more than the timing, so this says no more than the list of choices does.
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/runs/runs.h"
#include "engine/procedures/windows/windows.h"
#include "engine/views/json.h"

typedef struct {
    Table table; // With the tracer.
    Side side;
    const Card *card;
    Text why;

    AbilityId judged;
    const Word *last_word; // That the guard of the judged ability consulted.
    bool at_cost;
    const Ability *ban;
    CardId banning_card;
} Inquiry;

static const char *const TIMINGS[TIMING_COUNT] = {
    [TIMING_ACTION] = "It is an action: take it in your own turn, when nothing else is under way.",
    [TIMING_ANY_WINDOW] = "It can be used when you next have priority.",
    [TIMING_RUN] = "It can be used only during a run, when you have priority.",
    [TIMING_ENCOUNTER] = "It can be used only during an encounter, when you have priority.",
    [TIMING_ACCESS] = "It can be used only while you access a card.",
    [TIMING_IDLE] = "It can be used when you next have priority.",
};

// ---- What the tracer notes

static void note_step(void *context, const IwTable *table, AbilityId ability, uint32_t from,
                      uint32_t to) {
    Inquiry *inquiry = context;
    const Instruction *done = &table->pool->code[from];
    (void)to;
    if (ability != inquiry->judged || (done->opcode != OP_QUERY && done->opcode != OP_POSSIBLE))
        return;
    inquiry->last_word = word_at(done->opcode == OP_QUERY ? QUERIES : EFFECTS, done->operand);
    inquiry->at_cost = done->opcode == OP_POSSIBLE && done->manner & IN_FULL;
}

static void note_verdict(void *context, const IwTable *table, AbilityId ability, CardId card,
                         IwVerdict verdict) {
    Inquiry *inquiry = context;
    if (verdict != IW_APPLIES || table->pool->abilities[ability].kind != ABILITY_PROHIBITION)
        return;
    inquiry->ban = &table->pool->abilities[ability];
    inquiry->banning_card = card;
}

static bool blame_ban(Inquiry *inquiry) {
    const IwPool *pool = inquiry->table.pool;
    if (!inquiry->ban)
        return false;
    if (inquiry->banning_card == inquiry->card->id)
        text_add(&inquiry->why, "A condition in its own text is not met.");
    else if (iw_side_knows_card(inquiry->table.game, inquiry->side, inquiry->banning_card))
        text_format(&inquiry->why, "%s: %s", pool_title(pool, inquiry->ban->card),
                    pool_string(pool, inquiry->ban->text));
    else
        text_add(&inquiry->why, "Another card forbids it.");
    return true;
}

// ---- The moment

// A window comes just before every action, so whatever it allows counts as open then too.
static Hooks open_hooks(const Game *game, Side side) {
    Hooks window = window_hooks(game, side) | paid_hook(side, TIMING_IDLE);
    switch (game->decision.side == side ? game->decision.kind : IW_DECIDE_NOTHING) {
    case IW_DECIDE_ACTION: return window | paid_hook(side, TIMING_ACTION);
    case IW_DECIDE_PAID_WINDOW: return window;
    case IW_DECIDE_MID_ACCESS: return paid_hook(side, TIMING_ACCESS);
    default: return 0;
    }
}

static bool is_open(const Inquiry *inquiry, Timing timing) {
    return open_hooks(inquiry->table.game, inquiry->side) & paid_hook(inquiry->side, timing);
}

// ---- Playing, installing, rezzing and scoring

static void blame_price(Inquiry *inquiry, Event purpose, IwCost price, const char *otherwise) {
    Bill bill = {about_card(purpose, inquiry->side, inquiry->card), (int16_t)price.credits};
    int credits = spendable_credits(&inquiry->table, &bill);
    if (price.credits > credits)
        text_format(&inquiry->why, "It costs %d, and you can pay %d.", price.credits, credits);
    else if (price.clicks > inquiry->table.game->players[inquiry->side].clicks)
        text_format(&inquiry->why, "It takes %d clicks.", price.clicks);
    else if (!blame_ban(inquiry))
        text_add(&inquiry->why, otherwise);
}

static void ask_about_playing(Inquiry *inquiry) {
    IwCost price = play_price(&inquiry->table, inquiry->card);
    price.clicks++;
    if (!can_play(&inquiry->table, inquiry->card, USUAL_TERMS))
        blame_price(inquiry, EVENT_PLAY, price, "You cannot pay its additional cost.");
}

static void ask_about_installing(Inquiry *inquiry) {
    IwCost price = {install_price(&inquiry->table, inquiry->card, USUAL_TERMS, NO_SERVER)};
    bool needs_host = definition_of(&inquiry->table, inquiry->card)->own_hooks[ABILITY_STATIC] &
                      HOOK(STATIC_INSTALL_ON);
    if (!can_install_by_action(&inquiry->table, inquiry->card))
        blame_price(inquiry, EVENT_INSTALL, price,
                    needs_host ? "There is no card that it can be installed on."
                               : "There is no room for it, or you cannot pay an additional cost.");
}

static const char *ask_about_hand(Inquiry *inquiry) {
    bool played = PLAYABLE & BIT(inquiry->card->type);
    if (!is_open(inquiry, TIMING_ACTION))
        text_add(&inquiry->why, TIMINGS[TIMING_ACTION]);
    else
        (played ? ask_about_playing : ask_about_installing)(inquiry);
    return played ? "Play it" : "Install it";
}

static const char *ask_about_rezzing(Inquiry *inquiry) {
    Table *table = &inquiry->table;
    const Card *card = inquiry->card;
    if (card->type == ICE && card != approached_ice(table->game) &&
        card_static(table, STATIC_REZ_ANY_TIME, card) <= 0)
        text_add(&inquiry->why, "Ice is rezzed as the Runner approaches it.");
    else if (!is_open(inquiry, TIMING_ANY_WINDOW) || table->game->encounter_count)
        text_add(&inquiry->why, "It can be rezzed when you have priority, outside an encounter.");
    else if (!can_rez(table, card, USUAL_TERMS))
        blame_price(inquiry, EVENT_REZ, rez_price(table, card),
                    "You cannot pay its additional cost.");
    return "Rez it";
}

static const char *ask_about_scoring(Inquiry *inquiry) {
    Table *table = &inquiry->table;
    int needed = advancement_requirement(table, inquiry->card);
    int placed = counters_of(table, inquiry->card, COUNTER_ADVANCEMENT);
    if (placed < needed)
        text_format(&inquiry->why, "It has %d of the %d advancement counters that it needs.",
                    placed, needed);
    else if (table->game->active != CORP || !is_open(inquiry, TIMING_ANY_WINDOW))
        text_add(&inquiry->why, "An agenda is scored in your own turn, between actions.");
    else if (!can_score(table, inquiry->card) && !blame_ban(inquiry))
        text_add(&inquiry->why, "You cannot pay the additional cost of scoring it.");
    return "Score it";
}

// ---- Paid abilities

static void describe_opposition(Inquiry *inquiry, const Card *ice) {
    Table *table = &inquiry->table;
    const char *separator = " (";
    text_format(&inquiry->why, " %s has strength %d", pool_title(table->pool, ice->definition),
                card_strength(table, ice));
    for (int subtype = 0; subtype < table->pool->subtype_count; subtype++) {
        if (!card_has_subtype(table, ice, subtype))
            continue;
        text_format(&inquiry->why, "%s%s", separator,
                    pool_kind_name(table->pool, kind_of(KIND_SUBTYPE, subtype)));
        separator = ", ";
    }
    text_add(&inquiry->why, *separator == ',' ? ")" : "");
    if (inquiry->card != ice &&
        definition_of(table, inquiry->card)->stats[STAT_STRENGTH] != NO_STAT)
        text_format(&inquiry->why, ", and this card has %d", card_strength(table, inquiry->card));
    text_add(&inquiry->why, ".");
}

static void blame_word(Inquiry *inquiry) {
    const Card *ice = encountered_ice(inquiry->table.game);
    text_add(&inquiry->why, inquiry->last_word->unmet);
    if (ice && !inquiry->at_cost)
        describe_opposition(inquiry, ice);
}

static void blame_guard(Inquiry *inquiry) {
    if (inquiry->last_word && inquiry->last_word->unmet)
        blame_word(inquiry);
    else if (!blame_ban(inquiry))
        text_add(&inquiry->why, inquiry->at_cost ? "You cannot pay its cost."
                                                 : "A condition in its text is not met.");
}

static void ask_about_use(Inquiry *inquiry, const Instance *instance) {
    Table *table = &inquiry->table;
    Value verdict = best_verdict(table, instance, &(Occurrence){0});
    if (verdict == UNUSABLE)
        blame_guard(inquiry);
    else if (!may_use(table, instance) && !blame_ban(inquiry))
        text_add(&inquiry->why, "You cannot pay what another card adds to its cost.");
    else if (verdict == IDLE && !inquiry->why.length && !blame_ban(inquiry))
        text_add(&inquiry->why, "It would do nothing now.");
}

static void ask_about_ability(Inquiry *inquiry, const Instance *instance) {
    const Ability *ability = ability_of(&inquiry->table, instance);
    inquiry->judged = instance->ability;
    if (!ability_is_active(&inquiry->table, ability, inquiry->card))
        text_add(&inquiry->why, "This card has lost its abilities.");
    else if (used_up(&inquiry->table, instance))
        text_add(&inquiry->why, "It has been used already, and works only once.");
    else if (ability->kind != ABILITY_PAID)
        text_add(&inquiry->why, "It is an interrupt: you will be asked when it applies.");
    else if (!(ability->hooks & open_hooks(inquiry->table.game, inquiry->side)))
        text_add(&inquiry->why, TIMINGS[first_hook(ability->hooks) % TIMING_COUNT]);
    else
        ask_about_use(inquiry, instance);
}

static bool is_for_using(const Inquiry *inquiry, const Ability *ability) {
    return (ability->kind == ABILITY_PAID || ability->flags & ABILITY_HAS_COST) &&
           !(ability->flags & (ABILITY_NESTED | ABILITY_GRANTED)) &&
           ability->controller == inquiry->side && works_where_it_is(ability, inquiry->card);
}

// ---- All of a card's

static void conclude(Inquiry *inquiry, const char *what, cJSON *hindrances) {
    if (inquiry->why.length) {
        cJSON *json = json_append_object(hindrances);
        cJSON_AddStringToObject(json, "what", what);
        json_add_text(json, "why", &inquiry->why);
    }
    *inquiry = (Inquiry){inquiry->table, inquiry->side, inquiry->card};
}

static void inquire(Inquiry *inquiry, cJSON *hindrances) {
    const IwPool *pool = inquiry->table.pool;
    const Card *card = inquiry->card;
    if (card->zone == hand_of(inquiry->side))
        conclude(inquiry, ask_about_hand(inquiry), hindrances);
    else if (inquiry->side == CORP && card->owner == CORP &&
             zone_in(card->zone, ZONES_IN_SERVERS) &&
             (card->type == AGENDA || !(card->flags & CARD_FACEUP)))
        conclude(inquiry, (card->type == AGENDA ? ask_about_scoring : ask_about_rezzing)(inquiry),
                 hindrances);
    FOR_EACH_ABILITY (id, definition_of(&inquiry->table, card)) {
        if (!is_for_using(inquiry, &pool->abilities[id]))
            continue;
        ask_about_ability(inquiry, &(Instance){object_of(card), .ability = (AbilityId)id});
        conclude(inquiry, pool_string(pool, pool->abilities[id].text), hindrances);
    }
}

cJSON *iw_card_hindrances(const IwTable *table, Side side, const char *handle) {
    Inquiry inquiry = {{table->game, table->pool}, side};
    IwTracer tracer = {&inquiry, .verdict = note_verdict, .stepped = note_step};
    cJSON *hindrances = cJSON_CreateArray();
    CardId card = card_with_handle(&(Onlooker){&inquiry.table, table->game, side}, handle);
    if (!card || !iw_side_knows_card(table->game, side, card))
        return hindrances;
    table->game->budget = STEP_BUDGET; // Looking is no play.
    inquiry.table.tracer = &tracer;
    inquiry.card = &table->game->cards[card];
    inquire(&inquiry, hindrances);
    return hindrances;
}
