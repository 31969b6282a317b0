// Whether an effect can be carried out. Offering a cost, an option or a target all ask here.
#include "engine/abilities/host.h"
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/runs/runs.h"
#include "engine/procedures/windows/windows.h"

// A cost must be paid in full; anything else need only do something (1.2.4).
static bool has_enough(const Deed *deed, int available, int index) {
    int amount = amount_at(deed, index);
    return deed->as_cost ? available >= amount : available > 0 && amount > 0;
}

static bool can_act_on(Effect effect, const Deed *deed, const Card *card) {
    switch (effect) {
    case EFFECT_TRASH: return can_trash(deed->table, deed->actor, card);
    case EFFECT_DEREZ: return card_is_rezzed(card);
    case EFFECT_ADVANCE: return can_advance(deed->table, card);
    case EFFECT_FORFEIT: return can_forfeit(deed->table, deed->actor, card);
    case EFFECT_TURN_FACEUP: return can_turn(card, true);
    case EFFECT_TURN_FACEDOWN: return can_turn(card, false);
    case EFFECT_HOST:
        return !deed->arguments[1] ||
               (card_at(deed, 1) && can_host(deed->table, card_at(deed, 1), card));
    case EFFECT_ENCOUNTER:
        return card->type == ICE && (card_is_rezzed(card) || card->flags & CARD_ACCESSED) &&
               !run_was_ended(deed->game);
    case EFFECT_RESOLVE_SUBROUTINE: return card->zone == ZONE_ICE && card_is_rezzed(card);
    case EFFECT_ACCESS:
        return card->owner == CORP &&
               zone_in(card->zone, word_at(EFFECTS, EFFECT_ACCESS)->parameters[0].zones) &&
               !deed->game->accessed && !forbidden(deed->table, EVENT_ACCESS, RUNNER, card);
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
    if (prohibited(deed->table, about_player(EVENT_DRAW, deed->actor, 1)))
        return 0;
    return deed->actor == CORP && !deed->as_cost ? MAX_AMOUNT
                                                 : deed->game->piles[deck_of(deed->actor)].size;
}

// With no server named, any will do.
static bool can_move(const Deed *deed, const Card *upgrade) {
    for (Server server = SERVER_HQ; server; server = server_after(deed->game, server))
        if ((!deed->arguments[1] || deed->arguments[1] == server) &&
            can_move_upgrade(deed->table, upgrade, server))
            return true;
    return false;
}

// For the effects that are on one card.
static bool can_use_card(Effect effect, const Deed *deed, const Card *card) {
    if (effect == EFFECT_MOVE)
        return can_move(deed, card);
    if (effect == EFFECT_SWAP_WITH)
        return card_at(deed, 1) && can_swap_ice(card, card_at(deed, 1));
    Terms terms = terms_of(effect, deed);
    if (effect == EFFECT_REZ)
        return can_rez(deed->table, card, &terms);
    if (effect == EFFECT_PLAY)
        return card->owner == deed->actor && can_play(deed->table, card, &terms);
    return can_install(deed->table, deed->actor, card, &terms);
}

static bool can_pay_credits(Effect effect, const Deed *deed) {
    Bill bill = credit_bill(effect, deed);
    return can_pay(deed->table, &bill);
}

static int losable_credits(const Deed *deed) {
    return prohibited(deed->table, about_player(EVENT_LOSE_CREDITS, deed->actor, 0))
               ? 0
               : deed->game->players[deed->actor].credits;
}

// For the effects that are of an amount.
static bool has_the_means(Effect effect, const Deed *deed) {
    const Game *game = deed->game;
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
    case EFFECT_PAY_CREDITS:
    case EFFECT_PAY_CREDITS_FROM: return can_pay_credits(effect, deed);
    case EFFECT_LOSE_CREDITS: return has_enough(deed, losable_credits(deed), 0);
    case EFFECT_SPEND_CLICKS:
    case EFFECT_LOSE_CLICKS: return has_enough(deed, game->players[deed->actor].clicks, 0);
    case EFFECT_SPEND_COUNTERS:
    case EFFECT_REMOVE_COUNTERS:
        return has_enough(deed, hosted(deed, source_card(deed), deed->arguments[0]), 1);
    case EFFECT_TAKE_CREDITS:
        return has_enough(deed, hosted(deed, card_at(deed, 1), COUNTER_CREDIT), 0);
    case EFFECT_REMOVE_TAGS: return has_enough(deed, game->tags, 0);
    case EFFECT_REMOVE_BAD_PUBLICITY: return has_enough(deed, game->bad_publicity, 0);
    default: return true;
    }
}

bool deed_is_possible(Effect effect, const Deed *deed) {
    Game *game = deed->game;
    const Value *arguments = deed->arguments;
    switch (effect) {
    case EFFECT_PLACE:
        return has_enough(deed, MAX_AMOUNT, 1) && has_targets(effect, deed, arguments[2]);
    case EFFECT_INSTALL:
    case EFFECT_INSTALL_AND_REZ:
    case EFFECT_REZ:
    case EFFECT_PLAY:
    case EFFECT_SWAP_WITH:
    case EFFECT_MOVE: return card_at(deed, 0) && can_use_card(effect, deed, card_at(deed, 0));
    case EFFECT_BECOME_AGENDA:
        return source_card(deed) && source_card(deed)->type != IDENTITY &&
               !zone_in(source_card(deed)->zone, BIT(ZONE_ARRIVING) | BIT(ZONE_REMOVED));
    case EFFECT_PREVENT: return !imminent_effect(game) || imminent_effect(game)->amount > 0;
    case EFFECT_RUN: return game->run.phase == IW_NO_RUN;
    case EFFECT_END_RUN: return can_end_run(game);
    case EFFECT_JACK_OUT: return game->run.phase != IW_NO_RUN && !run_was_ended(game);
    case EFFECT_BYPASS: return encountered_ice(game);
    case EFFECT_BREAK:
        return arguments[2] && can_break(deed->table, object_id(deed->host->instance->source));
    case EFFECT_SHUFFLE: return true;
    default:
        return word_at(EFFECTS, effect)->parameters[0].type == TYPE_CARDS
                   ? has_targets(effect, deed, arguments[0])
                   : has_the_means(effect, deed);
    }
}
