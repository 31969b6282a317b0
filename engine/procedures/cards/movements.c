// The movements that take no steps of their own (8.2): trashing, discarding and adding cards to
// zones, and shuffling.
#include "engine/procedures/cards/cards.h"

Object send_card(Table *table, Side side, Card *card, Zone zone, bool faceup) {
    Occurrence move = about_move(EVENT_MOVE, side, card, zone);
    bool uninstalls = hooks_of(&move) & HOOK(EVENT_UNINSTALL);
    move.card = object_in_full(table, move.card, card);
    card_move(table, card, zone, faceup);
    move.card = object_departed(move.card, card);
    raise_event(table, move);
    move.event = EVENT_UNINSTALL;
    if (uninstalls)
        raise_event(table, move);
    return move.card;
}

// 4.4.6b
static bool lands_faceup(const Game *game, const Card *card, Zone zone) {
    return zone_in(zone, ZONES_ALWAYS_FACEUP) ||
           (zone == ZONE_ARCHIVES && card_witnesses(game, card) & BIT(RUNNER));
}

// Whoever can see the card once it has landed may be told what it was.
static Mention mention_landing(const Game *game, const Card *card, Zone zone, bool faceup) {
    return mention_leaving(game, card,
                           faceup                       ? EVERYONE
                           : zone_in(zone, ZONES_DECKS) ? 0
                                                        : (Witnesses)BIT(card->owner));
}

void discard_card(Table *table, Card *card) {
    Zone pile = discard_of(card->owner);
    bool faceup = lands_faceup(table->game, card, pile);
    LOG(table, DISCARD, .side = card->owner,
        .card = mention_landing(table->game, card, pile, faceup));
    Occurrence occurrence = about_card(EVENT_DISCARD, card->owner, card);
    occurrence.card = send_card(table, card->owner, card, pile, faceup);
    raise_event(table, occurrence);
}

void shuffle_deck(Table *table, Side side, Zone deck) {
    LOG(table, SHUFFLE, .side = side == NOBODY ? (deck == ZONE_RD ? CORP : RUNNER) : side,
        .detail = deck);
    deck_shuffle(table, deck);
    raise_event(table, (Occurrence){.event = EVENT_SHUFFLE, .player = side, .zone = deck});
}

void happen_shuffle(Table *table, const Occurrence *shuffle) {
    shuffle_deck(table, shuffle->player, shuffle->zone);
}

Card *create_card(Table *table, Side side, DefinitionId definition) {
    if (table->game->card_count == MAX_CARDS) {
        fault(table, FAULT_CARDS);
        return NULL;
    }
    Card *card = card_create(table, definition, ZONE_REMOVED);
    card->form = FORM_CREATED;
    card_move(table, card, ZONE_ASIDE, true);
    LOG(table, CREATE, .side = side, .card = mention(table->game, card));
    return card;
}

// ---- Trashing

// A player's identity stays put, as do cards in the middle of being played, and removed ones
// (4.9.5).
static bool is_movable(const Card *card) {
    return card && (card->type != IDENTITY || card->zone != ZONE_PLAY) &&
           !zone_in(card->zone, BIT(ZONE_ARRIVING) | BIT(ZONE_REMOVED));
}

static bool is_trashable(const Card *card) {
    return is_movable(card) && card->type != IDENTITY && !zone_in(card->zone, ZONES_DISCARDS);
}

int room_trash(Table *table, const Occurrence *trash) {
    return is_trashable(object_live(table->game, trash->card));
}

bool can_trash(Table *table, Side side, const Card *card) {
    return is_trashable(card) && !prohibited(table, trashing(side, card));
}

// 9.12.5a
static void persist(Table *table, const Card *card) {
    FOR_EACH_ABILITY (id, definition_of(table, card)) {
        const Ability *ability = &table->pool->abilities[id];
        if (ability->flags & ABILITY_PERSISTENT && ability->kind < HOOKED_KIND_COUNT)
            lingering_add(
                table,
                &(Instance){.source = object_frozen(object_of(card)), .ability = (AbilityId)id}, 1,
                FOR_THIS_RUN, 0);
    }
}

static void move_to_trash(Table *table, Occurrence *trash) {
    Game *game = table->game;
    Card *card = object_live(game, trash->card);
    ASSERT(is_trashable(card), "only what there is room for happens");
    bool looked_at = trash->player == RUNNER && card->flags & CARD_LOOKED_AT &&
                     card->flags & CARD_KNOWN_TO_RUNNER;
    bool faceup =
        lands_faceup(game, card, trash->zone) || (looked_at && trash->zone == ZONE_ARCHIVES);
    if (trash->player == RUNNER && card->flags & CARD_ACCESSED && card_is_rezzed(card) &&
        !has_lost_abilities(table, object_of(card)))
        persist(table, card);
    if (trash->player == NOBODY)
        LOG(table, TRASH_BY_RULE, .card = mention_landing(game, card, trash->zone, faceup));
    else
        LOG(table, TRASH, .side = trash->player,
            .card = mention_landing(game, card, trash->zone, faceup));
    trash->card = send_card(table, trash->player, card, trash->zone, faceup);
}

void trash_together(Table *table, Occurrence *trashes, int count) {
    ZoneSet reached = 0;
    Value trashed = 0;
    for (int i = 0; i < count; i++) {
        move_to_trash(table, &trashes[i]);
        reached |= BIT(trashes[i].zone);
    }
    for (int i = 0; i < count; i++) {
        raise_event(table, trashes[i]);
        for (int other = 0; other < count; other++)
            if (other != i)
                hear_while_leaving(table, trashes[other].card, trashes[i]);
        trashed =
            group_add(table, trashed, card_value(object_printed(table->game, trashes[i].card)));
    }
    for (ZoneSet decks = reached & ZONES_DECKS; decks; decks &= decks - 1)
        shuffle_deck(table, NOBODY, (Zone)__builtin_ctz(decks));
    table->game->result = trashed;
}

void happen_trash(Table *table, const Occurrence *trash) {
    Occurrence one = *trash;
    trash_together(table, &one, 1);
}

// ---- Any other move

int room_move(Table *table, const Occurrence *move) {
    const Card *card = object_live(table->game, move->card);
    if (!is_movable(card))
        return 0;
    if (move->detail == MOVE_AS_CONDITION) // It will be no card, and so takes no room.
        return card->type != IDENTITY &&
               zone_in(table->game->cards[move->other].zone, ZONES_INSTALLED | ZONES_SCORED);
    if (move->other && move->zone != ZONE_ASIDE)
        return can_host(table, &table->game->cards[move->other], card);
    return (move->detail == MOVE_AS_AGENDA && card->type != IDENTITY) ||
           zone_in(move->zone, zones_open_to(definition_of(table, card)->type, card->owner));
}

static void log_move(Table *table, const Occurrence *move, const Card *card, bool faceup) {
    static const LogKind ENTRIES[] = {
        [MOVE_PLAINLY] = LOG_MOVE,       [MOVE_FACEUP] = LOG_MOVE,
        [MOVE_TO_TOP] = LOG_MOVE_TO_TOP, [MOVE_TO_BOTTOM] = LOG_MOVE_TO_BOTTOM,
        [MOVE_AS_AGENDA] = LOG_CONVERT,  [MOVE_AS_CONDITION] = LOG_CONDITION};
    const Game *game = table->game;
    bool hosted = move->other && move->detail != MOVE_AS_CONDITION && move->zone != ZONE_ASIDE;
    log_add(
        table->log,
        (LogEntry){hosted ? LOG_HOST : ENTRIES[move->detail], move->player, move->zone,
                   move->amount, .card = mention_landing(game, card, move->zone, faceup),
                   .other = move->other ? mention(game, &game->cards[move->other]) : (Mention){0}});
}

static void convert(Table *table, Card *card, const Occurrence *move) {
    card->flags |= CARD_CONVERTED;
    card->worth = (int8_t)move->amount;
    if (move->detail == MOVE_AS_CONDITION)
        card->type = NO_TYPE;
    audience_update(table, card);
}

void happen_move(Table *table, const Occurrence *move) {
    Game *game = table->game;
    Card *card = object_live(game, move->card);
    if (card->flags & CARD_CONVERTED &&
        !(zone_in(card->zone, ZONES_SCORED) && zone_in(move->zone, ZONES_SCORED))) {
        Occurrence trash = trashing_by_rule(NOBODY, card); // 10.1.3, 10.1.4
        trash_together(table, &trash, 1);
        game->result = 0;
        return;
    }
    bool faceup = move->detail == MOVE_FACEUP || move->detail == MOVE_AS_CONDITION ||
                  lands_faceup(game, card, move->zone);
    if (table->log)
        log_move(table, move, card, faceup);
    if (zone_in(card->zone, ZONES_SCORED) && zone_in(move->zone, ZONES_SCORED))
        change_score_areas(table, move->player, card, move->zone);
    else if (move->zone != ZONE_RIG) // There, it only changes hosts (1.13.2b).
        send_card(table, move->player, card, move->zone, faceup);
    if (zone_in(move->zone, BIT(ZONE_RIG) | BIT(ZONE_HOSTED) | BIT(ZONE_ASIDE)))
        card->host = move->other;
    if (move->detail == MOVE_TO_TOP)
        card_put_after(game, card, 0);
    if (move->detail >= MOVE_AS_AGENDA && zone_in(move->zone, ZONES_SCORED | BIT(ZONE_HOSTED)))
        convert(table, card, move);
    game->result = card_value(card);
}
