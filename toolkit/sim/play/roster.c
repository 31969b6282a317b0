// Who and what is in a match: the rows of its report, and the row of each physical card.
#include "toolkit/sim/play/play.h"

#include "interp/support/checksum.h"
#include "interp/support/memory.h"
#include "interp/support/spelling.h"
#include "toolkit/sim/report/tally.h"

#include <stdlib.h>

static uint32_t sum_string(uint32_t sum, const char *string) {
    return checksum_add(sum, string, strlen(string) + 1);
}

// A byte at a time, so that machines of either byte order agree.
static uint32_t sum_number(uint32_t sum, int64_t number) {
    for (int shift = 0; shift < 64; shift += 8)
        sum = checksum_add(sum, &(uint8_t){(uint8_t)((uint64_t)number >> shift)}, 1);
    return sum;
}

// Of what is printed on a card, which is the same in any pool and from any file.
static uint32_t card_checksum(const IwPool *pool, const Definition *card) {
    uint32_t sum = sum_number(sum_number(CHECKSUM_START, card->type), card->flags);
    sum = sum_string(sum, pool_string(pool, card->title));
    sum = sum_string(sum, pool_string(pool, card->faction));
    sum = sum_string(sum, pool_string(pool, card->text));
    for (int i = 0; i < card->subtype_count; i++)
        sum = sum_string(sum, pool_string(pool, pool->subtype_names[card->subtypes[i]]));
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        sum = sum_number(sum, card->stats[stat]);
    return sum;
}

// A card's rules can change while its wording does not, and choices are listed in the pool's order.
static uint32_t pool_checksum(const IwPool *pool) {
    uint32_t sum = CHECKSUM_START;
    for (int i = 0; i < pool->definition_count; i++)
        sum = sum_number(sum, card_checksum(pool, &pool->definitions[i]));
    for (int i = 0; i < pool->code_length; i++)
        sum = sum_number(sum, (int64_t)pool->code[i].operand * OPCODE_COUNT + pool->code[i].opcode);
    return sum;
}

static int by_type_and_title(const void *first, const void *second) {
    const CardTally *a = first;
    const CardTally *b = second;
    if (a->type != b->type)
        return (int)a->type - (int)b->type;
    return strcmp(text_string(&a->title), text_string(&b->title));
}

static int row_of(const Seat *seat, const IwPool *pool, DefinitionId card) {
    Text title = {0};
    text_add_printable(&title, pool_title(pool, card), SIZE_MAX);
    const CardTally *row = seat_find(seat, text_string(&title));
    text_destroy(&title);
    return row ? (int)(row - seat->cards) : -1;
}

static void seat_add(Seat *seat, const IwPool *pool, DefinitionId card) {
    const Definition *printed = &pool->definitions[card];
    int row = row_of(seat, pool, card);
    if (row < 0) {
        row = seat->card_count++;
        seat->cards[row] = (CardTally){.type = printed->type};
        seat->cards[row].checksum = card_checksum(pool, printed);
        text_add_printable(&seat->cards[row].title, pool_title(pool, card), SIZE_MAX);
    }
    seat->cards[row].copies++;
    seat->order = sum_string(seat->order, pool_title(pool, card));
}

static void seat_fill(Seat *seat, const Version *version, Side side) {
    const IwDeck *deck = &version->match.decks[side];
    text_add_printable(&seat->deck, version->deck_names[side], SIZE_MAX);
    text_add_printable(&seat->player, version->player_names[side], SIZE_MAX);
    iw_deck_is_fit_to_play(deck, version->pool, version->format, &seat->problems);
    seat->order = CHECKSUM_START;
    seat_add(seat, version->pool, deck->identity);
    for (int i = 0; i < deck->size; i++)
        seat_add(seat, version->pool, deck->cards[i]);
    for (int i = deck->size; i < deck->size + deck->outside; i++)
        seat->order = sum_string(seat->order, pool_title(version->pool, deck->cards[i]));
    qsort(seat->cards + 1, (size_t)seat->card_count - 1, sizeof *seat->cards, by_type_and_title);
}

static void tally_fill(Tally *tally, const Version *version) {
    const IwOptions *options = &version->match.options;
    tally->points_to_win = options->points_to_win;
    tally->turn_limit = options->turn_limit > 0 ? options->turn_limit : LONGEST_GAME;
    tally->open_hq_access = options->open_hq_access;
    text_add_printable(&tally->cards, version->cards_name ? version->cards_name : "", MAX_TITLE);
    tally->pool = pool_checksum(version->pool);
    for (Side side = CORP; side < SIDE_COUNT; side++)
        seat_fill(&tally->seats[side], version, side);
}

// A rule about building decks has no part in a game, and a nested ability is part of another.
static bool is_watched(const Ability *ability) {
    Hooks hooks = ability->hooks | ability->own_hooks;
    return !(ability->flags & ABILITY_NESTED) &&
           (ability->kind != ABILITY_STATIC || !hooks ||
            word_at(STATICS, first_hook(hooks))->topic != ON_DECKS);
}

// Two that read the same count as one, since a second "End the run" may never get its turn.
static void watch_abilities(const IwPool *pool, DefinitionId card, CardId id, CardTally *row,
                            Roster *roster) {
    const char *texts[MAX_WATCHED];
    row->ability_count = 0;
    FOR_EACH_ABILITY (ability, &pool->definitions[card]) {
        const char *text = pool_string(pool, pool->abilities[ability].text);
        int number = 0;
        while (number < row->ability_count && !same_text(texts[number], text))
            number++;
        if (number == MAX_WATCHED || !is_watched(&pool->abilities[ability]))
            continue;
        texts[number] = text;
        row->ability_count += number == row->ability_count;
        roster->abilities[ability].card = id;
        roster->abilities[ability].number = (uint8_t)number;
    }
}

// A game is started only to see which id each card gets.
static bool enrol(const Version *version, Tally *tally, Roster *roster) {
    const IwDeck *decks = version->match.decks;
    IwTable table = {iw_game_create(), version->pool};
    bool started = iw_game_start(&table, decks, &version->match.options);
    if (started) {
        tally_fill(tally, version);
        roster->count = SIDE_COUNT + decks[CORP].size + decks[RUNNER].size;
        roster->abilities =
            memory_allocate((size_t)version->pool->ability_count + 1, sizeof *roster->abilities);
    }
    for (int id = 1; id <= roster->count; id++) {
        DefinitionId card = iw_card_definition(table.game, (CardId)id);
        Side side = version->pool->definitions[card].side;
        roster->cards[id].side = (uint8_t)side;
        roster->cards[id].row = (uint8_t)row_of(&tally->seats[side], version->pool, card);
        watch_abilities(version->pool, card, (CardId)id,
                        &tally->seats[side].cards[roster->cards[id].row], roster);
    }
    iw_game_destroy(table.game);
    return started;
}

static const char *title_in(const Setup *setup, const Report *report, int version, int id) {
    const Roster *roster = &setup->rosters[version];
    const Seat *seat = &report->tallies[version].seats[roster->cards[id].side];
    return text_string(&seat->cards[roster->cards[id].row].title);
}

// Gives each card of the variant that has no twin one that is not yet taken.
static void match_twins(Setup *setup, const Report *report, bool by_title, bool *taken) {
    const Roster *baseline = &setup->rosters[BASELINE];
    Roster *variant = &setup->rosters[VARIANT];
    for (int id = 1; id <= variant->count; id++) {
        for (int twin = 1; !variant->cards[id].twin && twin <= baseline->count; twin++) {
            if (taken[twin] || baseline->cards[twin].side != variant->cards[id].side ||
                (baseline->cards[twin].row == 0) != (variant->cards[id].row == 0) ||
                (by_title && !same_text(title_in(setup, report, BASELINE, twin),
                                        title_in(setup, report, VARIANT, id))))
                continue;
            taken[twin] = true;
            variant->cards[id].twin = (CardId)twin;
        }
    }
}

// Cards in both lists pair with themselves, and then those put in with those taken out.
static void pair_lists(Setup *setup, const Report *report) {
    bool taken[CARD_IDS] = {0};
    match_twins(setup, report, true, taken);
    match_twins(setup, report, false, taken);
    for (Side side = CORP; side < SIDE_COUNT; side++)
        setup->lists_differ |= report->tallies[BASELINE].seats[side].order !=
                               report->tallies[VARIANT].seats[side].order;
}

Report *setup_prepare(Setup *setup, Text *error) {
    const Plan *plan = setup->plan;
    Report *report = memory_allocate(1, sizeof *report);
    text_add(&report->icewright, ICEWRIGHT_VERSION);
    report->seed = plan->versions[BASELINE].match.options.seed;
    report->version_count = plan->version_count;
    for (int version = 0; version < plan->version_count; version++) {
        if (enrol(&plan->versions[version], &report->tallies[version], &setup->rosters[version]))
            continue;
        text_add(error, "no game can start: a deck is for the wrong side, or holds a draft");
        report_destroy(report);
        return NULL;
    }
    if (plan->version_count > VARIANT)
        pair_lists(setup, report);
    return report;
}

void setup_destroy(Setup *setup) {
    for (int version = 0; version < MAX_VERSIONS; version++)
        memory_free(setup->rosters[version].abilities);
}
