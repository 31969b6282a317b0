// Paid ability windows (9.2.7).
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/runs/runs.h"
#include "engine/procedures/windows/windows.h"

enum { OFFER, ANSWER };

static Hooks idle_hooks(const Game *game, Side side) {
    return lists_idle_choices(game) || game->heard[ABILITY_STATIC] & HOOK(STATIC_PROLONG)
               ? paid_hook(side, TIMING_IDLE)
               : 0;
}

bool iw_shows_paid_ability(IwTable *table, Side side) {
    Listener listeners[MAX_LISTENERS];
    int count =
        find_listeners(table, ABILITY_PAID, window_hooks(table->game, side), NO_OBJECT, listeners);
    for (int i = 0; i < count; i++)
        if (table->game->cards[object_id(listeners[i].instance.source)].flags & CARD_FACEUP)
            return true;
    return false;
}

static inline void offer_rez_or_score(Table *table, const Card *card, unsigned options) {
    if (card->type == AGENDA) {
        if (options & MAY_SCORE && can_score(table, card))
            offer_card(table, IW_SCORE, card);
    } else if (!(card->flags & CARD_FACEUP) && can_rez(table, card, USUAL_TERMS)) {
        offer_card(table, IW_REZ, card);
    }
}

static inline bool can_rez_ice_early(const Game *game) {
    return game->heard[ABILITY_STATIC] & HOOK(STATIC_REZ_ANY_TIME) || game->rezzes_ice_early;
}

static void offer_rez_and_score(Table *table, unsigned options) {
    Game *game = table->game;
    FOR_EACH_CARD (card, game, ZONE_ROOT)
        offer_rez_or_score(table, card, options);
    FOR_EACH_CARD (card, game, ZONE_GUEST)
        if (card->type != ICE)
            offer_rez_or_score(table, card, options);
    const Card *approached = options & MAY_REZ_ICE ? approached_ice(game) : NULL;
    if (approached)
        offer_rez_or_score(table, approached, options);
    if (can_rez_ice_early(game))
        FOR_EACH_CARD (ice, game, ZONE_ICE)
            if (ice != approached && card_static(table, STATIC_REZ_ANY_TIME, ice) > 0)
                offer_rez_or_score(table, ice, options);
}

// Whether some unrezzed ice could be rezzed now, for all that the Runner knows.
static bool might_rez_ice_early(Table *table) {
    FOR_EACH_CARD (ice, table->game, ZONE_ICE) {
        Occurrence about = about_card(STATIC_REZ_ANY_TIME, CORP, ice);
        if (!(ice->flags & CARD_FACEUP) && (card_static(table, STATIC_REZ_ANY_TIME, ice) > 0 ||
                                            could_be_lurking(table, ABILITY_STATIC, ice, &about)))
            return true;
    }
    return false;
}

// As far as the opponent can tell, who knows neither facedown cards nor what they would cost.
static bool might_have_option(Table *table, Side side, unsigned options) {
    Game *game = table->game;
    Listener listeners[MAX_LISTENERS];
    Hooks hooks = window_hooks(game, side);
    if (game->options.drafts && side == game->active) // A draft's text could be due at any time.
        return true;
    if (must_allow_for(table, table->pool->concealed_windows, hooks, true) ||
        find_listeners(table, ABILITY_PAID, hooks | idle_hooks(game, side), NO_OBJECT, listeners))
        return true;
    if (side != CORP || !options)
        return false;
    FOR_EACH_CARD (card, game, ZONE_ROOT)
        if (!(card->flags & CARD_FACEUP))
            return true;
    const Card *ice = options & MAY_REZ_ICE ? approached_ice(game) : NULL;
    return (ice && !(ice->flags & CARD_FACEUP)) || game->piles[ZONE_GUEST].size ||
           might_rez_ice_early(table);
}

// Returns whether the player is to be asked.
static inline bool offer_options(Table *table, Side side, unsigned options) {
    Game *game = table->game;
    if (side == CORP && options)
        offer_rez_and_score(table, options);
    if (game->heard[ABILITY_PAID] || table->tracer)
        offer_paid_abilities(table, window_hooks(game, side) | idle_hooks(game, side));
    if (game->decision.count > 0 || game->options.stops == IW_STOP_AT_CHOICES)
        return game->decision.count > 0;
    return game->options.stops == IW_STOP_ALWAYS || might_have_option(table, side, options);
}

static void give_priority(Table *table, Frame *frame) {
    frame->step = ANSWER;
    offer_plain(table, IW_PASS);
    ask(table, frame->side, IW_DECIDE_PAID_WINDOW);
}

// Whether a window is at most for rezzing and scoring: nobody has an ability for it, or need seem
// to.
static inline bool is_without_abilities(const Table *table) {
    const Game *game = table->game;
    const Hooks actions = paid_hook(CORP, TIMING_ACTION) | paid_hook(RUNNER, TIMING_ACTION);
    Hooks paid = game->heard[ABILITY_PAID] & ~actions;
    return game->options.stops == IW_STOP_AT_CHOICES && !table->tracer &&
           (!paid || (!(paid & (window_hooks(game, CORP) | window_hooks(game, RUNNER))) &&
                      !(game->heard[ABILITY_STATIC] & HOOK(STATIC_PROLONG))));
}

// The first player who is to be asked in a new window, or NOBODY.
__attribute__((noinline)) static Side offer_first_options(Table *table, unsigned options) {
    Side active = table->game->active;
    return offer_options(table, active, options)             ? active
           : offer_options(table, opponent(active), options) ? opponent(active)
                                                             : NOBODY;
}

static inline Side offer_without_abilities(Table *table, unsigned options) {
    const Game *game = table->game;
    if (options && (game->piles[ZONE_ROOT].size || game->piles[ZONE_GUEST].size ||
                    options & MAY_REZ_ICE || can_rez_ice_early(game)))
        offer_rez_and_score(table, options);
    return game->decision.count ? CORP : NOBODY;
}

static void begin_with_priority(Table *table, Side side, unsigned options) {
    Frame *frame = push_frame(table, FRAME_PAID_WINDOW, side);
    frame->paid.options = (uint8_t)options;
    frame->paid.may_close = side != table->game->active;
    give_priority(table, frame);
}

// Most windows offer nothing, so the first round of priority is tried before a frame is made.
void open_paid_window(Table *table, unsigned options) {
    if (checkpoint_is_due(table)) {
        push_frame(table, FRAME_PAID_WINDOW, table->game->active)->paid.options = (uint8_t)options;
        return;
    }
    Side side = is_without_abilities(table) ? offer_without_abilities(table, options)
                                            : offer_first_options(table, options);
    if (side == NOBODY)
        period_begin(table->game, JUST_NOW);
    else
        begin_with_priority(table, side, options);
}

void rewind_paid_window(Frame *frame) {
    frame->step = OFFER;
    frame->paid.may_close = false;
}

static void pass_priority(Table *table, Frame *frame) {
    if (frame->paid.may_close) {
        period_begin(table->game, JUST_NOW);
        pop_frame(table);
    }
    frame->side = (uint8_t)opponent(frame->side);
    frame->paid.may_close = true;
}

static void take_option(Table *table, Frame *frame) {
    Game *game = table->game;
    frame->paid.may_close = false;
    if (game->answer.kind == IW_USE) {
        use_paid_ability(table, game->answer, 0);
    } else if (game->answer.kind == IW_REZ) {
        begin_rez(table, answered_card(game), USUAL_TERMS);
    } else {
        Occurrence score = claiming(CORP, answered_card(game));
        score.marks |= WILLED;
        propose(table, score);
    }
}

void paid_window_step(Table *table, Frame *frame) {
    Game *game = table->game;
    if (frame->step == ANSWER) {
        frame->step = OFFER;
        if (passed(game))
            pass_priority(table, frame);
        else
            take_option(table, frame);
    } else if (checkpoint_is_due(table)) {
        begin_checkpoint(table); // 9.2.4e
    } else if (run_was_ended(game) || (game->encounter_count && current_encounter(game)->aborted)) {
        pop_frame(table); // 6.8.2a, 6.5.8a
    } else if (offer_options(table, frame->side, frame->paid.options)) {
        give_priority(table, frame);
    } else {
        pass_priority(table, frame);
    }
}
