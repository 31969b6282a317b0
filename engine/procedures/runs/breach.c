// Breaching a server (7.5). Candidates are found as the breach goes: nothing is decided ahead.
#include "engine/procedures/runs/runs.h"
#include "engine/procedures/windows/windows.h"

enum {
    TURN_ARCHIVES_FACEUP,
    COUNT_ACCESSES,
    ASK_CANDIDATE,
    ACCESS,
    ACCESS_PICKED,
    RULE_ON_LATE_CARD,
    BEGIN_DELAYED
};
enum { BREACH_FLAGS = CARD_CHOSEN | CARD_LATE | CARD_PASSED_UP };

static void clear_flags(Game *game, Zone zone) {
    FOR_EACH_CARD (card, game, zone)
        card->flags &= (uint16_t)~BREACH_FLAGS;
}

// A breach inside another starts afresh, and the other then goes on from where it was.
static Value put_flags_by(Table *table) {
    Game *game = table->game;
    Value saved = 0;
    for (Card *card = game->cards + 1; card <= game->cards + game->card_count; card++) {
        if (!(card->flags & BREACH_FLAGS))
            continue;
        saved = group_add(
            table, saved,
            object_value((Object){(object_of(card).bits & OBJECT_IDENTITY) |
                                  (uint64_t)(card->flags & BREACH_FLAGS) << OBJECT_ZONE_SHIFT}));
        card->flags &= card->flags & CARD_ACCESSED ? UINT16_MAX : (uint16_t)~BREACH_FLAGS;
    }
    return saved;
}

static void restore_flags(Game *game, Value saved) {
    for (int i = 0; i < group_size(game, saved); i++)
        if (group_card(game, saved, i))
            group_card(game, saved, i)->flags |=
                group_member(game, saved, i) >> OBJECT_ZONE_SHIFT & BREACH_FLAGS;
}

int room_breach(Table *table, const Occurrence *breach) {
    return server_exists(table->game, breach->server) && table->game->breach.depth < MAX_ENCOUNTERS;
}

void happen_breach(Table *table, const Occurrence *breach) {
    Game *game = table->game;
    Frame *frame = push_frame(table, FRAME_BREACH, RUNNER);
    frame->breach.outer = game->breach;
    frame->breach.outer_began = game->began[THIS_BREACH];
    frame->breach.outer_flags = game->breach.server ? put_flags_by(table) : 0;
    game->breach = (Breach){breach->server, breach->detail ? MAX_AMOUNT : 1,   breach->amount,
                            breach->detail, (uint8_t)(game->breach.depth + 1), breach->other};
    period_begin(game, THIS_BREACH);
    lingering_convert(game, FOR_THE_COMING_BREACH, FOR_THIS_BREACH);
    if (game->breach.counted)
        return;
    LOG(table, BREACH, .detail = breach->server);
    announce(table, *breach);
}

// ---- Breaches that have to wait

static void move_linked_abilities(Game *game, Duration from, int from_server, Duration to,
                                  int to_server) {
    for (Lingering *linked = game->lingering; linked < game->lingering + game->lingering_count;
         linked++) {
        if (linked->duration != from || linked->depth != from_server)
            continue;
        linked->duration = (uint8_t)to;
        linked->depth = (uint8_t)to_server;
    }
}

void propose_breach(Table *table, Occurrence breach) {
    Game *game = table->game;
    Frame *open =
        game->breach.server && !game->breach.counted ? find_frame(game, FRAME_BREACH) : NULL;
    if (!open) {
        propose(table, breach);
    } else if (open->breach.delayed_count == MAX_DELAYED_BREACHES) {
        fault(table, FAULT_FRAMES);
    } else {
        open->breach.delayed[open->breach.delayed_count].server = breach.server;
        open->breach.delayed[open->breach.delayed_count++].first = breach.other;
        move_linked_abilities(game, FOR_THE_COMING_BREACH, 0, FOR_A_DELAYED_BREACH, breach.server);
    }
}

static void begin_delayed(Table *table, Frame *frame) {
    lingering_expire(table, FOR_THE_COMING_BREACH); // The last of them never came.
    if (!frame->breach.delayed_count) {
        pop_frame(table);
        return;
    }
    Occurrence breach = breaching(frame->breach.delayed->server);
    breach.other = frame->breach.delayed->first;
    memmove(frame->breach.delayed, frame->breach.delayed + 1,
            --frame->breach.delayed_count * sizeof *frame->breach.delayed);
    move_linked_abilities(table->game, FOR_A_DELAYED_BREACH, breach.server, FOR_THE_COMING_BREACH,
                          0);
    propose(table, breach);
}

// ---- Candidates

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
    bool upward = server == SERVER_RD && player_has(table, STATIC_FROM_BOTTOM, RUNNER); // 7.4.7b
    const Pile *pile = &game->piles[central_zone(server)];
    for (Card *card = &game->cards[upward ? pile->last : pile->first]; card->id;
         card = &game->cards[upward ? card->previous : card->next])
        if (is_hidden_candidate(table, card))
            return card;
    return NULL;
}

// 7.3.4b. Returns whether the Corp is asked.
static bool ask_corp_to_pick(Table *table) {
    Game *game = table->game;
    Value candidates = 0;
    if (game->answer.card || game->breach.first || game->breach.server != SERVER_HQ ||
        !player_has(table, STATIC_PICKS_ACCESSES, CORP))
        return false;
    FOR_EACH_CARD (card, game, ZONE_HQ)
        if (is_hidden_candidate(table, card))
            candidates = group_add(table, candidates, card_value(card));
    begin_pick(table, CORP, candidates, 1, 1, 0);
    return true;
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

static void finish(Table *table, Frame *frame) {
    Game *game = table->game;
    Breach breach = game->breach;
    clear_flags(game, ZONE_ROOT);
    if (breach.server < FIRST_REMOTE)
        clear_flags(game, central_zone(breach.server));
    if (!breach.counted)
        raise_event(
            table,
            (Occurrence){.event = EVENT_BREACH_ENDS, .player = RUNNER, .server = breach.server});
    lingering_expire(table, FOR_THIS_BREACH);
    game->breach = frame->breach.outer;
    if (game->breach.server)
        game->began[THIS_BREACH] = frame->breach.outer_began;
    restore_flags(game, frame->breach.outer_flags);
    frame->step = BEGIN_DELAYED;
    if (!frame->breach.delayed_count)
        pop_frame(table);
    checkpoint(table);
}

// A card that keeps coming back to be accessed makes a loop, which is the Runner's to end
// (10.1.6b).
static bool has_looped(const Game *game, const Card *card) {
    int times = 0;
    for (int i = game->last_run.access_count; i < game->access_count; i++)
        times += object_id(game->accesses[i].card) == card->id;
    return times >= LOOP_TURNS;
}

// 7.4.6a
static bool ask_about_late_card(Table *table, Frame *frame) {
    FOR_EACH_CARD (card, table->game, ZONE_ROOT) {
        if (!(card->flags & CARD_LATE))
            continue;
        if (has_looped(table->game, card)) {
            LOG(table, LOOP_ENDS, .amount = LOOP_TURNS);
            card->flags ^= CARD_LATE | CARD_PASSED_UP;
            continue;
        }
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
    const Card *first = &game->cards[game->breach.first];
    if (first->id && first->server == game->breach.server && first->zone != ZONE_ICE &&
        is_candidate(table, first)) {
        offer(table,
              (IwChoice){.kind = IW_ACCESS, .card = first->zone == ZONE_ROOT ? first->id : 0});
        return;
    }
    game->breach.first = 0;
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
    const Breach *breach = &table->game->breach;
    if (!run_was_ended(table->game) && !(breach->counted && breach->total <= 0)) { // 6.1.4a
        if (ask_about_late_card(table, frame))
            return;
        offer_candidates(table);
    }
    if (table->game->decision.count)
        ask(table, RUNNER, IW_DECIDE_CANDIDATE);
    else
        finish(table, frame);
}

// A card that is picked is no longer a candidate, even if its access is prevented (7.4.3).
static void access_candidate(Table *table) {
    Game *game = table->game;
    Card *card = answered_card(game);
    if (!card->id) {
        card = game->breach.first                 ? &game->cards[game->breach.first]
               : game->breach.server == SERVER_RD ? next_hidden_candidate(table)
                                                  : random_candidate(table);
        game->breach.limit--;
    }
    game->breach.first = 0;
    game->breach.total--;
    if (!card) // In a sample, the hidden cards may all have become ones that cannot be accessed.
        return;
    card->flags |= CARD_PASSED_UP;
    propose(table, about_card(EVENT_ACCESS, RUNNER, card));
}

// 7.5.3
static void count_accesses(Table *table) {
    const Breach *breach = &table->game->breach;
    if (breach->server < SERVER_ARCHIVES && !breach->counted && !run_was_ended(table->game))
        announce(table, (Occurrence){.amount = (int16_t)(breach->limit > 0 ? breach->limit : 0),
                                     .event = EVENT_COUNT_ACCESSES,
                                     .player = RUNNER,
                                     .server = breach->server});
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
    case TURN_ARCHIVES_FACEUP:
        if (game->breach.server == SERVER_ARCHIVES && !run_was_ended(game))
            turn_up_archives(table);
        break;
    case COUNT_ACCESSES: count_accesses(table); break;
    case ASK_CANDIDATE: ask_candidate(table, frame); break;
    case ACCESS:
        if (ask_corp_to_pick(table))
            break;
        frame->step = ASK_CANDIDATE;
        access_candidate(table);
        break;
    case ACCESS_PICKED:
        frame->step = ASK_CANDIDATE;
        game->breach.first = object_id(as_object(game->result));
        game->answer.card = 0;
        access_candidate(table);
        break;
    case BEGIN_DELAYED:
        frame->step = BEGIN_DELAYED;
        begin_delayed(table, frame);
        break;
    default:
        frame->step = ASK_CANDIDATE;
        game->cards[frame->card].flags ^= passed(game) ? CARD_LATE | CARD_PASSED_UP : CARD_LATE;
        break;
    }
}
