// Installing a card (8.5.16).
#include "engine/rules/rules.h"

enum {
    ASK_FACEUP,
    TURN_FACEUP,
    ASK_DESTINATION,
    TAKE_DESTINATION,
    ASK_MAKE_ROOM,
    MAKE_ROOM,
    PAY,
    COST_PAID,
    FINISH
};

static int memory_cost(const Table *table, const Card *card) {
    return definition_stat(definition_of(table, card), STAT_MEMORY);
}

// Ice costs 1 for each piece already there (8.5.11a).
static int install_cost(Table *table, const Card *card, int other_ice) {
    if (card->owner == CORP && card->type != ICE)
        return 0;
    return modified_cost(table, STATIC_INSTALL_COST, card,
                         card->type == ICE ? other_ice : printed_cost(table, card));
}

bool needs_host(const Table *table, const Card *card) {
    return definition_of(table, card)->own_hooks[ABILITY_STATIC] & BIT(STATIC_INSTALL_ON);
}

bool can_host(Table *table, const Card *host, const Card *card) {
    Occurrence about = about_card(STATIC_INSTALL_ON, card->owner, card);
    about.host = host->id;
    return zone_in(host->zone, ZONES_INSTALLED) && host != card &&
           sum_listeners(table, ABILITY_STATIC, &about) > 0;
}

static bool find_hosts(Table *table, const Card *card, bool offering) {
    bool found = false;
    for (Zone zone = ZONE_ROOT; zone <= ZONE_RIG; zone++) {
        FOR_EACH_CARD (host, table->game, zone) {
            if (!can_host(table, host, card))
                continue;
            if (!offering)
                return true;
            offer_card(table, IW_PICK, host);
            found = true;
        }
    }
    return found;
}

static int untrashable_memory(Table *table) {
    int memory = 0;
    FOR_EACH_CARD (card, table->game, ZONE_RIG)
        if (card->type == PROGRAM && forbidden(table, EVENT_TRASH, RUNNER, card))
            memory += memory_cost(table, card);
    return memory;
}

// Trashing like cards can make room, so only the cheapest case decides.
bool can_install(Table *table, Side side, const Card *card, Object inward_of, bool free) {
    if (!(INSTALLABLE & BIT(card->type)) || card->owner != side ||
        !zone_in(card->zone, ZONES_PILES | BIT(ZONE_ASIDE)))
        return false;
    if (inward_of.bits) {
        const Card *outer = object_live(table->game, inward_of);
        if (!outer || outer->zone != ZONE_ICE || card->type != ICE)
            return false; // 8.5.14
    }
    return (free || can_pay(table, side, install_cost(table, card, 0))) &&
           (card->type != PROGRAM ||
            memory_cost(table, card) + untrashable_memory(table) <= memory_limit(table)) &&
           (!needs_host(table, card) || find_hosts(table, card, false)) &&
           !forbidden(table, EVENT_INSTALL, side, card);
}

void begin_install(Table *table, Card *card, Object inward_of, bool free) {
    // A card that both players were looking at stays known on its way in.
    bool was_public = card_witnesses(table->game, card) == EVERYONE;
    card_move(table, card, ZONE_ARRIVING, card->owner == RUNNER);
    if (was_public)
        card->flags |= CARD_REVEALED;
    Frame *frame = push_frame(table, FRAME_INSTALL, card->owner);
    frame->card = card->id;
    frame->card_use.object = inward_of;
    frame->card_use.free = free;
    // Asking only about agendas would tell the Runner that this is one.
    if (card->owner != CORP || !heard(table, ABILITY_STATIC, BIT(STATIC_INSTALL_FACEUP), card))
        frame->step = ASK_DESTINATION;
}

static void ask_faceup(Table *table, const Card *card) {
    if (card->type == AGENDA && card_static(table, STATIC_INSTALL_FACEUP, card) > 0)
        offer_plain(table, IW_ACCEPT);
    offer_plain(table, IW_PASS);
    ask(table, CORP, IW_DECIDE_FACEUP);
}

static void ask_destination(Table *table, Frame *frame, Card *card) {
    const Card *outer = object_live(table->game, frame->card_use.object);
    if (outer) {
        server_enter(table->game, card, outer->server, outer->position); // 6.2.2c
    } else if (card->owner == CORP) {
        offer_servers(table, IW_INSTALL_AT,
                      card->type == ICE || card->type == UPGRADE ? SERVER_HQ : FIRST_REMOTE);
        offer(table, (IwChoice){.kind = IW_INSTALL_AT, .value = NO_SERVER});
    } else if (needs_host(table, card)) {
        find_hosts(table, card, true);
    }
    if (table->game->decision.count)
        ask(table, frame->side, IW_DECIDE_DESTINATION);
    else
        frame->step = ASK_MAKE_ROOM;
}

static void take_destination(Game *game, Frame *frame, Card *card) {
    if (game->answer.kind == IW_PICK) {
        frame->card_use.object = object_of(answered_card(game));
        return;
    }
    Server server = game->answer.value ? (Server)game->answer.value : server_unused(game);
    server_enter(game, card, server, card->type == ICE ? game->servers[server].positions + 1 : 0);
}

static bool is_region(const Table *table, const Card *card) {
    return definition_has_subtype(definition_of(table, card), SUBTYPE_REGION);
}

// 8.5.6a
static bool displaces(const Table *table, const Card *card, const Card *other) {

    return (card->type != UPGRADE && other->type != UPGRADE) ||
           (is_region(table, card) && is_region(table, other));
}

static Zone destination_zone(const Card *card) {
    if (card->owner == RUNNER)
        return ZONE_RIG;
    return card->type == ICE ? ZONE_ICE : ZONE_ROOT;
}

static bool is_like(const Card *card, const Card *other) {
    return card->owner == CORP ? other->server == card->server
                               : card->type == PROGRAM && other->type == PROGRAM;
}

static int cost_now(Table *table, const Frame *frame, const Card *card) {
    if (frame->card_use.free)
        return 0;
    return install_cost(table, card, card->type == ICE ? ice_count(table->game, card->server) : 0);
}

static bool fits(Table *table, const Card *card) {
    if (card->type == PROGRAM)
        return memory_used(table) + memory_cost(table, card) <= memory_limit(table);
    if (destination_zone(card) != ZONE_ROOT)
        return true;
    FOR_EACH_CARD (other, table->game, ZONE_ROOT)
        if (other->server == card->server && displaces(table, card, other))
            return false;
    return true;
}

// 8.5.6. The player may stop once the card fits and can be paid for.
static void ask_make_room(Table *table, Frame *frame, const Card *card) {
    FOR_EACH_CARD (other, table->game, destination_zone(card))
        if (is_like(card, other) && can_trash(table, frame->side, other))
            offer_card(table, IW_TRASH, other);
    if (table->game->decision.count == 0) {
        frame->step = PAY;
        return;
    }
    if (fits(table, card) &&
        (card->type != ICE || can_pay(table, CORP, cost_now(table, frame, card))))
        offer_plain(table, IW_PASS);
    ask(table, frame->side, IW_DECIDE_MAKE_ROOM);
}

static void make_room(Table *table, Frame *frame) {
    if (passed(table->game))
        return;
    frame->step = ASK_MAKE_ROOM;
    trash_card(table, frame->side, answered_card(table->game));
}

// Like cards may not have been trashable, or may have taken with them what was to pay for this
// one. It then goes back to hand.
static void pay(Table *table, Frame *frame, Card *card) {
    int cost = cost_now(table, frame, card);
    if (fits(table, card) && can_pay(table, frame->side, cost)) {
        pay_credits(table, frame->side, cost);
        return;
    }
    card_move(table, card, hand_of(frame->side), false); // 1.16.4b
    table->game->result = 0;
    pop_frame(table);
}

static void log_install(Table *table, const Card *card, Mention arriving) {
    const Game *game = table->game;
    if (card->host)
        LOG(table, INSTALL_ON, .side = RUNNER, .card = arriving,
            .other = mention(game, &game->cards[card->host]));
    else if (card->owner == RUNNER)
        LOG(table, INSTALL, .side = RUNNER, .card = arriving);
    else
        LOG(table, INSTALL_AT, .side = CORP, .card = arriving, .other = mention(game, card));
}

static void finish(Table *table, const Frame *frame, Card *card) {
    Game *game = table->game;
    Mention arriving = table->log ? mention(game, card) : (Mention){0};
    const Card *host = card->owner == RUNNER ? object_live(game, frame->card_use.object) : NULL;
    card_move(table, card, destination_zone(card), card->flags & CARD_FACEUP);
    if (host)
        card->host = host->id;
    else if (needs_host(table, card))
        card_doom(game, card); // Its host was trashed to make room.
    if (card->zone == ZONE_ROOT && card->server == game->breach.server)
        card->flags |= CARD_LATE;
    log_install(table, card, arriving);
    raise_event(table, about_card(EVENT_INSTALL, card->owner, card));
    game->result = card_value(card);
    pop_frame(table);
}

void install_step(Table *table, Frame *frame) {
    Game *game = table->game;
    Card *card = &game->cards[frame->card];
    switch (frame->step++) {
    case ASK_FACEUP: ask_faceup(table, card); break;
    case TURN_FACEUP: card_turn(table, card, !passed(game)); break;
    case ASK_DESTINATION: ask_destination(table, frame, card); break;
    case TAKE_DESTINATION: take_destination(game, frame, card); break;
    case ASK_MAKE_ROOM: ask_make_room(table, frame, card); break;
    case MAKE_ROOM: make_room(table, frame); break;
    case PAY: pay(table, frame, card); break;
    case COST_PAID: checkpoint(table); break;
    default: finish(table, frame, card); break;
    }
}
