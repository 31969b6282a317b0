// What the fuzzers and the test of random cards share. A finding ends the program.
#pragma once

#include "tests/support/support.h"

// libFuzzer's own interface.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

static inline Text text_of(const void *data, size_t size) {
    Text text = {0};
    text_add_bytes(&text, data, size);
    return text;
}

// ---- exercise.c

const IwPool *shipped_pool(void);

// Compiles the text with the prelude and a few plain cards, from which a game can be made.
Build build_small(const char *text, size_t length);

// Formats the source twice, and requires that the second time changes nothing.
bool exercise_formatter(const Source *source, Text *formatted);

// Writes the docs of the cards that were asked about, in every form.
void exercise_docs(const Compilation *compilation);

// Plays a short game with the last of the pool's cards, using all that a front end would. With
// `trouble`, it checks every invariant after every step, and adds the first that is broken.
void exercise_pool(const IwPool *pool, uint64_t seed, Text *trouble);

// ---- invent.c

// Which words have been in a card that compiled. It starts zeroed.
typedef struct {
    bool used[WORD_CLASS_COUNT][UINT8_MAX];
    int tried, kept; // Abilities.
} Inventory;

// Adds cards that compile, of each side, made at random from the vocabulary's rows.
void invent_cards(uint64_t seed, Inventory *inventory, Text *out);
