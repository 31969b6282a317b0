// Installing a card (8.5.16).
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/windows/windows.h"

enum {
    ASK_TO_PAY,
    PROPOSE,
    ARRIVE,
    ASK_FACEUP,
    TURN_FACEUP,
    ASK_DESTINATION,
    TAKE_DESTINATION,
    ASK_POSITION,
    TAKE_POSITION,
    ASK_MAKE_ROOM,
    MAKE_ROOM,
    ASK_SHARE,
    PAY,
    COST_PAID,
    CLEAR_ROOT,
    ROOT_CLEARED,
    FINISH,
    REZZED
};

static void give_up(Table *table) {
    lingering_expire(table, FOR_THE_COMING_INSTALL);
    table->game->result = 0;
    pop_frame(table);
}

static void arrive(Table *table, Frame *frame, Card *card) {
    const Terms *terms = &frame->card_use.terms;
    bool faceup =
        card->owner == RUNNER ? !terms->facedown : card_static(table, STATIC_ONLY_FACEUP, card) > 0;
    // A card that both players were looking at stays known on its way in.
    bool was_public = card_witnesses(table->game, card) == EVERYONE;
    frame->card_use.from_host = card->host;
    frame->card_use.from_faceup = card->zone != ZONE_ASIDE && card->flags & CARD_FACEUP;
    frame->card_use.object = NO_OBJECT;
    send_card(table, frame->side, card, ZONE_ARRIVING, faceup);
    if (was_public)
        card->flags |= CARD_REVEALED;
    // Asking only about agendas would tell the Runner that this is one.
    bool may_turn = !faceup && card->owner == CORP &&
                    heard(table, ABILITY_STATIC, HOOK(STATIC_INSTALL_FACEUP), card);
    frame->step = may_turn ? ASK_FACEUP : ASK_DESTINATION;
}

void begin_install(Table *table, Card *card, const Terms *terms) {
    Frame *frame = push_frame(table, FRAME_INSTALL, card->owner);
    Occurrence install = installing(card, terms);
    frame->card = card->id;
    frame->card_use.terms = *terms;
    frame->card_use.object = object_of(card);
    if (!is_contested(table, &install) && !is_noted_if_imminent(table->game, &install))
        arrive(table, frame, card);
}

// Before it has a destination.
static Bill first_bill(Table *table, const Frame *frame, const Card *card) {
    return install_bill(table, card, &frame->card_use.terms, 0,
                        object_id(frame->card_use.terms.host));
}

static void ask_about_costs(Table *table, const Frame *frame, const Card *card) {
    Bill bill = first_bill(table, frame, card);
    table->game->answer = (IwChoice){.kind = IW_ACCEPT};
    if (frame->card_use.terms.optional)
        ask_to_pay(table, &bill);
}

static void ask_faceup(Table *table, const Card *card) {
    if (card->type == AGENDA && card_static(table, STATIC_INSTALL_FACEUP, card) > 0)
        offer_plain(table, IW_ACCEPT);
    offer_plain(table, IW_PASS);
    ask(table, CORP, IW_DECIDE_FACEUP);
}

static void ask_destination(Table *table, Frame *frame, Card *card) {
    const Terms *terms = &frame->card_use.terms;
    if (!terms->position)
        offer_destinations(table, card, terms);
    else if (place_at(table->game, terms->position))
        server_enter(table->game, card, (Server)terms->position,
                     place_at(table->game, terms->position)); // 6.2.2c
    if (table->game->decision.count)
        ask(table, frame->side, IW_DECIDE_DESTINATION);
    else
        frame->step = ASK_MAKE_ROOM;
}

static void take_destination(Table *table, Frame *frame, Card *card) {
    Game *game = table->game;
    if (game->answer.kind == IW_PICK)
        frame->card_use.object = object_of(answered_card(game));
    if (game->answer.kind == IW_PICK && card->owner == CORP)
        server_enter(game, card, answered_card(game)->server, 0);
    if (game->answer.kind != IW_INSTALL_AT)
        return;
    frame->card_use.creates_server = !game->answer.value;
    Server server = game->answer.value ? (Server)game->answer.value : server_unused(table);
    server_enter(game, card, server, card->type == ICE ? game->servers[server].positions + 1 : 0);
}

// It has taken the outermost meanwhile.
static void ask_position(Table *table, Frame *frame, const Card *card) {
    if (!frame->card_use.terms.any_position || card->position <= 1) {
        frame->step = ASK_MAKE_ROOM;
        return;
    }
    offer_numbers(table, 1, card->position);
    ask(table, CORP, IW_DECIDE_POSITION);
}

static void take_position(Game *game, Card *card) {
    Server server = card->server;
    server_leave(game, card);
    server_enter(game, card, server, game->answer.value);
}

static CardId host_of(const Frame *frame) {
    return object_id(frame->card_use.object);
}

static Zone destination_zone(const Frame *frame, const Card *card) {
    if (card->owner == RUNNER)
        return ZONE_RIG;
    if (host_of(frame))
        return zone_on(card, object_zone(frame->card_use.object));
    return card->type == ICE ? ZONE_ICE : ZONE_ROOT;
}

static bool is_like(const Table *table, const Frame *frame, const Card *card, const Card *other) {
    if (card->owner == CORP)
        return other->server == card->server &&
               (other->host == host_of(frame) ||
                (other->zone == ZONE_ROOT && displaces(table, card, other, true)));
    return card->type == PROGRAM && other->type == PROGRAM && !frame->card_use.terms.facedown;
}

static Bill bill_now(Table *table, const Frame *frame, const Card *card) {
    return install_bill(table, card, &frame->card_use.terms,
                        card->type == ICE ? ice_count(table->game, card->server) : 0,
                        host_of(frame));
}

static bool can_pay_now(Table *table, const Frame *frame, const Card *card) {
    Bill bill = bill_now(table, frame, card);
    return can_afford(table, &bill);
}

// The card in its root that it cannot be with, or NULL.
static Card *displaced_card(Table *table, const Frame *frame, const Card *card) {
    if (destination_zone(frame, card) != ZONE_ROOT)
        return NULL;
    FOR_EACH_CARD (other, table->game, ZONE_ROOT)
        if (other->server == card->server && displaces(table, card, other, host_of(frame)))
            return other;
    return NULL;
}

static bool fits(Table *table, const Frame *frame, const Card *card) {
    if (card->owner == CORP) // Where it may go can have changed since it was picked.
        return card->server && !displaced_card(table, frame, card) &&
               (!host_of(frame) || has_room_for(table, &table->game->cards[host_of(frame)], card));
    return card->type != PROGRAM || frame->card_use.terms.facedown ||
           !lacks_room(table, card, host_of(frame));
}

// Trashing it must leave the install possible (1.16.1c).
static bool can_spare(Table *table, const Frame *frame, const Card *card, Card *other) {
    Game *game = table->game;
    if (card->owner == CORP ||
        !(game->contested || game->heard[ABILITY_STATIC] || definition_of(table, card)->contests))
        return true;
    Card as_it_was = card_suppose_gone(game, other);
    bool possible = can_end_up_on(table, card, &frame->card_use.terms, host_of(frame));
    card_bring_back(game, other, &as_it_was);
    return possible;
}

// 8.5.6. The player may stop once the card fits and can be paid for.
static void ask_make_room(Table *table, Frame *frame, const Card *card) {
    FOR_EACH_CARD (other, table->game, destination_zone(frame, card))
        if (is_like(table, frame, card, other) && can_trash(table, frame->side, other) &&
            can_spare(table, frame, card, other))
            offer_card(table, IW_TRASH, other);
    if (table->game->decision.count == 0) {
        frame->step = ASK_SHARE;
        return;
    }
    if (fits(table, frame, card) && (card->type != ICE || can_pay_now(table, frame, card)))
        offer_plain(table, IW_PASS);
    ask(table, frame->side, IW_DECIDE_MAKE_ROOM);
}

static void make_room(Table *table, Frame *frame) {
    if (passed(table->game))
        return;
    frame->step = ASK_MAKE_ROOM;
    propose(table, trashing_by_rule(frame->side, answered_card(table->game)));
}

// How much of a discount on the total goes to the install (1.16.2f). More than it costs is waste.
static void ask_share(Table *table, Frame *frame, const Card *card) {
    Terms *terms = &frame->card_use.terms;
    frame->card_use.shared_discount = terms->discount;
    terms->discount = 0;
    Bill bill = bill_now(table, frame, card);
    int most = bill.credits < frame->card_use.shared_discount ? bill.credits
                                                              : frame->card_use.shared_discount;
    int least = bill.credits - spendable_credits(table, &bill);
    offer_numbers(table, least < 0 ? 0 : least < most ? least : most, most);
    ask(table, CORP, IW_DECIDE_DISCOUNT);
}

static bool shares_discount(const Frame *frame) {
    return frame->card_use.terms.then_rez &&
           (frame->card_use.terms.discount || frame->card_use.shared_discount);
}

// The card is not installed (1.16.4b), so it goes back where it was, or where that would lead now.
static void put_back(Table *table, const Frame *frame, Card *card) {
    Zone zone = card->origin;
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
        adjust(&frame->card_use.shared_discount, -frame->card_use.terms.discount);
    }
    Bill bill = bill_now(table, frame, card);
    if (fits(table, frame, card) && can_afford(table, &bill)) {
        frame->card_use.spent = bill.credits > 0;
        settle_bill(table, &bill);
        return;
    }
    put_back(table, frame, card);
    give_up(table);
}

static void log_install(Table *table, const Card *card, Mention arriving) {
    const Game *game = table->game;
    if (card->host)
        LOG(table, INSTALL_ON, .side = card->owner, .card = arriving,
            .other = mention(game, &game->cards[card->host]));
    else if (card->owner == RUNNER)
        LOG(table, INSTALL, .side = RUNNER, .card = arriving);
    else
        LOG(table, INSTALL_AT, .side = CORP, .card = arriving, .other = mention(game, card));
}

void complete_install(Table *table, Card *card, Zone from, bool spent, int x) {
    Occurrence installed = about_card(EVENT_INSTALL, card->owner, card);
    installed.detail = spent || x ? 0 : FIRST_SWITCH;
    installed.zone = (uint8_t)from;
    installed.amount = (int16_t)x;
    refill_recurring_credits(table, card->owner, card);
    raise_event(table, installed);
}

// 8.5.15
static void rez_installed(Table *table, const Frame *frame, const Card *card) {
    Terms terms = {.discount = frame->card_use.shared_discount,
                   .waiver = frame->card_use.terms.waiver,
                   .optional = frame->card_use.terms.optional && !frame->card_use.terms.must_rez};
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

// A trigger may have filled the root since room was made, and the Corp says which card stays
// (10.3.1e). If that is the other, this one goes at the next checkpoint.
static void ask_which_stays(Table *table, Frame *frame, const Card *card) {
    const Card *displaced = displaced_card(table, frame, card);
    if (!displaced) {
        frame->step = FINISH;
        return;
    }
    offer_card(table, IW_TRASH, displaced);
    offer_card(table, IW_TRASH, card);
    ask(table, CORP, IW_DECIDE_MAKE_ROOM);
}

static void clear_root(Table *table, Frame *frame, const Card *card) {
    frame->card_use.unwanted = answered_card(table->game) == card;
    if (frame->card_use.unwanted)
        return;
    frame->step = CLEAR_ROOT;
    propose(table, trashing_by_rule(NOBODY, answered_card(table->game)));
}

static void finish(Table *table, Frame *frame, Card *card) {
    Game *game = table->game;
    Zone from = card->origin;
    Mention arriving = table->log ? mention(game, card) : (Mention){0};
    const Card *host = object_live(game, frame->card_use.object);
    card_move(table, card, destination_zone(frame, card), card->flags & CARD_FACEUP);
    if (host)
        card->host = host->id;
    else if (frame->card_use.object.bits || frame->card_use.unwanted)
        card_doom(game, card); // Its host may have been trashed to make room.
    if (card->zone == ZONE_ROOT && card->server == game->breach.server)
        card->flags |= CARD_LATE;
    log_install(table, card, arriving);
    if (frame->card_use.creates_server)
        raise_event(table, about_player(EVENT_CREATE_SERVER, CORP, 0));
    complete_install(table, card, from, frame->card_use.spent, frame->card_use.x);
    lingering_expire(table, FOR_THE_COMING_INSTALL);
    frame->card_use.object = object_of(card);
    if (frame->card_use.terms.then_rez)
        rez_installed(table, frame, card);
    else
        conclude(table, frame);
}

static inline void take_step(Table *table, Frame *frame) {
    Game *game = table->game;
    Card *card = &game->cards[frame->card];
    switch (frame->step++) {
    case ASK_TO_PAY: ask_about_costs(table, frame, card); break;
    case PROPOSE:
        if (passed(game))
            give_up(table);
        else
            propose(table, first_bill(table, frame, card).purpose);
        break;
    case ARRIVE:
        if (game->result && object_live(game, frame->card_use.object))
            arrive(table, frame, card);
        else
            give_up(table);
        break;
    case ASK_FACEUP: ask_faceup(table, card); break;
    case TURN_FACEUP: card_turn(table, card, !passed(game)); break;
    case ASK_DESTINATION: ask_destination(table, frame, card); break;
    case TAKE_DESTINATION: take_destination(table, frame, card); break;
    case ASK_POSITION: ask_position(table, frame, card); break;
    case TAKE_POSITION: take_position(game, card); break;
    case ASK_MAKE_ROOM: ask_make_room(table, frame, card); break;
    case MAKE_ROOM: make_room(table, frame); break;
    case ASK_SHARE:
        if (shares_discount(frame))
            ask_share(table, frame, card);
        break;
    case PAY: pay(table, frame, card); break;
    case COST_PAID:
        frame->card_use.x = (int16_t)game->result;
        checkpoint(table);
        break;
    case CLEAR_ROOT: ask_which_stays(table, frame, card); break;
    case ROOT_CLEARED: clear_root(table, frame, card); break;
    case FINISH: finish(table, frame, card); break;
    default: conclude(table, frame); break;
    }
}

IN_ONE_GO(install_step, take_step)
