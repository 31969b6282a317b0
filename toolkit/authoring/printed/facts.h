// What a paragraph of card text says, in a form that does not depend on how it is put.
#pragma once

#include "grammar/tree.h"

typedef enum {
#define DIFFERENCE(id, word) DIFFERENT_##id,
#include "toolkit/authoring/printed/differences.def"
#undef DIFFERENCE
    DIFFERENCE_COUNT
} Difference;

// Longer ones are cut short, on both sides alike.
enum { MAX_LEMMA = 23, MAX_FACT = 47 };

// Some bytes of a paragraph.
typedef struct {
    int start, end;
} Extent;

// A word in its plainest form, a number or a mark of punctuation.
typedef struct {
    char letters[MAX_LEMMA + 1];
    Extent extent;
    bool reminder; // It is in brackets.
    bool claimed;  // A phrase has accounted for it.
} Lemma;

// How surely a fact that one side has should be on the other.
typedef enum {
    SIGN,   // It is no more than a sign that the rules put things another way.
    TACIT,  // Print often leaves it unsaid, so the rules may add it.
    NEEDED, // The rules may add it too, but nothing excuses their lacking it.
    LOOSE,  // It has other ways to be said. In the rules alone, it is a sign of one.
    USUAL,
    FIRM,    // However the rest is put.
    BINDING, // And even in brackets, where the rest is only a reminder.
} Firmness;

typedef struct {
    char name[MAX_FACT + 1]; // Such as "3 net damage" or "once per turn".
    Difference kind;
    Extent extent;
    int phrase; // The row of phrases.def that found it.
    Firmness firmness;
    bool implied; // It bears out the other side's saying so, but asks nothing of that side.
} Fact;

typedef struct {
    const char *text;
    Lemma *lemmas;
    Fact *facts;
    int lemma_count, fact_count;
} Paragraph;

// `title` is that of the card, which older cards use for "this card". The text must outlive the
// result.
Paragraph paragraph_read(const Program *program, const char *title, const char *text);
void paragraph_destroy(Paragraph *paragraph);

// Fills in the lemmas. Those of reminder text come last, so that they interrupt no phrase.
void paragraph_split(Paragraph *paragraph, const char *title);

bool lemma_is_number(const Lemma *lemma);
bool lemma_is_punctuation(const Lemma *lemma);

// A number whose unit could not be told agrees with that number of anything.
bool facts_agree(const Fact *a, const Fact *b);

typedef struct {
    Difference kind;
    bool generated; // Printed cards need not have it.
    const char *pattern, *states, *implies;
} Phrase;

extern const Phrase PHRASES[];
extern const int PHRASE_COUNT;
