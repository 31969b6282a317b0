// Words that mean nothing where they stand, and what was probably meant.
#pragma once

#include "grammar/check/checker.h"

// The kinds of word, so that only those that would fit are suggested.
enum {
    OF_NAMES = 1 << 0, // Variables, parameters and labels.
    OF_EVENTS = 1 << 1,
    OF_EFFECTS = 1 << 2,
    OF_ABILITIES = 1 << 3,
    OF_VALUES = 1 << 4,
    OF_TYPES = 1 << 5,
    OF_ZONES = 1 << 6,
    OF_PLAYERS = 1 << 7,
    OF_SUBTYPES = 1 << 8,
    OF_COUNTERS = 1 << 9,
    OF_DAMAGE = 1 << 10,
    OF_FACTIONS = 1 << 11,
    OF_ADJECTIVES = 1 << 12,
    OF_ITEMS = 1 << 13, // What starts a line outside any card, besides a card type.
    OF_STATS = 1 << 14,
};
typedef unsigned Lexicon;

// `wanted` says what kind of thing was expected.
Term *report_unknown(Checker *checker, const Node *node, Lexicon lexicon, const char *wanted,
                     const char *example);
Term *report_unknown_value(Checker *checker, const Node *node, Type type);

// ---- synonyms.c

// Whether the word is in a list that has spaces between its words, in capitals or not.
bool is_listed(const char *word, const char *list);

// What to write for a word that printed cards or their players use; or NULL.
const char *advice_for_word(const char *word, Lexicon lexicon);

// The value of a word such as `two`, or 0.
int number_in_words(const char *word);
