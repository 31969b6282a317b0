// English made from the checked tree.
#pragma once

#include "grammar/tree.h"

typedef enum { PARAGRAPH_RULES, PARAGRAPH_DRAFT, PARAGRAPH_REMINDER } ParagraphKind;

typedef void ParagraphVisitor(ParagraphKind kind, const char *text, size_t length, void *context);

// Whether the term's `value` is a kind of counter.
static inline bool names_counter_kind(const Term *term) {
    return ((term->kind == TERM_CONSTANT && term->type == TYPE_COUNTER_KIND) ||
            (term->kind == TERM_AMOUNT && term->type == TYPE_COUNTERS)) &&
           term->value >= 0 && term->value < MAX_DECLARATIONS;
}

// The definition that a TERM_DEFINED uses.
static inline const KeywordTree *keyword_of(const Term *use) {
    return (const KeywordTree *)use->word; // Its first field.
}

// Face 0 is the front. Only a card that flips has others.
int card_face_count(const CardTree *card);
void english_for_face(const Program *program, const CardTree *card, int face,
                      ParagraphVisitor *visit, void *context);

// The same, with this mark before each word of a subtype. Sources cannot hold the character.
#define SUBTYPE_MARK "\002"
void marked_english_for_face(const Program *program, const CardTree *card, int face,
                             ParagraphVisitor *visit, void *context);

// A keyword's reminder as it would read on `card`, but for any arguments: "Gain N credits."
void english_for_reminder(const Program *program, const CardTree *card, const KeywordTree *keyword,
                          Text *out);

// "Flip side", or "Side 2" if there are several reverse faces.
void english_for_face_name(const CardTree *card, int face, Text *out);

// A card's whole text, a paragraph to a line. Each reverse face follows its name and a colon.
void english_for_card(const Program *program, const CardTree *card, Text *out);
void english_for_ability(const Program *program, const CardTree *card, const AbilityTree *ability,
                         Text *out);

// Where the card must be for an ability to work, and the moments at which it does.
void english_for_place(const Program *program, const CardTree *card, const AbilityTree *ability,
                       Text *out);
void english_for_timing(const Program *program, const CardTree *card, const AbilityTree *ability,
                        Text *out);

// An option or a prompt of an ability, with `reader` as "you".
void english_for_statement(const Program *program, const CardTree *card, const AbilityTree *ability,
                           Side reader, const Term *statement, Text *out);

// Warns if the card has a wording of its own, with a number that its rules lack.
void compare_wording(const CardTree *card, const char *english, Diagnostics *diagnostics);
