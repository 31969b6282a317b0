// Information-set Monte Carlo tree search.
//
// Each iteration makes up the hidden cards anew, plays one of the candidates, goes down a tree of
// the searcher's own later choices, and plays on by the rules to a horizon, where it evaluates the
// game. The opponent plays by the rules throughout, knowing only what they would in that sample.
#pragma once

#include "engine/ai/rules/weighing.h"

enum {
    MAX_CANDIDATES = 8,  // More would each get too few samples to tell them apart.
    MAX_BRANCHES = 2048, // Under one candidate. A full tree stops growing, and goes on counting.
};

// The rules' opinion counts for so many samples, which settles what the samples cannot.
#define RULES_SAMPLES 6.0F
#define CHANCE_PER_CREDIT 0.01F
#define MARGIN 9.0F // A choice that is worth this much less than the best is not searched.

static inline float shortfall_of(float worth, float best) {
    return lesser(best - worth, MARGIN);
}

// One of the searcher's choices, by what it means and not by its place in a list, since that
// differs between samples.
typedef struct {
    uint64_t meaning;
    uint16_t child, sibling; // 0 for none.
    uint32_t visits;
    float wins;
} Branch;

// A choice at the root, with the tree under it. Only one thread has it at a time.
typedef struct {
    int choice;
    float worth; // By the rules.
    int branch_count;
    Branch branches[MAX_BRANCHES]; // The first is the candidate itself.
    Notes notes;
} Candidate;

// What all threads share, and none changes.
typedef struct {
    const IwPool *pool;
    const Game *root; // Itself a sample, so that the search never holds the real game.
    uint64_t seed;
} Search;

// ---- options.c

// The choices that are worth searching, best first by the rules, and no two of them alike.
int list_options(const Mind *mind, const float *worths, int most, int *options);
uint64_t meaning_of(const Game *game, IwChoice choice);

// ---- tree.c

// Every candidate meets the same sample for the same number, so that luck falls on all alike.
void iterate(const Search *search, Candidate *candidate, uint32_t sample);
