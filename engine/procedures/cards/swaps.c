// Exchanging the places of two cards (8.8).
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/runs/runs.h"

// If only one is installed, that is the one that the event is about, since it is uninstalled.
Occurrence swapping(Side side, const Card *card, const Card *other) {
    bool reversed = zone_in(other->zone, ZONES_INSTALLED) && !zone_in(card->zone, ZONES_INSTALLED);
    const Card *subject = reversed ? other : card;
    const Card *partner = reversed ? card : other;
    Occurrence swap = about_move(EVENT_SWAP, side, subject, partner->zone);
    swap.other = partner->id;
    swap.detail = reversed;
    swap.marks = subject->zone == partner->zone ? 0 : MOVING;
    return swap;
}

static bool fits_in_root_for(Table *table, const Card *card, const Card *leaving) {
    FOR_EACH_CARD (other, table->game, ZONE_ROOT)
        if (other->server == leaving->server && other != leaving && other != card &&
            displaces(table, card, other, leaving->host))
            return false;
    return (leaving->server >= FIRST_REMOTE || card->type == UPGRADE) &&
           may_be_in(table, card, leaving->server);
}

// 8.8.2
static bool can_take_place_of(Table *table, const Card *card, const Card *leaving) {
    Zone zone = leaving->zone;
    bool installs = zone_in(zone, ZONES_INSTALLED) && !zone_in(card->zone, ZONES_INSTALLED);
    CardType type = card->type == NO_TYPE ? definition_of(table, card)->type : card->type;
    if (card->type == IDENTITY || leaving->type == IDENTITY) // 1.5.4
        return card->type == leaving->type && card->owner == leaving->owner;
    if (!zone_in(zone, zones_open_to(type, card->owner)) ||
        zone_in(zone, BIT(ZONE_PLAY) | BIT(ZONE_ARRIVING) | BIT(ZONE_REMOVED)) ||
        (zone_in(zone, ZONES_IN_SERVERS) && leaving->host &&
         !(card_is_rezzed(card) && leaving->host != card->id &&
           is_welcome_on(table, &table->game->cards[leaving->host], card))) ||
        (card->flags & CARD_CONVERTED && !zone_in(zone, ZONES_SCORED)) ||
        (zone == ZONE_RIG && (!installs || (needs_host(table, card) && !leaving->host))))
        return false;
    return (zone != ZONE_ROOT || fits_in_root_for(table, card, leaving)) &&
           (card->zone == zone || can_leave(table, card, zone)) &&
           !(installs && forbidden(table, EVENT_INSTALL, card->owner, card));
}

int room_swap(Table *table, const Occurrence *swap) {
    const Card *card = object_live(table->game, swap->card);
    const Card *other = &table->game->cards[swap->other];
    return card && card != other && other->zone == swap->zone &&
           can_take_place_of(table, card, other) && can_take_place_of(table, other, card);
}

// 8.8.3
static void exchange_places(Game *game, Card *first, Card *second) {
    Card before = *first;
    first->server = second->server;
    first->position = second->position;
    second->server = before.server;
    second->position = before.position;
    if (first->host || second->host)
        card_trade_piles(game, first, second);
    const Card *encountered =
        game->run.phase == IW_ENCOUNTER ? object_live(game, game->run.ice) : NULL;
    if ((encountered == first || encountered == second) && encountered->position &&
        !game->run.diverted_to)
        move_runner(game, encountered->server, encountered); // 6.2.7d
}

// `place` is the other card as it was, and `previous` what it came after.
static void take_place(Table *table, Side side, Card *card, const Card *place, CardId previous) {
    Game *game = table->game;
    bool seen = card_witnesses(game, card) & BIT(RUNNER);
    bool faceup = place->zone == ZONE_ARCHIVES
                      ? seen
                      : place->zone == ZONE_RIG || (!zone_in(place->zone, ZONES_IN_SERVERS) &&
                                                    place->flags & CARD_FACEUP); // 8.8.4a
    if (zone_in(place->zone, ZONES_IN_SERVERS)) {
        card->server = place->server;
        card->position = place->position;
    }
    if (card->zone == ZONE_ARRIVING)
        card_move(table, card, place->zone, faceup);
    else
        send_card(table, side, card, place->zone, faceup);
    card->host = place->host;
    card->form |= place->form & FORM_DRAWN; // 8.4.3b
    if (zone_in(place->zone, ZONES_DECKS | BIT(ZONE_ASIDE)))
        card_put_after(game, card, previous);
}

// 1.5.4d
static void assume_identity(Table *table, Card *identity) {
    Player *player = &table->game->players[identity->owner];
    player->flipped = false;
    player->reverse = player->possible_reverses = 0;
    refill_recurring_credits(table, identity->owner, identity);
}

// 8.8.4. A place in a server changes hands, so no position opens or closes.
static void exchange_zones(Table *table, Side side, Card *card, Card *other) {
    Game *game = table->game;
    const Card places[] = {*card, *other};
    send_card(table, side, other, ZONE_ARRIVING,
              other->flags & CARD_FACEUP && !zone_in(card->zone, ZONES_IN_SERVERS));
    CardId previous = card->previous;
    game->servers[card->server].cards += zone_in(card->zone, ZONES_IN_SERVERS);
    card->position = 0;
    take_place(table, side, card, &places[1],
               places[1].previous == card->id ? previous : places[1].previous);
    take_place(table, side, other, &places[0],
               places[0].previous == other->id ? card->id : previous);
    if (zone_in(other->zone, ZONES_INSTALLED))
        complete_install(table, other, places[1].zone, false, 0);
    else if (card->zone == ZONE_PLAY || other->zone == ZONE_PLAY)
        assume_identity(table, card->zone == ZONE_PLAY ? card : other);
}

void happen_swap(Table *table, const Occurrence *swap) {
    Game *game = table->game;
    Card *card = object_live(game, swap->card);
    Card *other = &game->cards[swap->other];
    const Card *approached = approached_ice(game);
    Zone zone = card->zone;
    bool across_servers = card->server != other->server || !zone_in(other->zone, ZONES_IN_SERVERS);
    LOG(table, SWAP, .side = swap->player, .card = mention(game, card),
        .other = mention(game, other));
    if (zone_in(other->zone, ZONES_IN_SERVERS)) {
        exchange_places(game, card, other);
        note_relocation(table, card, other->server);
        note_relocation(table, other, card->server);
    } else if (zone_in(zone, ZONES_SCORED) && zone_in(other->zone, ZONES_SCORED)) {
        change_score_areas(table, swap->player, card, other->zone);
        change_score_areas(table, swap->player, other, zone);
    } else {
        exchange_zones(table, swap->player, card, other);
    }
    for (Card *moved = card; moved && across_servers; moved = moved == card ? other : NULL)
        if (moved->zone == ZONE_ROOT && moved->server == game->breach.server)
            moved->flags |= CARD_LATE; // 7.4.6a
    if (approached == card || approached == other)
        game->run.ice = object_of(approached == card ? other : card); // 6.2.7b
    raise_event(table, *swap);
    game->result = card_value(swap->detail ? card : other);
}

// ---- Arranging ice

enum { ASK_PAIR, SWAP_PAIR };

// Any order can be reached with one swap fewer than there is ice.
void begin_rearranging(Table *table, Side side, Value ice) {
    Frame *frame = push_frame(table, FRAME_REARRANGE, side);
    frame->pick.group = ice;
    frame->pick.most = (uint8_t)(group_size(table->game, ice) - 1);
}

static void ask_pair(Table *table, const Frame *frame) {
    const Game *game = table->game;
    const Ability *arranger =
        ability_of(table, &game->resolutions[game->resolution_count - 1].instance);
    Value candidates = 0; // The pick will use it up.
    for (int i = 0; i < group_size(game, frame->pick.group); i++)
        candidates = group_add(table, candidates, group_member(game, frame->pick.group, i));
    begin_pick(table, frame->side, candidates, 0, 2, arranger->text)->pick.kinship = SWAPPABLE;
}

void rearrange_step(Table *table, Frame *frame) {
    Game *game = table->game;
    bool asking = frame->step == ASK_PAIR;
    frame->step = asking ? SWAP_PAIR : ASK_PAIR;
    if (asking ? frame->pick.picked++ == frame->pick.most : group_size(game, game->result) < 2)
        pop_frame(table);
    else if (asking)
        ask_pair(table, frame);
    else
        propose(table, swapping(frame->side, group_card(game, game->result, 0),
                                group_card(game, game->result, 1)));
}
