// What a deck is likely to hold, going by its identity and its format alone. The built-in decks say
// which cards people play.
#include "interp/support/memory.h"
#include "toolkit/shelf/shelf.h"

// How much a built-in deck says about another.
enum { OTHER_FACTION = 1, SAME_FACTION = 6, SAME_IDENTITY = 100 };
enum { USUAL_COPIES = 2 };

// Of each hundred cards. Agendas go by their points instead.
static const int SHARES[CARD_TYPE_COUNT] = {
    [ICE] = 34,     [OPERATION] = 26, [ASSET] = 16,    [UPGRADE] = 6,
    [PROGRAM] = 27, [EVENT] = 39,     [RESOURCE] = 22, [HARDWARE] = 12};

typedef struct {
    int score;               // 0 if it cannot be in the deck.
    int copies, copies_from; // As the deck that says most about it has it.
} Suspect;

static bool share_a_faction(const IwPool *pool, DefinitionId a, DefinitionId b) {
    return pool->definitions[a].faction_kind == pool->definitions[b].faction_kind;
}

static bool is_at_home(const IwPool *pool, DefinitionId identity, DefinitionId card) {
    return share_a_faction(pool, identity, card) ||
           same_text(pool_string(pool, pool->definitions[card].faction), NEUTRAL_FACTION);
}

static bool is_allowed(const IwPool *pool, const IwFormat *format, DefinitionId identity,
                       DefinitionId card) {
    const Definition *printed = &pool->definitions[card];
    return printed->side == pool->definitions[identity].side && printed->type != IDENTITY &&
           !(printed->flags & DEFINITION_DRAFT) && (!format || iw_format_allows(format, card));
}

static void learn_from(const IwPool *pool, const IwDeck *deck, DefinitionId identity,
                       const IwFormat *format, Suspect *suspects) {
    int kinship = deck->identity == identity                        ? SAME_IDENTITY
                  : share_a_faction(pool, deck->identity, identity) ? SAME_FACTION
                                                                    : OTHER_FACTION;
    for (const DefinitionId *card = deck->cards; card < deck->cards + deck->size; card++) {
        Suspect *suspect = &suspects[*card];
        if (!is_allowed(pool, format, identity, *card) ||
            (kinship == OTHER_FACTION && !is_at_home(pool, identity, *card)))
            continue;
        suspect->score += 2 * kinship;
        if (kinship > suspect->copies_from)
            *suspect = (Suspect){suspect->score, iw_deck_copies(deck, *card), kinship};
    }
}

static Suspect *line_up(const IwPool *pool, DefinitionId identity, const IwFormat *format) {
    Suspect *suspects = memory_allocate((size_t)pool->definition_count, sizeof *suspects);
    for (int card = 0; card < pool->definition_count; card++)
        if (is_allowed(pool, format, identity, card) && is_at_home(pool, identity, card))
            suspects[card] = (Suspect){1, USUAL_COPIES};
    for (int i = 0; shelf_file(DECK_SHELF, i); i++) {
        IwDeck deck;
        Text ignored = {0};
        if (iw_deck_read(&deck, pool, "", shelf_file(DECK_SHELF, i)->text, &ignored))
            learn_from(pool, &deck, identity, format, suspects);
        text_destroy(&ignored);
    }
    return suspects;
}

// It is then struck off. Gives -1 once none is left.
static int take_likeliest(const IwPool *pool, Suspect *suspects) {
    int best = -1;
    for (int card = 0; card < pool->definition_count; card++)
        if (suspects[card].score > (best < 0 ? 0 : suspects[best].score))
            best = card;
    if (best >= 0)
        suspects[best].score = 0;
    return best;
}

IwDeck usual_deck(const IwPool *pool, DefinitionId identity, int size, const IwFormat *format) {
    IwDeck deck = {identity};
    Suspect *suspects = line_up(pool, identity, format);
    int room[CARD_TYPE_COUNT];
    for (CardType type = 0; type < CARD_TYPE_COUNT; type++)
        room[type] =
            type == AGENDA ? iw_least_agenda_points(size) : (SHARES[type] * size + 99) / 100;
    for (int card; (card = take_likeliest(pool, suspects)) >= 0;) {
        const Definition *printed = &pool->definitions[card];
        int takes = printed->type == AGENDA ? definition_stat(printed, STAT_POINTS) : 1;
        for (int i = 0; i < suspects[card].copies && i < definition_stat(printed, STAT_LIMIT) &&
                        room[printed->type] > 0 && deck.size < IW_MAX_DECK;
             i++) {
            iw_deck_add(&deck, (DefinitionId)card, false);
            room[printed->type] -= takes;
        }
    }
    memory_free(suspects);
    return deck;
}

static int count_allowed(const IwPool *pool, const IwFormat *format) {
    int count = 0;
    for (int card = 0; card < pool->definition_count; card++)
        count += iw_format_allows(format, (DefinitionId)card);
    return count;
}

IwFormat *smallest_format_with(const IwPool *pool, DefinitionId identity) {
    IwFormat *smallest = NULL;
    int least = 0;
    Text ignored = {0};
    for (int i = 0; shelf_file(FORMAT_SHELF, i); i++) {
        IwFormat *format =
            read_format(pool, shelf_file(FORMAT_SHELF, i)->text, NULL, &ignored, &ignored);
        int size = format && iw_format_allows(format, identity) ? count_allowed(pool, format) : 0;
        bool better = size && (!smallest || size < least);
        least = better ? size : least;
        iw_format_destroy(better ? smallest : format);
        smallest = better ? format : smallest;
    }
    text_destroy(&ignored);
    return smallest;
}
