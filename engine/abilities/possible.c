// Whether an effect can be carried out. Offering a cost, an option or a target all ask here.
#include "engine/abilities/host.h"

// A cost must be paid in full; anything else need only do something (1.2.4).
static bool has_enough(const Deed *deed, int available, int index) {
    int amount = amount_at(deed, index);
    return deed->as_cost ? available >= amount : available > 0 && amount > 0;
}

static bool can_act_on(Effect effect, const Deed *deed, const Card *card) {
    switch (effect) {
    case EFFECT_TRASH: return can_trash(deed->table, deed->actor, card);
    case EFFECT_DEREZ: return card_is_rezzed(card);
    default: return true;
    }
}

static bool has_targets(Effect effect, const Deed *deed, Value targets) {
    int size = group_size(deed->game, targets);
    int valid = 0;
    for (int i = 0; i < size; i++) {
        const Card *card = group_card(deed->game, targets, i);
        valid += card && can_act_on(effect, deed, card);
    }
    return valid > 0 && (valid == size || !deed->as_cost);
}

static int hosted(const Deed *deed, const Card *card, int kind) {
    return card ? card_counters(deed->game, card, kind) : 0;
}

// The kind of damage, if there is one, is the argument before the amount.
static bool can_undergo(const Deed *deed, Event event, int amount) {
    Occurrence occurrence = {.event = event,
                             .player = deed->actor,
                             .amount = (int16_t)amount_at(deed, amount),
                             .detail = amount ? (uint8_t)deed->arguments[0] : 0};
    return has_enough(deed, MAX_AMOUNT, amount) &&
           !(deed->as_cost && would_be_prevented(deed->table, occurrence));
}

// Drawing from an empty R&D does something: it loses the game.
static int drawable(const Deed *deed) {
    return deed->actor == CORP && !deed->as_cost ? MAX_AMOUNT
                                                 : deed->game->piles[deck_of(deed->actor)].size;
}

bool deed_is_possible(Effect effect, const Deed *deed) {
    Game *game = deed->game;
    const Value *arguments = deed->arguments;
    switch (effect) {
    case EFFECT_GAIN_CREDITS:
    case EFFECT_GAIN_CLICKS:
    case EFFECT_GIVE_TAGS:
    case EFFECT_GIVE_BAD_PUBLICITY:
    case EFFECT_TAKE_BAD_PUBLICITY: return has_enough(deed, MAX_AMOUNT, 0);
    case EFFECT_DAMAGE: return has_enough(deed, MAX_AMOUNT, 1);
    case EFFECT_SUFFER: return can_undergo(deed, EVENT_DAMAGE, 1);
    case EFFECT_TAKE_TAGS: return can_undergo(deed, EVENT_TAG, 0);
    case EFFECT_DRAW: return has_enough(deed, drawable(deed), 0);
    case EFFECT_PAY_CREDITS: return can_pay(deed->table, deed->actor, amount_at(deed, 0));
    case EFFECT_LOSE_CREDITS: return has_enough(deed, game->players[deed->actor].credits, 0);
    case EFFECT_SPEND_CLICKS:
    case EFFECT_LOSE_CLICKS: return has_enough(deed, game->players[deed->actor].clicks, 0);
    case EFFECT_SPEND_COUNTERS:
        return has_enough(deed, hosted(deed, source_card(deed), arguments[0]), 1);
    case EFFECT_TAKE_CREDITS:
        return has_enough(deed, hosted(deed, card_at(deed, 1), COUNTER_CREDIT), 0);
    case EFFECT_REMOVE_TAGS: return has_enough(deed, game->tags, 0);
    case EFFECT_REMOVE_BAD_PUBLICITY: return has_enough(deed, game->bad_publicity, 0);
    case EFFECT_PLACE:
        return has_enough(deed, MAX_AMOUNT, 1) && has_targets(effect, deed, arguments[2]);
    case EFFECT_TRASH:
    case EFFECT_DEREZ:
    case EFFECT_REVEAL:
    case EFFECT_TARGET:
    case EFFECT_ADD:
    case EFFECT_REMOVE_FROM_GAME: return has_targets(effect, deed, arguments[0]);
    case EFFECT_INSTALL:
        return card_at(deed, 0) && can_install(deed->table, deed->actor, card_at(deed, 0),
                                               as_object(arguments[1]), arguments[2]);
    case EFFECT_REZ:
        return card_at(deed, 0) && can_rez(deed->table, card_at(deed, 0), arguments[1]);
    case EFFECT_RUN: return game->run.phase == IW_NO_RUN;
    case EFFECT_END_RUN:
    case EFFECT_JACK_OUT: return game->run.phase != IW_NO_RUN && !run_was_ended(game);
    case EFFECT_BREAK: return arguments[2] && unbroken_subroutines(deed->table);
    default: return true;
    }
}
