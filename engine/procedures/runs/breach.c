// Breaching a server (7.5). Candidates are found as the breach goes: nothing is decided ahead.
#include "engine/procedures/runs/runs.h"
#include "engine/procedures/windows/windows.h"

enum { BEGIN, TURN_ARCHIVES_FACEUP, ASK_CANDIDATE, ACCESS, RULE_ON_LATE_CARD };
enum { BREACH_FLAGS = CARD_CHOSEN | CARD_LATE | CARD_PASSED_UP };

void begin_breach(Table *table, Server server) {
    table->game->breach = (Breach){.server = server, .limit = 1};
    push_frame(table, FRAME_BREACH, RUNNER);
}

static bool is_candidate(Table *table, const Card *card) {
    return !(card->flags & BREACH_FLAGS) && !forbidden(table, EVENT_ACCESS, RUNNER, card); // 7.4.2
}

static bool is_hidden_candidate(Table *table, const Card *card) {
    return !(card->flags & CARD_FACEUP) && is_candidate(table, card);
}

// The topmost card of R&D not yet chosen (7.4.7a), or any such unseen card of HQ or Archives.
static Card *next_hidden_candidate(Table *table) {
    Game *game = table->game;
    Server server = game->breach.server;
    if (server >= FIRST_REMOTE || (server != SERVER_ARCHIVES && game->breach.limit <= 0))
        return NULL;
    FOR_EACH_CARD (card, game, central_zone(server))
        if (is_hidden_candidate(table, card))
            return card;
    return NULL;
}

// 7.3.4a
static Card *random_candidate(Table *table) {
    CardId candidates[MAX_CARDS];
    int count = 0;
    FOR_EACH_CARD (card, table->game, central_zone(table->game->breach.server))
        if (is_hidden_candidate(table, card))
            candidates[count++] = card->id;
    return count ? chance_draw(table, candidates, &count, false) : NULL;
}

static void finish(Table *table) {
    Game *game = table->game;
    FOR_EACH_CARD (card, game, ZONE_ROOT)
        card->flags &= (uint16_t)~BREACH_FLAGS;
    if (game->breach.server < FIRST_REMOTE)
        FOR_EACH_CARD (card, game, central_zone(game->breach.server))
            card->flags &= (uint16_t)~BREACH_FLAGS;
    game->breach = (Breach){0};
    pop_frame(table);
}

// 7.4.6a
static bool ask_about_late_card(Table *table, Frame *frame) {
    FOR_EACH_CARD (card, table->game, ZONE_ROOT) {
        if (!(card->flags & CARD_LATE))
            continue;
        frame->card = card->id;
        frame->step = RULE_ON_LATE_CARD;
        ask_whether(table, RUNNER, IW_DECIDE_LATE_CANDIDATE, IW_ACCEPT);
        return true;
    }
    return false;
}

// Cards that came facedown during the breach are one choice, and chance picks among them (7.3.2a).
static void offer_candidates(Table *table) {
    Game *game = table->game;
    if (next_hidden_candidate(table))
        offer_plain(table, IW_ACCESS);
    if (game->breach.server == SERVER_ARCHIVES)
        FOR_EACH_CARD (card, game, ZONE_ARCHIVES)
            if (is_candidate(table, card) && card->flags & CARD_FACEUP)
                offer_card(table, IW_ACCESS, card);
    FOR_EACH_CARD (card, game, ZONE_ROOT)
        if (card->server == game->breach.server && is_candidate(table, card))
            offer_card(table, IW_ACCESS, card);
}

static void ask_candidate(Table *table, Frame *frame) {
    if (!run_was_ended(table->game)) { // 6.1.4a
        if (ask_about_late_card(table, frame))
            return;
        offer_candidates(table);
    }
    if (table->game->decision.count)
        ask(table, RUNNER, IW_DECIDE_CANDIDATE);
    else
        finish(table);
}

static void access_candidate(Table *table) {
    Game *game = table->game;
    Card *card = answered_card(game);
    if (!card->id) {
        card = game->breach.server == SERVER_RD ? next_hidden_candidate(table)
                                                : random_candidate(table);
        game->breach.limit--;
    }
    if (card) // In a sample, the hidden cards may all have become ones that cannot be accessed.
        begin_access(table, card);
}

// 7.3.2
static void turn_up_archives(Table *table) {
    int turned = archives_turn_faceup(table->game);
    if (turned)
        announce(table, about_player(EVENT_TURN_UP_ARCHIVES, RUNNER, turned));
}

void breach_step(Table *table, Frame *frame) {
    Game *game = table->game;
    switch (frame->step++) {
    case BEGIN:
        LOG(table, BREACH, .detail = game->breach.server);
        announce(
            table,
            (Occurrence){.event = EVENT_BREACH, .player = RUNNER, .server = game->breach.server});
        break;
    case TURN_ARCHIVES_FACEUP:
        if (game->breach.server == SERVER_ARCHIVES && !run_was_ended(game))
            turn_up_archives(table);
        break;
    case ASK_CANDIDATE: ask_candidate(table, frame); break;
    case ACCESS:
        frame->step = ASK_CANDIDATE;
        access_candidate(table);
        break;
    default:
        frame->step = ASK_CANDIDATE;
        game->cards[frame->card].flags ^= passed(game) ? CARD_LATE | CARD_PASSED_UP : CARD_LATE;
        break;
    }
}
