// What bytecode can ask about the players, the servers and the game as it stands.
#include "engine/abilities/queries.h"
#include "engine/procedures/runs/runs.h"

static Side as_side(Value value) {
    return value == CORP ? CORP : RUNNER;
}

static Zone as_deck(Value value) {
    return value == ZONE_RD ? ZONE_RD : ZONE_STACK;
}

// ---- Groups

static bool is_among(const Game *game, Object object, Value group) {
    for (int i = 0; object_id(object) && i < group_size(game, group); i++)
        if (same_across_move(object, as_object(group_member(game, group, i))))
            return true;
    return false;
}

// `card in top(rd, 5)` makes its group again for each card, so each must be given back.
static bool is_among_fresh(Game *game, Object object, Value group) {
    bool among = is_among(game, object, group);
    if (group < 0 && group_start(group) + group_size(game, group) == game->grouped_count)
        game->grouped_count = (uint16_t)group_start(group);
    return among;
}

static bool is_name_among(Game *game, Object object, Value group) {
    const Card *card = object_printed(game, object);
    for (int i = 0; card && i < group_size(game, group); i++) {
        const Card *other = object_printed(game, as_object(group_member(game, group, i)));
        if (other && other->definition == card->definition)
            return true;
    }
    return false;
}

// How many of the first `count` members are equal to the last of them.
static int count_alike(const Game *game, Value group, int count) {
    int alike = 0;
    for (int i = 0; i < count; i++)
        alike += group_member(game, group, i) == group_member(game, group, count - 1);
    return alike;
}

static Value count_different(const Game *game, Value group) {
    int different = 0;
    for (int count = group_size(game, group); count > 0; count--)
        different += count_alike(game, group, count) == 1;
    return different;
}

static Value count_most_alike(const Game *game, Value group) {
    int most = 0;
    for (int count = group_size(game, group); count > most; count--)
        most = count_alike(game, group, count) > most ? count_alike(game, group, count) : most;
    return most;
}

QUERY(collect, group_add(host->table, arguments[0], arguments[1]))
QUERY(keep, group_keep(host->table, arguments[0]))
QUERY(member, arguments[1] >= 0 && arguments[1] < group_size(host->game, arguments[0])
                  ? group_member(host->game, arguments[0], (int)arguments[1])
                  : 0)
QUERY(is_among, is_among(host->game, as_object(arguments[0]), arguments[1]))
QUERY(is_among_fresh, is_among_fresh(host->game, as_object(arguments[0]), arguments[1]))
QUERY(is_name_among, is_name_among(host->game, as_object(arguments[0]), arguments[1]))
QUERY(group_size, group_size(host->game, arguments[0]))
QUERY(count_different, count_different(host->game, arguments[0]))
QUERY(count_most_alike, count_most_alike(host->game, arguments[0]))
QUERY(which_object, (Value)(as_object(arguments[0]).bits &OBJECT_IDENTITY))
QUERY(minimum, arguments[0] < arguments[1] ? arguments[0] : arguments[1])
QUERY(maximum, arguments[0] > arguments[1] ? arguments[0] : arguments[1])
QUERY(result, host->game->result)

// ---- Particular cards

static Value cards_of_deck(VmHost *host, Zone deck, Value skipped, Value count) {
    Value cards = 0;
    FOR_EACH_CARD (card, host->game, deck)
        if (skipped-- <= 0 && count-- > 0)
            cards = group_add(host->table, cards, card_value(card));
    return cards;
}

// A count that is left out is 1.
static Value cards_down_to(VmHost *host, Zone deck, Value fitting, int count) {
    Value cards = 0;
    int left = count == MAX_AMOUNT ? 1 : count;
    FOR_EACH_CARD (card, host->game, deck) {
        if (left > 0)
            cards = group_add(host->table, cards, card_value(card));
        left -= is_among(host->game, object_of(card), fitting);
    }
    return cards;
}

static Value identity_of(Game *game, Side side) {
    FOR_EACH_CARD (card, game, ZONE_PLAY)
        if (card->type == IDENTITY && card->owner == side)
            return card_value(card);
    return 0;
}

static Value card_after(Game *game, Value previous, ZoneSet zones) {
    const Card *card = object_printed(game, as_object(previous));
    if (card && card->next)
        return card_value(&game->cards[card->next]);
    for (unsigned left = zones & ZONES_ALL & (card ? ~1U << card->zone : ~0U); left;
         left &= left - 1) {
        const Card *first = first_card(game, (Zone)__builtin_ctz(left));
        if (first)
            return card_value(first);
    }
    return 0;
}

QUERY(this, object_value(host->instance->source))
QUERY(encountered, card_value(encountered_ice(host->game)))
QUERY(approached, card_value(approached_ice(host->game)))
QUERY(accessed, card_with_id(host, host->game->accessed))
QUERY(identity, identity_of(host->game, as_side(arguments[0])))
QUERY(placed_card, card_with_id(host, arguments[0]))
QUERY(top, card_value(first_card(host->game, as_deck(arguments[0]))))
QUERY(top_cards, cards_of_deck(host, as_deck(arguments[0]), 0, clamp_amount(arguments[1])))
QUERY(bottom_cards,
      cards_of_deck(host, as_deck(arguments[0]),
                    host->game->piles[as_deck(arguments[0])].size - clamp_amount(arguments[1]),
                    MAX_CARDS))
QUERY(top_down_to,
      cards_down_to(host, as_deck(arguments[0]), arguments[1], clamp_amount(arguments[2])))
// A card has left its pile by the time that its costs are paid, so it cannot be among them
// (8.6.7a).
static Value next_card(VmHost *host, Value previous, ZoneSet zones) {
    Value next = card_after(host->game, previous, zones);
    const Occurrence *purpose = host->occurrence;
    bool leaving = next && (purpose->event == EVENT_PLAY || purpose->event == EVENT_INSTALL) &&
                   object_id(as_object(next)) == object_id(purpose->card) &&
                   zone_in(object_zone(as_object(next)), ZONES_PILES) &&
                   ability_of(host->table, host->instance)->kind == ABILITY_COST;
    return leaving ? card_after(host->game, next, zones) : next;
}

QUERY(next_card, next_card(host, arguments[0], (ZoneSet)arguments[1]))

// ---- What the card remembers

static Value remembered(VmHost *host, Type type) {
    const Remembered *choice = remembered_choice(host->game, host->instance->source, type);
    return choice ? choice->chosen : 0;
}

QUERY(remembered, remembered(host, TYPE_CARD))
QUERY(remembered_server, remembered(host, TYPE_SERVER))
QUERY(remembered_number, remembered(host, TYPE_NUMBER))
QUERY(remembered_kind, remembered(host, TYPE_KIND))

// ---- Servers and positions

static Value position_in(Value server, Value place) {
    return server > 0 && server < SERVER_SLOTS && place >= 0 && place <= INT8_MAX
               ? position_value((Server)server, (int)place)
               : 0;
}

static Value with_server(Value half, Server server, Value which) {
    return server / 64 == which ? (Value)((uint64_t)half | BIT(server % 64)) : half;
}

QUERY(mark, host->game->mark)
QUERY(attacked, speaks_of_ended_run(host) ? host->occurrence->server : host->game->run.server)
QUERY(next_server, server_after(host->game, clamp_amount(arguments[0])))
QUERY(with_server, with_server(arguments[0], (Server)arguments[1], arguments[2]))
QUERY(is_central, arguments[0] > NO_SERVER && arguments[0] < FIRST_REMOTE)
QUERY(is_remote, arguments[0] >= FIRST_REMOTE)
QUERY(is_new, arguments[0] == NEW_REMOTE)
QUERY(outermost, position_in(arguments[0], OUTERMOST))
QUERY(innermost, position_in(arguments[0], 1))
QUERY(runners_position, position_in(host->game->run.server, host->game->run.position))

// ---- Players

// Only a breach of HQ or R&D has one.
static Value access_limit(const Game *game) {
    bool is_limited = game->breach.server < SERVER_ARCHIVES;
    return is_limited && game->breach.limit > 0 ? game->breach.limit : 0;
}

QUERY(credits, credits_of(host->table, as_side(arguments[0])))
QUERY(clicks, host->game->players[as_side(arguments[0])].clicks)
QUERY(clicks_on_action, host->game->action ? host->game->actions[host->game->action - 1].clicks : 0)
QUERY(times_taken, host->occurrence->event == EVENT_FINISH_ACTION ? host->occurrence->amount
                   : host->game->action ? host->game->actions[host->game->action - 1].times
                                        : 0)
QUERY(access_limit, access_limit(host->game))
QUERY(tags, arguments[0] == RUNNER ? tags_of(host->table) : 0)
QUERY(tagged, is_tagged(host->table))
QUERY(bad_publicity, arguments[0] == CORP ? bad_publicity_of(host->table) : 0)
QUERY(core_damage, arguments[0] == RUNNER ? host->game->core_damage : 0)
QUERY(player_counters,
      counters_on(host->game, counter_holder(as_side(arguments[0])), (uint8_t)arguments[1]))
QUERY(score, score_of(host->table, as_side(arguments[0])))
QUERY(link, arguments[0] == RUNNER ? link_value(host->table) : 0)
QUERY(side_up, side_up(&host->game->players[as_side(arguments[0])]))
QUERY(hand_size, hand_size(host->table, as_side(arguments[0])))
QUERY(memory_limit, memory_limit(host->table))
QUERY(memory_used, memory_used(host->table))
QUERY(won, host->game->winner == as_side(arguments[0]))

// ---- What is going on

QUERY(has_turn, host->game->active == arguments[0])
QUERY(in_action_phase,
      host->game->active == arguments[0] && host->game->turn_phase == IW_ACTION_PHASE)
QUERY(running, host->game->run.phase != IW_NO_RUN)
QUERY(is_in_period, period_is_in_progress(host->game, (Period)(uint8_t)arguments[0]))
QUERY(installing,
      find_frame(host->game, FRAME_INSTALL) != NULL && host->game->piles[ZONE_ARRIVING].size)
QUERY(bids_match, host->game->players[CORP].bid == host->game->players[RUNNER].bid)
QUERY(trace_strength, host->resolution ? host->resolution->strengths[CORP] : 0)
QUERY(link_strength, host->resolution ? host->resolution->strengths[RUNNER] : 0)
