// The invariants of a game. They hold after every step, and a stated position must meet them.
#include "engine/state/state.h"

typedef struct {
    const Table *table;
    Game *game;
    Text *error;
} Audit;

static bool fail(const Audit *audit, const Card *card, const char *problem) {
    if (card)
        text_format(audit->error, "%s ", pool_title(audit->table->pool, card->definition));
    text_add(audit->error, problem);
    return false;
}

static bool audit_piles(const Audit *audit) {
    Game *game = audit->game;
    int total = 0;
    for (Zone zone = 0; zone < ZONE_COUNT; zone++) {
        int size = 0;
        CardId previous = 0;
        FOR_EACH_CARD (card, game, zone) {
            if (card->zone != zone || card->previous != previous || ++size > game->card_count)
                return fail(audit, card, "is in two places");
            if (card->type != NO_TYPE && !(card->flags & CARD_DOOMED) &&
                !zone_in(zone, zones_open_to(card->type, card->owner)))
                return fail(audit, card, "cannot be in that zone");
            if (zone_in(zone, ZONES_UNORDERED) &&
                game->cards[previous].definition > card->definition)
                return fail(audit, card, "is out of order");
            previous = card->id;
        }
        if (size != game->piles[zone].size || previous != game->piles[zone].last)
            return fail(audit, NULL, "a pile has lost count");
        total += size;
    }
    return total == game->card_count || fail(audit, NULL, "a card is in no place");
}

static bool audit_amounts(const Audit *audit) {
    const Game *game = audit->game;
    int signs = game->tags | game->bad_publicity | game->core_damage | game->run.fund;
    for (Side side = CORP; side < SIDE_COUNT; side++)
        signs |= game->players[side].credits | game->players[side].clicks;
    for (int i = 0; i < game->counter_count; i++)
        signs |= game->counters[i].amount - 1;
    return signs >= 0 || fail(audit, NULL, "an amount is negative");
}

static bool audit_roots(const Audit *audit) {
    bool has_occupant[SERVER_SLOTS + 1] = {0};
    bool has_region[SERVER_SLOTS + 1] = {0};
    FOR_EACH_CARD (card, audit->game, ZONE_ROOT) {
        if (card->flags & CARD_DOOMED)
            continue;
        if (card->type != UPGRADE && !card->host) {
            if (card->server < FIRST_REMOTE)
                return fail(audit, card, "cannot be in the root of a central server");
            if (has_occupant[card->server])
                return fail(audit, card, "shares a root with another asset or agenda");
            has_occupant[card->server] = true;
        }
        if (!is_region(audit->table, card))
            continue;
        if (has_region[card->server])
            return fail(audit, card, "shares a root with another region");
        has_region[card->server] = true;
    }
    return true;
}

static bool audit_servers(const Audit *audit) {
    Game *game = audit->game;
    int cards[SERVER_SLOTS + 1] = {0};
    int positions[SERVER_SLOTS + 1] = {0};
    int position_sums[SERVER_SLOTS + 1] = {0};
    for (const Card *card = game->cards + 1; card <= game->cards + game->card_count; card++) {
        if (!zone_in(card->zone, ZONES_IN_SERVERS | BIT(ZONE_ARRIVING)))
            continue;
        cards[card->server]++;
        positions[card->server] += card->position > 0;
        position_sums[card->server] += card->position;
    }
    for (Server server = SERVER_HQ; server < game->server_end; server++) {
        int count = game->servers[server].positions;
        int vacant =
            server == game->run.server && positions[server] < count ? game->run.position : 0;
        if (cards[server] != game->servers[server].cards)
            return fail(audit, NULL, "a server has lost count of its cards");
        if (positions[server] + (vacant > 0) != count ||
            position_sums[server] + vacant != count * (count + 1) / 2)
            return fail(audit, NULL, "a server's positions have a gap or an overlap");
    }
    return true;
}

static bool audit_hosts(const Audit *audit) {
    FOR_EACH_CARD (card, audit->game, ZONE_RIG)
        if (card->host && !zone_in(audit->game->cards[card->host].zone, ZONES_INSTALLED))
            return fail(audit, card, "is hosted on a card that is not installed");
    FOR_EACH_CARD (card, audit->game, ZONE_GUEST)
        if (!(card->flags & CARD_DOOMED) &&
            !zone_in(audit->game->cards[card->host].zone, ZONES_INSTALLED))
            return fail(audit, card, "has no host");
    FOR_EACH_CARD (card, audit->game, ZONE_HOSTED)
        if (!(card->flags & CARD_DOOMED) &&
            !zone_in(audit->game->cards[card->host].zone, ZONES_HOSTING))
            return fail(audit, card, "has no host");
    return true;
}

// Nobody can know what is not so.
static bool audit_knowledge(const Audit *audit) {
    Game *game = audit->game;
    for (const Known *known = game->known; known < game->known + game->known_count; known++) {
        int copies = 0;
        FOR_EACH_CARD (card, game, known->zone)
            copies += card_is_mingled(card) && card->definition == known->definition;
        if (known->copies > copies || known->open_copies > known->copies)
            return fail(audit, NULL, "a player knows of a card that is not there");
    }
    const Card *accessed =
        game->accessed ? object_live(game, game->accesses[game->access_index].card) : game->cards;
    return (accessed && accessed->id == game->accessed) ||
           fail(audit, NULL, "an access has lost its card");
}

static bool is_card_resolving(Game *game) {
    FOR_EACH_CARD (card, game, ZONE_PLAY)
        if (card->type != IDENTITY && !(card->form & FORM_RESOLVED))
            return true;
    return false;
}

static bool is_card_left_aside(Game *game) {
    FOR_EACH_CARD (card, game, ZONE_ASIDE)
        if (!card->host)
            return true;
    return false;
}

static bool audit_decision(const Audit *audit) {
    const Game *game = audit->game;
    if (game->ending != IW_PLAYING)
        return true;
    if (game->frame_count == 0 ||
        (game->decision.kind != IW_DECIDE_NOTHING && game->decision.count == 0))
        return fail(audit, NULL, "nobody can act");
    bool unfinished = game->piles[ZONE_ARRIVING].size || is_card_left_aside(audit->game) ||
                      is_card_resolving(audit->game) || game->proposal_count || game->replacing ||
                      game->pending_count || game->resolution_count ||
                      game->run.phase != IW_NO_RUN || game->encounter_count ||
                      game->breach.server || game->accessed || game->searched;
    return game->decision.kind != IW_DECIDE_ACTION || game->frame_count > 1 || !unfinished ||
           fail(audit, NULL, "the last action left something unfinished");
}

bool iw_game_audit(const IwTable *table, Text *error) {
    Audit audit = {table, table->game, error};
    return audit_piles(&audit) && audit_amounts(&audit) && audit_roots(&audit) &&
           audit_servers(&audit) && audit_hosts(&audit) && audit_knowledge(&audit) &&
           audit_decision(&audit);
}
