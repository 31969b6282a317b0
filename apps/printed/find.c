// Looking up published cards and sets.
#include "apps/printed/printed.h"

static TitleKey words_of(const char *name) {
    return title_words(name, strlen(name));
}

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

const PrintedCard *printed_card_by_code(const PrintedCards *printed, const char *code) {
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
    return code && *code ? printed_card_by_code(printed, code) : NULL;
}

const PrintedCard *printed_card_by_title(const PrintedCards *printed, const char *title) {
    const PrintedCard *found = printed_card_for(printed, title, NULL);
    if (found)
        return found;
    TitleKey key = title_key(title, strlen(title));
    TitleKey words = words_of(title);
    int abbreviated = 0;
    for (int i = 0; i < printed->card_count; i++) {
        const PrintedCard *card = &printed->cards[i];
        if (same_words(&words, card->title))
            return card;
        if (title_key_abbreviates(&key, &card->key) && abbreviated++ == 0)
            found = card;
    }
    return abbreviated == 1 ? found : NULL;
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

const PrintedSet *printed_set_of(const PrintedCards *printed, const PrintedCard *card) {
    for (int i = 0; i < printed->set_count; i++)
        if (printed_set_has(printed, &printed->sets[i], card))
            return &printed->sets[i];
    return NULL;
}
