// Starting a game from a stated position.
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/turns/turns.h"
#include "engine/procedures/windows/windows.h"

static const char *placement_problem(const Table *table, const Position *position,
                                     const Placement *placement) {
    const Definition *definition = &table->pool->definitions[placement->definition];
    if (placement->zone >= ZONE_COUNT ||
        !zone_in(placement->zone,
                 zones_open_to(placement->facedown && definition->type == EVENT ? RESOURCE
                                                                                : definition->type,
                               definition->side)) ||
        (placement->zone == ZONE_PLAY && definition->type != IDENTITY))
        return "cannot be in that zone";
    if (zone_in(placement->zone, ZONES_IN_SERVERS) &&
        (placement->server == NO_SERVER || placement->server >= SERVER_SLOTS))
        return "is in no server";
    if (placement->host < 0 || placement->host > position->card_count)
        return "has a host that is not there";
    if (placement->counters[0].amount && !zone_in(placement->zone, ZONES_WITH_COUNTERS))
        return "cannot have counters there";
    return NULL;
}

static void place(Table *table, const Position *position, const Placement *placement) {
    Game *game = table->game;
    Card *card = card_create(table, placement->definition, ZONE_ARRIVING);
    bool guest = placement->host && zone_in(placement->zone, ZONES_IN_SERVERS);
    if (zone_in(placement->zone, ZONES_IN_SERVERS))
        server_enter(game, card, placement->server,
                     card->type == ICE && !guest ? game->servers[placement->server].positions + 1
                                                 : 0);
    card_move(table, card,
              guest ? zone_on(card, position->cards[placement->host - 1].zone) : placement->zone,
              placement->zone == ZONE_RIG
                  ? !placement->facedown
                  : placement->faceup && !zone_in(placement->zone, ZONES_HANDS | ZONES_DECKS));
    if (zone_in(placement->zone, ZONES_DECKS | BIT(ZONE_OUTSIDE))) // Nobody saw it go there.
        card->flags &= (uint16_t) ~(CARD_KNOWN_TO_CORP | CARD_KNOWN_TO_RUNNER);
    card->host = (CardId)placement->host;
    if (card->zone == ZONE_OUTSIDE)
        card->form |= FORM_CREATED;
    if (card->zone == ZONE_PLAY)
        game->players[card->owner].flipped = placement->flipped;
    else if (placement->flipped)
        card->form |= FORM_FLIPPED;
    for (int i = 0; i < MAX_PLACED_COUNTERS; i++)
        counters_change(table, card, placement->counters[i].kind, placement->counters[i].amount);
}

static bool rests_on_itself(const Game *game, const Card *card) {
    int depth = 0;
    for (; card->host && depth <= game->card_count; depth++)
        card = &game->cards[card->host];
    return card->host;
}

// Its host may have been rezzed at the time (1.13.6c), and may have blanked it since.
static bool could_have_gone_onto(Table *table, Card *host, Card *card) {
    const uint16_t flags = host->flags;
    card->host = 0;
    bool suited = is_suited_to(table, host, card);
    host->flags |= CARD_FACEUP;
    suited |= is_suited_to(table, host, card);
    host->flags = flags;
    card->host = host->id;
    return suited;
}

static const char *card_problem(Table *table, Card *card) {
    if (card->flags & CARD_DOOMED)
        return "would have been trashed, being unique or a console";
    Card *host = &table->game->cards[card->host];
    bool trojan = card->zone == ZONE_RIG && card->type != NO_TYPE && needs_host(table, card);
    if (!card->host && (trojan || card->zone == ZONE_HOSTED))
        return "must be hosted";
    if (card->host && (!zone_in(card->zone, ZONES_OF_GUESTS) ||
                       (zone_in(card->zone, ZONES_IN_SERVERS) &&
                        (host->server != card->server ||
                         !(card->zone == ZONE_ROOT || is_welcome_on(table, host, card)))) ||
                       rests_on_itself(table->game, card) ||
                       (trojan && !could_have_gone_onto(table, host, card))))
        return "cannot be hosted there";
    if (card->zone == ZONE_ROOT && !may_be_in(table, card, card->server))
        return "cannot be in that server";
    bool only_faceup = card_static(table, STATIC_ONLY_FACEUP, card) > 0;
    if (card->zone == ZONE_ROOT && only_faceup && !(card->flags & CARD_FACEUP))
        return "cannot have been installed facedown";
    return NULL;
}

static const char *game_problem(Table *table) {
    Game *game = table->game;
    const Card *identity = first_card(game, ZONE_PLAY);
    if (game->piles[ZONE_PLAY].size != SIDE_COUNT ||
        identity->owner == game->cards[identity->next].owner)
        return "each player needs one identity";
    if (memory_shortfall(table, NULL, 0))
        return "the programs exceed the memory limit";
    if (score_of(table, CORP) >= points_to_win(table, CORP) ||
        score_of(table, RUNNER) >= points_to_win(table, RUNNER))
        return "a player has already won";
    return NULL;
}

static bool place_cards(Table *table, const Position *position, Text *error) {
    const char *problem = NULL;
    int at = 0;
    for (; at < position->card_count && !problem; at++) {
        problem = placement_problem(table, position, &position->cards[at]);
        if (!problem)
            place(table, position, &position->cards[at]);
    }
    if (!problem)
        for (at = 0; at < position->card_count && !problem; at++)
            problem = card_problem(table, &table->game->cards[at + 1]);
    if (problem)
        text_format(error, "%s %s", pool_title(table->pool, position->cards[at - 1].definition),
                    problem);
    return !problem;
}

static bool fits_in_a_game(const Table *table, const Position *position) {
    int cards[SIDE_COUNT] = {0};
    for (int i = 0; i < position->card_count; i++) {
        DefinitionId id = position->cards[i].definition;
        if (id >= table->pool->definition_count ||
            ++cards[table->pool->definitions[id].side] > IW_MAX_DECK + 1)
            return false;
    }
    return position->active < SIDE_COUNT;
}

static void set_amounts(Table *table, const Position *position) {
    Game *game = table->game;
    game->turn = !position->setup;
    game->active = (uint8_t)position->active;
    adjust(&game->players[position->active].clicks, position->clicks);
    for (Side side = CORP; side < SIDE_COUNT; side++)
        adjust(&game->players[side].credits, position->credits[side]);
    adjust(&game->tags, position->tags);
    adjust(&game->bad_publicity, position->bad_publicity);
    adjust(&game->core_damage, position->core_damage);
    audience_recall(game, position->recalls);
    expect_lurkers(table);
}

bool iw_game_arrange(IwTable *table, const Position *position, const IwOptions *options,
                     Text *error) {
    game_reset(table->game, options);
    if (!fits_in_a_game(table, position)) {
        text_format(error, "a side has more than %d cards, or one that is not in the pool",
                    IW_MAX_DECK);
        return false;
    }
    set_amounts(table, position);
    if (!place_cards(table, position, error))
        return false;
    const char *problem = game_problem(table);
    if (problem)
        text_add(error, problem);
    table->game->unsettled = 0;
    if (position->setup)
        begin_setup(table);
    else
        resume_turn(table);
    if (problem || !iw_game_audit(table, error))
        return false;
    play_on(table);
    return true;
}
