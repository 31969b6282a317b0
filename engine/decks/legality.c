// The rules of deck construction (1.4).
#include "engine/decks/legality.h"

enum { CARDS_PER_STEP = 5, POINTS_PER_STEP = 2 };

typedef struct {
    const IwDeck *deck;
    const IwPool *pool;
    const Definition *identity;
    Text *problems;
} Review;

// The size of the deck, if it has no copy.
static int first_place(const IwDeck *deck, int card) {
    int first = 0;
    while (first < deck->size && deck->cards[first] != card)
        first++;
    return first;
}

// Quotes what a card has to say about one rule of construction.
static void add_reason(const Review *review, DefinitionId card, Static rule) {
    FOR_EACH_ABILITY (id, &review->pool->definitions[card]) {
        const Ability *ability = &review->pool->abilities[id];
        if (ability->kind == ABILITY_STATIC && (ability->hooks | ability->own_hooks) & HOOK(rule))
            text_format(review->problems, "; %s says “%s”", pool_title(review->pool, card),
                        pool_string(review->pool, ability->text));
    }
}

static void check_size(const Review *review) {
    int least = review->identity->stats[STAT_DECK_SIZE];
    if (review->deck->size < least)
        text_format(review->problems,
                    "the deck size is %d, and the identity's minimum is %d (CR 1.4.3)\n",
                    review->deck->size, least);
}

static void check_influence(const Review *review, const Inclusion *inclusions) {
    const IwDeck *deck = review->deck;
    int limit = review->identity->stats[STAT_INFLUENCE_LIMIT];
    int spent = influence_spent(deck, inclusions);
    if (limit == NO_STAT || spent <= limit)
        return;
    text_format(review->problems,
                "the deck uses %d influence, and the identity's limit is %d (CR 1.4.5)", spent,
                limit);
    add_reason(review, deck->identity, STATIC_INFLUENCE);
    for (int i = 0; i < deck->size; i++)
        if (inclusions[i].influence && first_place(deck, deck->cards[i]) == i)
            add_reason(review, deck->cards[i], STATIC_INFLUENCE);
    text_add(review->problems, "\n");
}

// The table of 1.4.6 is one formula. It is carried below 40 cards for identities that allow so few.
int iw_least_agenda_points(int size) {
    return (size / CARDS_PER_STEP + 1) * POINTS_PER_STEP;
}

static void check_agenda_points(const Review *review) {
    int size = review->deck->size;
    if (review->identity->side != CORP ||
        (size < USUAL_DECK_SIZE && size < review->identity->stats[STAT_DECK_SIZE]))
        return;
    int least = iw_least_agenda_points(size);
    int points = iw_deck_agenda_points(review->deck, review->pool);
    if (points != least && points != least + 1)
        text_format(review->problems,
                    "a deck of %d cards needs %d or %d agenda points, and this has %d (CR 1.4.6)\n",
                    size, least, least + 1, points);
}

static void check_copies(const Review *review, DefinitionId card, int limit) {
    const char *title = pool_title(review->pool, card);
    int copies = iw_deck_copies(review->deck, card);
    bool as_printed = limit == review->pool->definitions[card].stats[STAT_LIMIT];
    if (copies <= limit)
        return;
    if (as_printed) {
        text_format(review->problems,
                    "the deck has %d copies of %s, and the limit is %d (CR 1.4.7)", copies, title,
                    limit);
    } else {
        text_format(review->problems,
                    "the deck has %d %s of %s, and a deck for %s can have %d (CR 1.4.1)", copies,
                    copies == 1 ? "copy" : "copies", title,
                    pool_title(review->pool, review->deck->identity), limit > 0 ? limit : 0);
        add_reason(review, review->deck->identity, STATIC_COPY_LIMIT);
        add_reason(review, card, STATIC_COPY_LIMIT);
    }
    text_add(review->problems, "\n");
}

static void check_card(const Review *review, DefinitionId card, Inclusion inclusion) {
    const Definition *printed = &review->pool->definitions[card];
    const char *title = pool_title(review->pool, card);
    bool has_exception = review->identity->hooks[ABILITY_STATIC] & HOOK(STATIC_MAY_INCLUDE);
    if (printed->type == IDENTITY || printed->side != review->identity->side)
        text_format(review->problems, "%s cannot be in a deck for %s (CR 1.4.4)\n", title,
                    SIDE_NAMES[review->identity->side]);
    else if (!inclusion.welcome)
        text_format(review->problems,
                    "%s is out of faction, and has no influence cost%s (CR 1.4.4)\n", title,
                    has_exception ? ", and this deck goes beyond what its identity lets in" : "");
    if (printed->type != IDENTITY)
        check_copies(review, card, inclusion.limit);
}

static void check_construction(const Review *review) {
    Inclusion inclusions[IW_MAX_DECK + 1];
    judge_inclusions(review->deck, review->pool, -1, inclusions);
    check_size(review);
    check_influence(review, inclusions);
    check_agenda_points(review);
    check_outside(review->deck, review->pool, review->problems);
    for (int card = 0; card < review->pool->definition_count; card++) {
        int first = first_place(review->deck, card);
        if (first < review->deck->size)
            check_card(review, (DefinitionId)card, inclusions[first]);
    }
}

static bool review_deck(const IwDeck *deck, const IwPool *pool, const IwFormat *format,
                        bool allow_starter, Text *problems) {
    Review review = {deck, pool, &pool->definitions[deck->identity], problems};
    size_t before = problems->length;
    if (review.identity->flags & DEFINITION_STARTER && !allow_starter)
        text_format(problems, "%s is only for the starter decks (CR 1.4.1a)\n",
                    pool_title(pool, deck->identity));
    check_construction(&review);
    if (format)
        check_format(deck, pool, format, problems);
    return problems->length == before;
}

bool iw_deck_is_legal(const IwDeck *deck, const IwPool *pool, const IwFormat *format,
                      Text *problems) {
    return review_deck(deck, pool, format, false, problems);
}

static bool is_of_one_set(const IwDeck *deck, const IwPool *pool) {
    const char *set = pool_string(pool, pool->definitions[deck->identity].set);
    for (int i = 0; i < deck->size; i++)
        if (!same_text(set, pool_string(pool, pool->definitions[deck->cards[i]].set)))
            return false;
    return true;
}

bool iw_deck_is_fit_to_play(const IwDeck *deck, const IwPool *pool, const IwFormat *format,
                            Text *problems) {
    return review_deck(deck, pool, format, !format && is_of_one_set(deck, pool), problems);
}
