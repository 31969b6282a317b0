// The published cards, read from NetrunnerDB's data in any of its shapes into one form.
#pragma once

#include "grammar/arena.h"
#include "grammar/diagnostics.h"
#include "interp/support/spelling.h"
#include "interp/terms.h"

// A stat that is printed as X. One that a card lacks, or an unlimited influence limit, is NO_STAT.
enum { STAT_X = NO_STAT + 1 };

// A name as a card file spells it (`code_gate`), and as it is printed ("Code Gate").
typedef struct {
    const char *word, *english;
} PrintedName;

// No string in a card is NULL; one that the data does not give is empty.
typedef struct {
    const char *title;
    TitleKey key;
    const char *id;     // What the printings of v2 call it.
    const char **codes; // Of all its printings, oldest first. Some shapes of data have none.
    int code_count;
    CardType type;
    Side side;
    PrintedName faction; // The data has only its code, so the English is made from that.
    bool unique;
    int16_t stats[STAT_COUNT];
    PrintedName *subtypes;
    int subtype_count;

    // A paragraph to a line. Each reverse face follows a line "Flip side:" or "Side 1:".
    const char *text;  // With the data's markup: <strong>, <em>, <ul>, <li>, and [credit].
    const char *plain; // Without the tags, and a list item to a line after "• ". Symbols stay.
} PrintedCard;

typedef struct {
    const char *id;   // `sg` or `system_gateway`, as the data has it.
    const char *name; // The id, if the data does not name it.
    int *cards;       // Places in PrintedCards.cards, in the data's order.
    int card_count;
} PrintedSet;

typedef struct {
    PrintedCard *cards; // One for each title, however often it was printed.
    PrintedSet *sets;   // Some shapes of data have none.
    int card_count, set_count;
    Arena arena;
} PrintedCards;

// Reads a checkout of netrunner-cards-json, a pack file, a file of v2/cards, a saved reply of API
// v2 or v3, or a folder of such files. Returns NULL with the path and the cause in `error`.
PrintedCards *printed_cards_load(const char *path, Text *error);
// The same for the files that were found at the path.
PrintedCards *printed_cards_read(const Source *files, int count, const char *path, Text *error);
void printed_cards_destroy(PrintedCards *printed); // Takes NULL too.

// What one of our cards is a version of: the card with its title, or else with its code, which
// can be NULL. This and the next return NULL if there is none.
const PrintedCard *printed_card_for(const PrintedCards *printed, const char *title,
                                    const char *code);

// By id or by name, loosely spelled.
const PrintedSet *printed_set_by_name(const PrintedCards *printed, const char *name);

bool printed_card_has_code(const PrintedCard *card, const char *code);
bool printed_set_has(const PrintedCards *printed, const PrintedSet *set, const PrintedCard *card);

// The length of "Flip side:" or "Side 1:" if the line starts with one, or else 0.
size_t face_heading_length(const char *line);
