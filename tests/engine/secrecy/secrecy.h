// Two proofs that a player learns nothing that they should not. docs/views.md explains them.
#pragma once

#include "engine/state/state.h"
#include "tests/support/matches.h"

// What the two games of a pair differ in.
typedef enum {
    UNSEEN_CORP_CARD,
    UNSEEN_RUNNER_CARD,
    CARD_INSTALLED, // Which of two cards in HQ was installed facedown.
    COPY_ACCESSED,  // Which of two copies in HQ was accessed.
    CARD_ACCESSED_IN_HQ,
    CORP_DECK, // Which cards are in it at all.
    RUNNER_DECK,
    DIFFERENCE_COUNT
} Difference;

typedef struct {
    const IwPool *pool;
    Text trouble;
    uint64_t samples, unknown_cards, moved_cards;
    uint64_t pauses[DIFFERENCE_COUNT]; // Compared while the games did differ.
    uint64_t seen_cards_installed, copies_accessed_again;
    uint64_t choices, searches; // Compared between the games of a pair.
} Proof;

void check_samples(Proof *proof, const IwMatch *match);
void check_pair(Proof *proof, const IwMatch *match, Difference difference);

enum { CHANGED_CARDS = 8 };

void change_deck(IwDeck *deck, const IwPool *pool, IwRandom *random);

// No built-in card has a paid ability for a window or an interrupt while it is hidden. These do.
extern const char LURKING_CARDS[];

// For games that differ only in what the deciding side does not know.
void require_same_samples(Proof *proof, const Game *a, const Game *b, uint64_t seed);

void require_same_choices(Proof *proof, const Table *tables, uint64_t seed);

// If the two differ, complains with the place where they do. Destroys both.
void require_same(Proof *proof, const char *complaint, Text texts[2]);
