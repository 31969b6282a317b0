// What the computer takes a person's deck to be. Its papers keep the titles that it first
// suspected, under `guess`, and it has none if the person has shown it their list.
#include "apps/server/hall.h"
#include "toolkit/shelf/shelf.h"

enum { COPIES_OF_SEEN = 2 }; // At the least.

static Side guessing_side(const Sitting *sitting) {
    for (Side side = CORP; side < SIDE_COUNT; side++)
        if (json_given(seat_of(sitting, side), "guess"))
            return side;
    return NOBODY;
}

bool make_guess(Sitting *sitting, const IwDeck decks[SIDE_COUNT], IwDeck *guess) {
    const IwPool *pool = sitting->edition->pool;
    Side side = guessing_side(sitting);
    if (side == NOBODY)
        return false;
    const IwDeck *real = &decks[opponent(side)];
    const cJSON *given = json_given(seat_of(sitting, opponent(side)), "deck");
    Text ignored = {0};
    IwFormat *format = find_format(pool, json_string(given, "format"), &ignored, &ignored);
    format = format ? format : smallest_format_with(pool, real->identity);
    *guess = usual_deck(pool, real->identity, real->size, format);
    cJSON *titles = cJSON_CreateArray();
    for (int i = -1; i < guess->size; i++)
        cJSON_AddItemToArray(titles, cJSON_CreateString(pool_title(pool, i < 0 ? guess->identity
                                                                               : guess->cards[i])));
    json_set(seat_of(sitting, side), "guess", titles);
    iw_format_destroy(format);
    text_destroy(&ignored);
    return true;
}

// The identity comes first.
static IwDeck read_guess(const IwPool *pool, const cJSON *titles) {
    IwDeck guess = {0};
    Text ignored = {0};
    for (const cJSON *title = titles->child; title && guess.size < IW_MAX_DECK;
         title = title->next) {
        int card = pool_find(pool, title->valuestring, &ignored);
        if (card >= 0 && title == titles->child)
            guess.identity = (DefinitionId)card;
        else if (card >= 0)
            iw_deck_add(&guess, (DefinitionId)card, false);
    }
    text_destroy(&ignored);
    return guess;
}

static void add_copies(IwDeck *deck, DefinitionId card, int copies) {
    while (iw_deck_copies(deck, card) < copies && deck->size < IW_MAX_DECK)
        iw_deck_add(deck, card, false);
}

// The titles that it has seen come first, and take the place of the agendas that it guessed last.
bool revise_guess(const Sitting *sitting, Side side, IwDeck *guess) {
    const IwPool *pool = sitting->edition->pool;
    const cJSON *titles = json_given(seat_of(sitting, side), "guess");
    if (!cJSON_IsArray(titles))
        return false;
    IwDeck first = read_guess(pool, titles);
    int points = iw_deck_agenda_points(&first, pool);
    *guess = (IwDeck){first.identity};
    for (int card = 0; card < pool->definition_count; card++) {
        const Definition *printed = &pool->definitions[card];
        int limit = definition_stat(printed, STAT_LIMIT);
        if (printed->side != side && printed->type != IDENTITY &&
            has_seen(sitting, side, pool_title(pool, card)))
            add_copies(guess, (DefinitionId)card, limit < COPIES_OF_SEEN ? limit : COPIES_OF_SEEN);
    }
    for (const DefinitionId *card = first.cards; card < first.cards + first.size; card++)
        if (pool->definitions[*card].type != AGENDA || iw_deck_agenda_points(guess, pool) < points)
            add_copies(guess, *card, iw_deck_copies(&first, *card));
    return true;
}
