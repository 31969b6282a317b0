// The accesses of the present run and of the one before. An access is one look at one card: two
// copies, or one copy looked at twice, are two accesses, and each is private or public on its own.
#include "engine/state/state.h"

// Counts from 1: down a deck, or along a root. The other zones have no places.
static uint8_t place_of(Game *game, const Card *card) {
    int place = 0;
    if (card->zone != ZONE_RD && card->zone != ZONE_ROOT)
        return 0;
    FOR_EACH_CARD (other, game, card->zone) {
        place += other->server == card->server;
        if (other == card)
            break;
    }
    return (uint8_t)place;
}

void access_open(Table *table, Card *card) {
    Game *game = table->game;
    ASSERT(card->owner == CORP, "only Corp cards are accessed");
    if (game->access_count == MAX_ACCESSES) {
        fault(table, FAULT_ACCESSES);
        return;
    }
    card->flags |= CARD_ACCESSED | CARD_CHOSEN;
    knowledge_observe(game, card);
    Witnesses witnesses = card_witnesses(game, card);
    if (witnesses != EVERYONE && access_is_private(game, card->zone))
        witnesses = BIT(RUNNER);
    game->accessed = card->id;
    game->access_index = game->access_count;
    game->accesses[game->access_count++] =
        (Access){object_of(card), card->definition, place_of(game, card), witnesses, ZONE_COUNT};
}

void access_close(Game *game, CardId outer, int outer_index) {
    unsigned over = CARD_ACCESSED | CARD_REVEALED | (game->breach.server ? 0 : CARD_CHOSEN);
    if (game->accessed != outer)
        game->cards[game->accessed].flags &= (uint16_t)~over;
    game->accessed = game->cards[outer].flags & CARD_ACCESSED ? outer : 0;
    game->access_index = (uint16_t)outer_index;
}

static void show(Game *game, Access *access, Witnesses witnesses) {
    access->witnesses |= witnesses;
    for (Recollection *past = game->history; past < game->history + game->history_count; past++)
        if (past->run == game->run_number && same_object(past->occurrence.card, access->card))
            past->witnesses |= witnesses;
}

void access_show(Game *game, Witnesses witnesses) {
    ASSERT(game->access_index < game->access_count, "an access is open");
    show(game, &game->accesses[game->access_index], witnesses);
}

void access_end_by_move(Game *game, const Card *moved) {
    ASSERT(game->access_count > 0, "an accessed card has its access");
    Access *access = game->accesses + game->access_count - 1;
    while (access > game->accesses && object_id(access->card) != moved->id)
        access--;
    access->moved_to = moved->zone;
    if (moved->flags & CARD_FACEUP)
        show(game, access, EVERYONE);
    if (game->accessed == moved->id)
        game->accessed = 0;
}

Witnesses access_witnesses(const Game *game, Object accessed) {
    for (int i = game->access_count - 1; i >= 0; i--)
        if (same_object(game->accesses[i].card, accessed))
            return game->accesses[i].witnesses;
    return access_is_private(game, object_zone(accessed)) ? BIT(RUNNER) : BIT(RUNNER) | BIT(CORP);
}

void accesses_finish_run(Game *game, bool successful) {
    int count = game->access_count - game->last_run.access_count;
    ASSERT(count >= 0, "the last run's accesses are still first in the list");
    memmove(game->accesses, game->accesses + game->last_run.access_count,
            (size_t)count * sizeof *game->accesses);
    game->access_count = (uint16_t)count;
    game->last_run = (FinishedRun){game->run.server, successful, game->run_number, (uint16_t)count};
}
