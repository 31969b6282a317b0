// Paid ability windows (9.2.7), and using paid abilities anywhere.
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/runs/runs.h"
#include "engine/procedures/windows/windows.h"

enum { OFFER, ANSWER };

static const Occurrence NOTHING;

// Copies in a hand or a discard pile have the same abilities to offer.
static bool has_twin_on_offer(const Game *game, const Instance *instance) {
    const Card *card = &game->cards[object_id(instance->source)];
    for (int i = zone_in(card->zone, ZONES_UNORDERED) ? game->decision.count : 0; i-- > 0;) {
        const IwChoice *listed = &game->decision.choices[i];
        if (listed->kind == IW_USE && listed->value == instance->ability &&
            cards_interchangeable(game, &game->cards[listed->card], card))
            return true;
    }
    return false;
}

void offer_use(Table *table, const Instance *instance, const Occurrence *imminent) {
    const Ability *ability = ability_of(table, instance);
    bool usable = !used_up(table, instance) && evaluate_guard(table, instance, imminent);
    TRACE(table, verdict, instance, usable ? IW_USABLE : IW_UNMET);
    if (usable && !has_twin_on_offer(table->game, instance))
        offer(table,
              (IwChoice){IW_USE, object_id(instance->source), instance->ability, ability->text});
}

void offer_uses(Table *table, uint64_t hooks) {
    Listener listeners[MAX_LISTENERS];
    int count = find_listeners(table, ABILITY_PAID, hooks, NO_OBJECT, listeners);
    for (int i = 0; i < count; i++)
        offer_use(table, &listeners[i].instance, &NOTHING);
}

void use_paid_ability(Table *table, IwChoice choice, const Occurrence *imminent) {
    const Card *card = &table->game->cards[choice.card];
    Instance instance = {.source = object_of(card), .ability = choice.value};
    LOG(table, USE, .side = ability_of(table, &instance)->controller,
        .card = mention(table->game, card), .text = choice.text, .discreet = true);
    if (ability_of(table, &instance)->flags & ABILITY_HAS_X)
        push_frame(table, FRAME_ANNOUNCE_X, ability_of(table, &instance)->controller)
            ->action.choice = choice;
    else
        begin_ability(table, &instance, imminent ? imminent : &NOTHING);
}

// X reaches the ability as the amount of its occurrence.
void announce_x_step(Table *table, Frame *frame) {
    Game *game = table->game;
    Instance instance = {object_of(&game->cards[frame->action.choice.card]),
                         .ability = frame->action.choice.value};
    if (frame->step++ == OFFER) {
        int most = 0;
        while (most < IW_MAX_CHOICES &&
               evaluate_guard(table, &instance, &(Occurrence){.amount = (int16_t)(most + 1)}))
            most++;
        offer_numbers(table, 0, most);
        game->decision.prompt = frame->action.choice.text;
        ask(table, frame->side, IW_DECIDE_NUMBER);
        return;
    }
    LOG(table, ANNOUNCE_X, .side = frame->side, .amount = game->answer.value);
    pop_frame(table);
    begin_ability(table, &instance, &(Occurrence){.amount = (int16_t)game->answer.value});
}

static uint64_t window_hooks(const Game *game, Side side) {
    uint64_t hooks = paid_hook(side, TIMING_ANY_WINDOW);
    if (game->run.phase != IW_NO_RUN)
        hooks |= paid_hook(side, TIMING_RUN);
    if (game->encounter_count)
        hooks |= paid_hook(side, TIMING_ENCOUNTER);
    return hooks;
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

static void offer_rez_and_score(Table *table, unsigned options) {
    Game *game = table->game;
    FOR_EACH_CARD (card, game, ZONE_ROOT) {
        if (card->type == AGENDA) {
            if (options & MAY_SCORE && can_score(table, card))
                offer_card(table, IW_SCORE, card);
        } else if (!(card->flags & CARD_FACEUP) && can_rez(table, card, USUAL_TERMS)) {
            offer_card(table, IW_REZ, card);
        }
    }
    const Card *ice = options & MAY_REZ_ICE ? approached_ice(game) : NULL;
    if (ice && can_rez(table, ice, USUAL_TERMS))
        offer_card(table, IW_REZ, ice);
}

// As far as the opponent can tell, who knows neither facedown cards nor what they would cost.
static bool might_have_option(Table *table, Side side, unsigned options) {
    Game *game = table->game;
    Listener listeners[MAX_LISTENERS];
    uint64_t hooks = window_hooks(game, side);
    if (must_allow_for(table, table->pool->concealed_windows, hooks) ||
        find_listeners(table, ABILITY_PAID, hooks, NO_OBJECT, listeners))
        return true;
    if (side != CORP || !options)
        return false;
    FOR_EACH_CARD (card, game, ZONE_ROOT)
        if (!(card->flags & CARD_FACEUP))
            return true;
    const Card *ice = options & MAY_REZ_ICE ? approached_ice(game) : NULL;
    return ice && !(ice->flags & CARD_FACEUP);
}

// Returns whether the player is to be asked.
static inline bool offer_options(Table *table, Side side, unsigned options) {
    Game *game = table->game;
    if (side == CORP && options)
        offer_rez_and_score(table, options);
    offer_paid_abilities(table, window_hooks(game, side));
    if (game->decision.count > 0 || game->options.stops == IW_STOP_AT_CHOICES)
        return game->decision.count > 0;
    return game->options.stops == IW_STOP_ALWAYS || might_have_option(table, side, options);
}

static void give_priority(Table *table, Frame *frame) {
    frame->step = ANSWER;
    offer_plain(table, IW_PASS);
    ask(table, frame->side, IW_DECIDE_PAID_WINDOW);
}

// Most windows offer nothing, so the first round of priority is tried before a frame is made.
void open_paid_window(Table *table, unsigned options) {
    Side active = table->game->active;
    if (checkpoint_is_due(table)) {
        push_frame(table, FRAME_PAID_WINDOW, active)->paid.options = (uint8_t)options;
        return;
    }
    Side side = active;
    if (!offer_options(table, side, options)) {
        side = opponent(side);
        if (!offer_options(table, side, options))
            return;
    }
    Frame *frame = push_frame(table, FRAME_PAID_WINDOW, side);
    frame->paid.options = (uint8_t)options;
    frame->paid.may_close = side != active;
    give_priority(table, frame);
}

static void pass_priority(Table *table, Frame *frame) {
    if (frame->paid.may_close)
        pop_frame(table);
    frame->side = (uint8_t)opponent(frame->side);
    frame->paid.may_close = true;
}

static void take_option(Table *table, Frame *frame) {
    Game *game = table->game;
    frame->paid.may_close = false;
    if (game->answer.kind == IW_USE) {
        use_paid_ability(table, game->answer, NULL);
    } else if (game->answer.kind == IW_REZ) {
        begin_rez(table, answered_card(game), USUAL_TERMS);
    } else {
        begin_score(table, answered_card(game));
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
