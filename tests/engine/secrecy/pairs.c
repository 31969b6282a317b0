// Plays two games in step that differ in one secret, and compares what a side is shown of each.
//
// The engine's record of knowledge is not consulted. The secret is out when a card that it concerns
// is faceup, revealed, accessed, looked at or resolves an ability, or when the viewer's own card
// answers its access in one game only; the games are then made equal again.
#include "engine/log/log.h"
#include "tests/engine/secrecy/secrecy.h"

enum { LEADER, FOLLOWER, MAX_PICKS = 4 * MAX_CARDS, TRIES = 50 };

typedef struct {
    Proof *proof;
    Difference difference;
    Side viewer;
    Table tables[2];
    IwRandom random;
    CardId counterpart[MAX_CARDS + 1]; // The follower's card that plays each leader card's part.
    bool secret[MAX_CARDS + 1];        // The cards that the difference concerns.
    bool accessed[MAX_CARDS + 1];      // Ever, in the leader.
    bool shown[MAX_CARDS + 1];         // In the latest step of either game.
    int stepping;                      // Which game is taking its step.
    int answers[2]; // The viewer's triggers that an access set off in the latest step of each.
    bool differs, buries_secrets;
    CardId picks[MAX_PICKS]; // What chance did in the leader's latest step.
    int pick_count, picks_followed;
} Pair;

static const Card *card_in(const Pair *pair, int game, CardId id) {
    return &pair->tables[game].game->cards[id];
}

static CardId leader_of(const Pair *pair, CardId follower) {
    CardId id = 0;
    while (pair->counterpart[id] != follower)
        id++;
    return id;
}

// Gives the part of the leader's card to another of the follower's.
static void recast(Pair *pair, CardId id, CardId follower) {
    CardId other = leader_of(pair, follower);
    CardId former = pair->counterpart[other] = pair->counterpart[id];
    pair->counterpart[id] = follower;
    if (card_in(pair, FOLLOWER, former)->definition !=
            card_in(pair, FOLLOWER, follower)->definition ||
        pair->secret[id] || pair->secret[other] || pair->secret[former] || pair->secret[follower])
        pair->secret[id] = pair->secret[other] = pair->secret[former] = pair->secret[follower] =
            true;
}

static void make_equal(Pair *pair) {
    iw_game_copy(pair->tables[FOLLOWER].game, pair->tables[LEADER].game);
    pair->tables[FOLLOWER].game->random.state++; // Future chance is a secret too.
    for (int id = 0; id <= MAX_CARDS; id++) {
        pair->counterpart[id] = (CardId)id;
        pair->secret[id] = false;
    }
    pair->differs = false;
}

// ---- When the secret is out

static void watch_cards(void *context, const Table *table) {
    Pair *pair = context;
    unsigned shown = CARD_FACEUP | CARD_REVEALED | (pair->viewer == RUNNER ? CARD_CHOSEN : 0);
    for (int id = 1; id <= table->game->card_count; id++) {
        pair->shown[id] |= (table->game->cards[id].flags & shown) != 0;
        pair->accessed[id] |= table == pair->tables && table->game->cards[id].flags & CARD_CHOSEN;
    }
}

static void show_copies_of(Pair *pair, DefinitionId definition) {
    for (int id = 1; id <= pair->tables[LEADER].game->card_count; id++)
        pair->shown[id] |= card_in(pair, LEADER, (CardId)id)->definition == definition ||
                           card_in(pair, FOLLOWER, (CardId)id)->definition == definition;
}

static void watch_ability(void *context, AbilityId id) {
    Pair *pair = context;
    const Ability *ability = &pair->proof->pool->abilities[id];
    if (ability->kind != ABILITY_STATIC)
        show_copies_of(pair, ability->card);
    pair->answers[pair->stepping] += ability->kind == ABILITY_TRIGGER &&
                                     ability->controller == pair->viewer &&
                                     has_hook(ability->hooks, EVENT_ACCESS);
}

// A card can be revealed and hidden again within one step.
static void watch_reveals(Pair *pair, const IwLog *log) {
    for (int i = 0; i < log->count; i++)
        if (log->entries[i].kind == LOG_REVEAL ||
            (log->entries[i].kind == LOG_LOOK && log->entries[i].side == pair->viewer))
            show_copies_of(pair, log->entries[i].card.definition);
}

static bool is_secret_out(Pair *pair) {
    bool out =
        pair->difference == CARD_ACCESSED_IN_HQ && pair->answers[LEADER] != pair->answers[FOLLOWER];
    pair->answers[LEADER] = pair->answers[FOLLOWER] = 0;
    for (int game = LEADER; game <= FOLLOWER; game++)
        watch_reveals(pair, pair->tables[game].log);
    for (int id = 1; id <= MAX_CARDS; id++) {
        out |= pair->secret[id] && pair->shown[id];
        pair->shown[id] = false;
    }
    return out;
}

// ---- Chance

static int access_other_copy(Pair *pair, const IwChance *chance, CardId led, int same) {
    for (int i = 0; i < chance->count; i++) {
        if (i == same || card_in(pair, FOLLOWER, chance->cards[i])->definition !=
                             card_in(pair, LEADER, led)->definition)
            continue;
        pair->proof->copies_accessed_again += pair->accessed[leader_of(pair, chance->cards[i])];
        pair->differs = true;
        recast(pair, led, chance->cards[i]);
        return i;
    }
    return same;
}

static int access_other_card(Pair *pair, const IwChance *chance, CardId led, int same) {
    int other = (same + 1) % chance->count;
    pair->secret[led] = pair->secret[chance->cards[other]] = pair->differs = true;
    return other;
}

// So that a game goes a long way before a changed card is drawn, in every other pair.
static int leave_secrets_to_last(const Pair *pair, const IwChance *chance) {
    for (int i = 0; pair->buries_secrets && chance->shuffling && i < chance->count; i++)
        if (!pair->secret[chance->cards[(chance->picked + i) % chance->count]])
            return (chance->picked + i) % chance->count;
    return chance->picked;
}

static int follow_chance(void *context, const Table *table, const IwChance *chance) {
    Pair *pair = context;
    if (table == &pair->tables[LEADER]) {
        int picked = leave_secrets_to_last(pair, chance);
        pair->picks[pair->pick_count++] = chance->cards[picked];
        return picked;
    }
    CardId led = pair->picks[pair->picks_followed++];
    int same = chance->count - 1;
    while (same > 0 && chance->cards[same] != (chance->of_servers ? led : pair->counterpart[led]))
        same--;
    bool accessing = !chance->shuffling &&
                     table->game->frames[table->game->frame_count - 1].kind == FRAME_BREACH &&
                     table->game->cards[chance->cards[0]].zone == ZONE_HQ;
    if (accessing && pair->difference == COPY_ACCESSED)
        return access_other_copy(pair, chance, led, same);
    if (accessing && pair->difference == CARD_ACCESSED_IN_HQ)
        return access_other_card(pair, chance, led, same);
    return same;
}

// ---- Choices

// Where a card goes, and what it displaces, shows this much of its type.
static int install_class(const Card *card) {
    return card->type == AGENDA ? ASSET : card->type;
}

static bool is_same_choice(const Pair *pair, const IwChoice *led, const IwChoice *choice) {
    const Game *game = pair->tables[FOLLOWER].game;
    if (led->kind != choice->kind || led->value != choice->value ||
        !iw_cards_interchangeable(game, pair->counterpart[led->card], choice->card))
        return false;
    return !led->card || led->kind == IW_TRASH ||
           install_class(card_in(pair, LEADER, led->card)) ==
               install_class(&game->cards[choice->card]);
}

static int find_same_choice(const Pair *pair, const IwChoice *led) {
    const IwDecision *decision = &pair->tables[FOLLOWER].game->decision;
    for (int i = 0; i < decision->count; i++)
        if (is_same_choice(pair, led, &decision->choices[i]))
            return i;
    return -1;
}

static int install_other_card(Pair *pair, const IwChoice *led, int same) {
    const IwDecision *decision = &pair->tables[FOLLOWER].game->decision;
    const Card *installed = card_in(pair, LEADER, led->card);
    if (led->kind != IW_INSTALL || installed->zone != ZONE_HQ)
        return same;
    for (int i = 0; i < decision->count; i++) {
        const Card *card = card_in(pair, FOLLOWER, decision->choices[i].card);
        if (i == same || decision->choices[i].kind != IW_INSTALL || card->zone != ZONE_HQ ||
            install_class(card) != install_class(installed))
            continue;
        pair->proof->seen_cards_installed +=
            pair->accessed[led->card] && pair->accessed[leader_of(pair, card->id)];
        pair->differs = true;
        return i;
    }
    return same;
}

// The player keeps the secret if they can, by choosing something that they could in both games.
static void take_step(Pair *pair, const IwMatch *match) {
    Table *leader = &pair->tables[LEADER];
    const IwDecision *decision = &leader->game->decision;
    int led = 0;
    int followed = -1;
    for (int i = 0; i < TRIES && followed < 0; i++) {
        led = iw_player_choose(&match->players[decision->side], leader, &pair->random);
        followed = find_same_choice(pair, &decision->choices[led]);
    }
    if (followed < 0) {
        make_equal(pair);
        followed = led;
    }
    if (pair->difference == CARD_INSTALLED)
        followed = install_other_card(pair, &decision->choices[led], followed);
    recast(pair, decision->choices[led].card,
           pair->tables[FOLLOWER].game->decision.choices[followed].card);
    pair->pick_count = pair->picks_followed = 0;
    pair->stepping = LEADER;
    iw_game_apply(leader, led);
    pair->stepping = FOLLOWER;
    iw_game_apply(&pair->tables[FOLLOWER], followed);
}

// ---- Pairs

static void describe_game(const Pair *pair, int game, Text *out) {
    const Table *table = &pair->tables[game];
    text_format(out, "Game %d had just had:\n", game + 1);
    iw_log_describe(table->log, table->pool, opponent(pair->viewer), out);
    if (table->game->decision.count)
        iw_decision_describe(table, out);
    for (int i = 0; i < table->game->decision.count; i++) {
        text_add(out, " | ");
        iw_choice_describe(table, i, out);
    }
    text_add(out, "\n");
}

// A view says whom the game is waiting for, so equal views at every stop mean equal pauses.
static void compare_views(Pair *pair) {
    if (is_secret_out(pair))
        make_equal(pair);
    const Side viewers[] = {pair->viewer, NOBODY};
    for (int i = 0; i < 2 && pair->differs; i++) {
        Text views[2] = {0};
        iw_game_view(&pair->tables[LEADER], viewers[i], &views[LEADER]);
        iw_game_view(&pair->tables[FOLLOWER], viewers[i], &views[FOLLOWER]);
        require_same(pair->proof, "a pair of games look different", views);
    }
    const Game *game = pair->tables[LEADER].game;
    bool same_decks = pair->difference < CORP_DECK; // Samples are dealt from the lists.
    if (pair->differs && same_decks && game->decision.side == pair->viewer &&
        game->decision.count > 1 && !pair->proof->trouble.length) {
        require_same_samples(pair->proof, game, pair->tables[FOLLOWER].game, pair->random.state);
        require_same_choices(pair->proof, pair->tables, pair->random.state);
    }
    for (int i = LEADER; i <= FOLLOWER && pair->proof->trouble.length; i++)
        describe_game(pair, i, &pair->proof->trouble);
    pair->proof->pauses[pair->difference] += pair->differs;
    pair->tables[LEADER].log->count = pair->tables[FOLLOWER].log->count = 0;
}

// Two cards of the opponent's deck change parts in every shuffle.
static void swap_unseen_cards(Pair *pair) {
    const Game *game = pair->tables[LEADER].game;
    CardId swapped[2];
    for (int found = 0; found < 2;) {
        swapped[found] = (CardId)(1 + iw_random_below(&pair->random, game->card_count));
        const Card *card = &game->cards[swapped[found]];
        found += card->owner != pair->viewer && card->type != IDENTITY;
    }
    recast(pair, swapped[0], swapped[1]);
    pair->differs = true;
}

// Cards are numbered in the order of the lists, each after its identity.
static void change_opponents_deck(Pair *pair, IwDeck decks[SIDE_COUNT]) {
    Side side = opponent(pair->viewer);
    const IwDeck before = decks[side];
    int first = side == CORP ? 2 : 3 + decks[CORP].size;
    change_deck(&decks[side], pair->proof->pool, &pair->random);
    for (int i = 0; i < before.size; i++)
        pair->secret[first + i] = decks[side].cards[i] != before.cards[i];
    pair->differs = true;
    pair->buries_secrets = iw_random_below(&pair->random, 2);
}

static void start_both(Pair *pair, const IwMatch *match) {
    IwOptions options = match->options;
    IwDeck decks[SIDE_COUNT] = {match->decks[CORP], match->decks[RUNNER]};
    options.stops = IW_STOP_AT_TABLE;
    for (int id = 0; id <= MAX_CARDS; id++)
        pair->counterpart[id] = (CardId)id;
    if (pair->difference >= CORP_DECK)
        change_opponents_deck(pair, decks);
    iw_game_start(&pair->tables[LEADER], match->decks, &options);
    if (pair->difference < CORP_DECK)
        make_equal(pair);
    if (pair->difference <= UNSEEN_RUNNER_CARD)
        swap_unseen_cards(pair);
    iw_game_start(&pair->tables[FOLLOWER], decks, &options);
}

void check_pair(Proof *proof, const IwMatch *match, Difference difference) {
    bool corp = difference == UNSEEN_RUNNER_CARD || difference == CARD_ACCESSED_IN_HQ ||
                difference == RUNNER_DECK;
    Pair pair = {proof, difference, corp ? CORP : RUNNER,
                 .random = iw_random_seeded(match->options.seed, 4 + difference)};
    IwWatcher watcher = {&pair, watch_cards, watch_ability, follow_chance};
    for (int game = LEADER; game <= FOLLOWER; game++)
        pair.tables[game] = (Table){iw_game_create(), proof->pool, iw_log_create(), &watcher};
    start_both(&pair, match);
    for (compare_views(&pair); pair.tables[LEADER].game->decision.count && !proof->trouble.length;
         compare_views(&pair))
        take_step(&pair, match);
    if (proof->trouble.length)
        text_format(&proof->trouble, "in pair %d", difference);
    for (int game = LEADER; game <= FOLLOWER; game++) {
        iw_game_destroy(pair.tables[game].game);
        iw_log_destroy(pair.tables[game].log);
    }
}
