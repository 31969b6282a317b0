// Looking up published cards and sets.
#include "toolkit/authoring/printed/printed.h"

static bool same_words(const TitleKey *typed, const char *name) {
    TitleKey words = words_of(name);
    return same_text(typed->letters, words.letters);
}

// A spreadsheet drops the zero at the start of a code.
bool printed_card_has_code(const PrintedCard *card, const char *code) {
    for (int i = 0; i < card->code_count; i++)
        if (same_text(card->codes[i] + strspn(card->codes[i], "0"), code + strspn(code, "0")))
            return true;
    return false;
}

static const PrintedCard *card_by_code(const PrintedCards *printed, const char *code) {
    for (int i = 0; i < printed->card_count; i++)
        if (printed_card_has_code(&printed->cards[i], code))
            return &printed->cards[i];
    return NULL;
}

const PrintedCard *printed_card_for(const PrintedCards *printed, const char *title,
                                    const char *code) {
    TitleKey key = title_key(title, strlen(title));
    for (int i = 0; i < printed->card_count; i++)
        if (same_text(printed->cards[i].key.letters, key.letters))
            return &printed->cards[i];
    return code && *code ? card_by_code(printed, code) : NULL;
}

const PrintedSet *printed_set_by_name(const PrintedCards *printed, const char *name) {
    TitleKey words = words_of(name);
    for (int i = 0; i < printed->set_count; i++)
        if (same_words(&words, printed->sets[i].id) || same_words(&words, printed->sets[i].name))
            return &printed->sets[i];
    return NULL;
}

bool printed_set_has(const PrintedCards *printed, const PrintedSet *set, const PrintedCard *card) {
    for (int i = 0; i < set->card_count; i++)
        if (&printed->cards[set->cards[i]] == card)
            return true;
    return false;
}
