// Parts of a card that are well formed, and yet can never matter. These checks run once every card
// has been checked, and only on cards with no other mistake and no draft clause.
#pragma once

#include "grammar/check/checker.h"

// A walk through one card's abilities.
typedef struct {
    Checker *checker;
    const CardTree *card;
    Span span; // Of the latest term that the card itself spells out, rather than a definition.
} Survey;

static inline bool is_written_in(const CardTree *card, Span span) {
    Span body = card->node->body->span;
    return span.source == body.source && span.start >= body.start && span.end <= body.end;
}

static inline void survey_visit(Survey *survey, const Term *term) {
    if (is_written_in(survey->card, term->span))
        survey->span = term->span;
}

static inline bool is_this(const Term *card) {
    return term_is_word(term_expanded(card), QUERIES, QUERY_THIS);
}

static inline bool can_be_advanced(const CardTree *card) {
    return card->printed.type == AGENDA || card->uses.statics[STATIC_ADVANCEABLE];
}

// ---- supplies.c, liveness.c, futility.c, oversights.c, contradictions.c

void check_supplies(Checker *checker, const CardTree *card);
void check_liveness(Checker *checker, const CardTree *card);
void check_futility(Checker *checker, const CardTree *card);
void check_oversights(Checker *checker, const CardTree *card);

bool same_term(const Term *a, const Term *b);

// Why the condition can never hold, or NULL if it might.
const char *find_contradiction(const Term *condition);

// Whether the condition holds only while its own card is unrezzed or facedown.
bool implies_facedown(const Term *condition);

// The zones that the condition allows its own card to be in.
ZoneSet zones_implied(const Term *condition);
