// What a format asks of a deck, beyond the rules of construction (1.4.8).
#include "engine/decks/legality.h"

enum { LARGE_AGENDA = 3 };

typedef struct {
    int large_agendas, restricted_count;
    int charges[CHARGE_COUNT];
    Text restricted;
} Tally;

static void count_card(const IwPool *pool, int card, int copies, const Listing *listing,
                       Tally *tally) {
    if (definition_stat(&pool->definitions[card], STAT_POINTS) >= LARGE_AGENDA)
        tally->large_agendas += copies;
    if (listing->restricted)
        text_format(&tally->restricted, "%s%s", tally->restricted_count++ ? "; " : "",
                    pool_title(pool, card));
    for (Charge charge = 0; charge < CHARGE_COUNT; charge++)
        tally->charges[charge] += listing->charges[charge] * (charge == POINTS ? 1 : copies);
}

static void check_influence(const IwDeck *deck, const IwPool *pool, const IwFormat *format,
                            const Tally *tally, Text *problems) {
    int printed = pool->definitions[deck->identity].stats[STAT_INFLUENCE_LIMIT];
    int lowered = tally->charges[LOWERED_LIMIT];
    if (printed == NO_STAT || !(lowered || tally->charges[EXTRA_INFLUENCE]))
        return;
    int limit = !lowered || printed > lowered ? printed - lowered : 1;
    int spent = iw_deck_influence(deck, pool) + tally->charges[EXTRA_INFLUENCE];
    if (spent > limit)
        text_format(problems, "in %s the deck uses %d influence, and its limit is %d\n",
                    format->name.bytes, spent, limit);
}

static void check_totals(const IwFormat *format, const Tally *tally, Text *problems) {
    const char *name = format->name.bytes;
    if (tally->large_agendas > format->max_3_point_agendas)
        text_format(problems, "%s allows %d agendas worth 3 or more points, and the deck has %d\n",
                    name, format->max_3_point_agendas, tally->large_agendas);
    if (tally->restricted_count > 1)
        text_format(problems, "%s allows one restricted card, and the deck has %d: %s\n", name,
                    tally->restricted_count, tally->restricted.bytes);
    if (tally->charges[POINTS] > format->point_limit)
        text_format(problems, "%s allows %d points of listed cards, and the deck has %d\n", name,
                    format->point_limit, tally->charges[POINTS]);
}

static void check_standing(const IwPool *pool, int card, const IwFormat *format, Text *problems) {
    Standing standing = format->listings[card].standing;
    if (standing != ALLOWED)
        text_format(problems, "%s is %s %s\n", pool_title(pool, card),
                    standing == BANNED ? "banned in" : "not in the card pool of",
                    format->name.bytes);
}

void check_format(const IwDeck *deck, const IwPool *pool, const IwFormat *format, Text *problems) {
    Tally tally = {0};
    for (int card = 0; card < pool->definition_count; card++) {
        const Listing *listing = &format->listings[card];
        int copies = iw_deck_copies(deck, (DefinitionId)card) + (card == deck->identity);
        if (!copies)
            continue;
        count_card(pool, card, copies, listing, &tally);
        check_standing(pool, card, format, problems);
    }
    for (int i = deck->size; i < deck->size + deck->outside; i++)
        check_standing(pool, deck->cards[i], format, problems); // 1.5.4c
    check_totals(format, &tally, problems);
    check_influence(deck, pool, format, &tally, problems);
    text_destroy(&tally.restricted);
}
