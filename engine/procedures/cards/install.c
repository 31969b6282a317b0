// Installing a card (8.5.16).
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/windows/windows.h"

enum {
    ASK_FACEUP,
    TURN_FACEUP,
    ASK_DESTINATION,
    TAKE_DESTINATION,
    ASK_MAKE_ROOM,
    MAKE_ROOM,
    ASK_SHARE,
    PAY,
    COST_PAID,
    FINISH,
    REZZED
};

static int memory_cost(const Table *table, const Card *card) {
    return definition_stat(definition_of(table, card), STAT_MEMORY);
}

static bool is_free(const Card *card, const Terms *terms) {
    return terms->waiver || (card->owner == CORP && card->type != ICE);
}

// Ice costs 1 for each piece already there (8.5.11a).
static inline Bill install_bill(Table *table, const Card *card, const Terms *terms, int other_ice,
                                CardId host) {
    Bill bill = bill_for(EVENT_INSTALL, card->owner, card, 0, terms->waiver);
    bill.purpose.other = host;
    if (is_free(card, terms))
        return bill;
    int cost = (card->type == ICE ? other_ice : printed_cost(table, card)) - terms->discount;
    if (heard(table, ABILITY_STATIC, BIT(STATIC_INSTALL_COST), card)) {
        Occurrence about = bill.purpose;
        about.event = STATIC_INSTALL_COST;
        cost += sum_listeners(table, ABILITY_STATIC, &about);
    }
    adjust(&bill.credits, cost);
    return bill;
}

int install_price(Table *table, const Card *card, const Terms *terms, Server server) {
    int other_ice = card->type == ICE && server ? ice_count(table->game, server) : 0;
    return install_bill(table, card, terms, other_ice, 0).credits;
}

static bool can_pay_on(Table *table, const Card *card, const Terms *terms, CardId host) {
    if (is_free(card, terms))
        return true;
    Bill bill = install_bill(table, card, terms, 0, host);
    return can_pay(table, &bill);
}

static bool may_have_host(const Table *table, const Card *card) {
    return card->owner == RUNNER &&
           (needs_host(table, card) || heard(table, ABILITY_STATIC, BIT(STATIC_CAN_HOST), NULL));
}

static bool find_hosts(Table *table, const Card *card, const Terms *terms, bool offering) {
    bool found = false;
    for (Zone zone = ZONE_ROOT; zone <= ZONE_RIG; zone++) {
        FOR_EACH_CARD (host, table->game, zone) {
            if (!can_install_on(table, host, card) || !can_pay_on(table, card, terms, host->id))
                continue;
            if (!offering)
                return true;
            offer_card(table, IW_PICK, host);
            found = true;
        }
    }
    return found;
}

static bool can_stand_alone(Table *table, const Card *card, const Terms *terms) {
    return !needs_host(table, card) && can_pay_on(table, card, terms, 0);
}

// NO_SERVER is a new remote.
static bool may_go_to(Table *table, const Card *card, const Terms *terms, Server server) {
    bool central = server_kind(server) != server_kind(FIRST_REMOTE);
    return (!central || card->type == ICE || card->type == UPGRADE) &&
           (!terms->servers || terms->servers & server_kind(server)) &&
           may_be_in(table, card, server);
}

static bool has_server(Table *table, const Card *card, const Terms *terms) {
    for (int server = NO_SERVER; server < FIRST_REMOTE; server++)
        if (may_go_to(table, card, terms, server))
            return true;
    return false;
}

static int untrashable_memory(Table *table) {
    int memory = 0;
    FOR_EACH_CARD (card, table->game, ZONE_RIG)
        if (card->type == PROGRAM && forbidden(table, EVENT_TRASH, RUNNER, card))
            memory += memory_cost(table, card);
    return memory;
}

// Trashing like cards can make room, so only the cheapest case decides.
bool can_install(Table *table, Side side, const Card *card, const Terms *terms) {
    if (!(INSTALLABLE & BIT(card->type)) || card->owner != side || card->flags & CARD_CONVERTED ||
        !zone_in(card->zone, ZONES_OUT_OF_PLAY))
        return false;
    if (terms->inward_of.bits) {
        const Card *outer = object_live(table->game, terms->inward_of);
        if (!outer || outer->zone != ZONE_ICE || card->type != ICE)
            return false; // 8.5.14
    }
    return (can_stand_alone(table, card, terms) ||
            (may_have_host(table, card) && find_hosts(table, card, terms, false))) &&
           (side == RUNNER || has_server(table, card, terms)) &&
           (card->type != PROGRAM ||
            memory_cost(table, card) + untrashable_memory(table) <= memory_limit(table)) &&
           !forbidden(table, EVENT_INSTALL, side, card);
}

void begin_install(Table *table, Card *card, const Terms *terms) {
    bool faceup = card->owner == RUNNER || card_static(table, STATIC_ONLY_FACEUP, card) > 0;
    // A card that both players were looking at stays known on its way in.
    bool was_public = card_witnesses(table->game, card) == EVERYONE;
    const Card before = *card;
    card_move(table, card, ZONE_ARRIVING, faceup);
    if (was_public)
        card->flags |= CARD_REVEALED;
    Frame *frame = push_frame(table, FRAME_INSTALL, card->owner);
    frame->card = card->id;
    frame->card_use.terms = *terms;
    frame->card_use.from_zone = before.zone == ZONE_ASIDE ? before.origin : before.zone;
    frame->card_use.from_host = before.host;
    frame->card_use.from_faceup = before.zone != ZONE_ASIDE && before.flags & CARD_FACEUP;
    // Asking only about agendas would tell the Runner that this is one.
    if (faceup || !heard(table, ABILITY_STATIC, BIT(STATIC_INSTALL_FACEUP), card))
        frame->step = ASK_DESTINATION;
}

static void ask_faceup(Table *table, const Card *card) {
    if (card->type == AGENDA && card_static(table, STATIC_INSTALL_FACEUP, card) > 0)
        offer_plain(table, IW_ACCEPT);
    offer_plain(table, IW_PASS);
    ask(table, CORP, IW_DECIDE_FACEUP);
}

static void offer_destinations(Table *table, const Card *card, const Terms *terms) {
    for (Server server = SERVER_HQ; server; server = server_after(table->game, server))
        if (may_go_to(table, card, terms, server))
            offer(table, (IwChoice){.kind = IW_INSTALL_AT, .value = server});
    if (may_go_to(table, card, terms, NO_SERVER))
        offer(table, (IwChoice){.kind = IW_INSTALL_AT, .value = NO_SERVER});
}

static void ask_destination(Table *table, Frame *frame, Card *card) {
    const Terms *terms = &frame->card_use.terms;
    const Card *outer = object_live(table->game, terms->inward_of);
    if (outer) {
        server_enter(table->game, card, outer->server, outer->position); // 6.2.2c
    } else if (card->owner == CORP) {
        offer_destinations(table, card, terms);
    } else if (may_have_host(table, card) && find_hosts(table, card, terms, true) &&
               can_stand_alone(table, card, terms)) {
        offer_plain(table, IW_PASS);
    }
    if (table->game->decision.count)
        ask(table, frame->side, IW_DECIDE_DESTINATION);
    else
        frame->step = ASK_MAKE_ROOM;
}

static void take_destination(Game *game, Frame *frame, Card *card) {
    if (game->answer.kind == IW_PICK)
        frame->card_use.object = object_of(answered_card(game));
    if (game->answer.kind != IW_INSTALL_AT)
        return;
    Server server = game->answer.value ? (Server)game->answer.value : server_unused(game);
    server_enter(game, card, server, card->type == ICE ? game->servers[server].positions + 1 : 0);
}

bool displaces(const Table *table, const Card *card, const Card *other) {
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

static Bill bill_now(Table *table, const Frame *frame, const Card *card) {
    return install_bill(table, card, &frame->card_use.terms,
                        card->type == ICE ? ice_count(table->game, card->server) : 0,
                        object_id(frame->card_use.object));
}

static bool can_pay_now(Table *table, const Frame *frame, const Card *card) {
    Bill bill = bill_now(table, frame, card);
    return can_pay(table, &bill);
}

// The card in its root that it cannot be with, or NULL.
static Card *displaced_card(Table *table, const Card *card) {
    if (destination_zone(card) != ZONE_ROOT)
        return NULL;
    FOR_EACH_CARD (other, table->game, ZONE_ROOT)
        if (other->server == card->server && displaces(table, card, other))
            return other;
    return NULL;
}

static bool fits(Table *table, const Card *card) {
    if (card->owner == CORP && !card->server) // Where it may go has changed since it was picked.
        return false;
    if (card->type == PROGRAM)
        return memory_used(table) + memory_cost(table, card) <= memory_limit(table);
    return !displaced_card(table, card);
}

// 8.5.6. The player may stop once the card fits and can be paid for.
static void ask_make_room(Table *table, Frame *frame, const Card *card) {
    FOR_EACH_CARD (other, table->game, destination_zone(card))
        if (is_like(card, other) && can_trash(table, frame->side, other))
            offer_card(table, IW_TRASH, other);
    if (table->game->decision.count == 0) {
        frame->step = ASK_SHARE;
        return;
    }
    if (fits(table, card) && (card->type != ICE || can_pay_now(table, frame, card)))
        offer_plain(table, IW_PASS);
    ask(table, frame->side, IW_DECIDE_MAKE_ROOM);
}

static void make_room(Table *table, Frame *frame) {
    if (passed(table->game))
        return;
    frame->step = ASK_MAKE_ROOM;
    trash_card(table, frame->side, answered_card(table->game));
}

// How much of a discount on the total goes to the install (1.16.2f). More than it costs is waste.
static void ask_share(Table *table, Frame *frame, const Card *card) {
    Terms *terms = &frame->card_use.terms;
    frame->card_use.amount = terms->discount;
    terms->discount = 0;
    Bill bill = bill_now(table, frame, card);
    int most = bill.credits < frame->card_use.amount ? bill.credits : frame->card_use.amount;
    int least = bill.credits - spendable_credits(table, &bill);
    offer_numbers(table, least < 0 ? 0 : least < most ? least : most, most);
    ask(table, CORP, IW_DECIDE_DISCOUNT);
}

static bool shares_discount(const Frame *frame) {
    return frame->card_use.terms.then_rez &&
           (frame->card_use.terms.discount || frame->card_use.amount);
}

// The card is not installed (1.16.4b), so it goes back where it was, or where that would lead now.
static void put_back(Table *table, const Frame *frame, Card *card) {
    Zone zone = frame->card_use.from_zone;
    const Card *host = &table->game->cards[frame->card_use.from_host];
    if (zone == ZONE_HOSTED && !zone_in(host->zone, ZONES_INSTALLED))
        zone = discard_of(frame->side);
    card_move(table, card, zone, frame->card_use.from_faceup);
    if (zone == ZONE_HOSTED)
        card->host = host->id;
    if (zone_in(zone, ZONES_DECKS))
        deck_shuffle(table, zone);
}

// Like cards may not have been trashable, or may have taken with them what was to pay for this one.
static void pay(Table *table, Frame *frame, Card *card) {
    if (shares_discount(frame)) {
        frame->card_use.terms.discount = (int16_t)table->game->answer.value;
        adjust(&frame->card_use.amount, -frame->card_use.terms.discount);
    }
    Bill bill = bill_now(table, frame, card);
    if (fits(table, card) && can_pay(table, &bill)) {
        frame->card_use.spent = bill.credits > 0;
        pay_credits(table, &bill);
        return;
    }
    lingering_expire(table, FOR_THE_COMING_INSTALL);
    put_back(table, frame, card);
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

void complete_install(Table *table, Card *card, bool spent) {
    Occurrence installed = about_card(EVENT_INSTALL, card->owner, card);
    installed.detail = spent ? 0 : FIRST_SWITCH;
    refill_recurring_credits(table, card->owner, card);
    raise_event(table, installed);
}

// 8.5.15
static void rez_installed(Table *table, const Frame *frame, const Card *card) {
    Terms terms = {.discount = frame->card_use.amount,
                   .waiver = frame->card_use.terms.waiver,
                   .optional = frame->card_use.terms.optional};
    if (can_rez(table, card, &terms))
        begin_rez(table, card, &terms);
}

static void conclude(Table *table, const Frame *frame) {
    Card *card = object_live(table->game, frame->card_use.object);
    if (card && frame->card_use.terms.then_rez)
        reveal_for_ability(table, CORP, card); // 8.5.13d
    table->game->result = object_value(frame->card_use.object);
    pop_frame(table);
}

static void finish(Table *table, Frame *frame, Card *card) {
    Game *game = table->game;
    // A trigger may have filled the root since room was made. Only one card can stay (10.3.1e).
    Card *displaced = displaced_card(table, card);
    if (displaced)
        trash_card(table, NOBODY, displaced);
    Mention arriving = table->log ? mention(game, card) : (Mention){0};
    const Card *host = object_live(game, frame->card_use.object);
    card_move(table, card, destination_zone(card), card->flags & CARD_FACEUP);
    if (host)
        card->host = host->id;
    else if (frame->card_use.object.bits)
        card_doom(game, card); // Its host was trashed to make room.
    if (card->zone == ZONE_ROOT && card->server == game->breach.server)
        card->flags |= CARD_LATE;
    log_install(table, card, arriving);
    complete_install(table, card, frame->card_use.spent);
    lingering_expire(table, FOR_THE_COMING_INSTALL);
    frame->card_use.object = object_of(card);
    if (frame->card_use.terms.then_rez)
        rez_installed(table, frame, card);
    else
        conclude(table, frame);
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
    case ASK_SHARE:
        if (shares_discount(frame))
            ask_share(table, frame, card);
        break;
    case PAY: pay(table, frame, card); break;
    case COST_PAID: checkpoint(table); break;
    case FINISH: finish(table, frame, card); break;
    default: conclude(table, frame); break;
    }
}
