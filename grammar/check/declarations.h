// Checking what stands around a card's rules.
#pragma once

#include "grammar/check/checker.h"

// ---- declarations.c

// What is in an earlier layer gives way; any other clash is a mistake.
bool may_replace(Checker *checker, Span earlier, Span span, const char *what, const char *name);

Item *add_item(Checker *checker, Item fields);

// Adds the item to its set's names. A clash is reported as "the `what` `shown`".
bool declare_name(Checker *checker, Item item, const char *what, const char *shown);

// The engine knows these subtypes or counters by number, so they come first.
void reserve_for_rules(Checker *checker, NameClass class, const char *const *words, int count);

// Returns false if the node does not start as a subtype, a counter or a faction.
bool declare_word(Checker *checker, const Node *node);
void check_definition(Checker *checker, const Node *node);

// For one whose mistake has been reported, so that its uses are not blamed too.
void abandon_definition(Checker *checker, KeywordTree *keyword);
void check_recursion(Checker *checker);

// ---- presentation.c

enum { SHOWN_ART, SHOWN_ARTIST, SHOWN_FLAVOUR, SHOWN_WORDING, SHOWN_COUNT };

void check_manifest(Checker *checker, const Node *node);
const SetTree *find_set(const Checker *checker, const CardTree *card); // Or NULL.
void check_presentation(Checker *checker, Presentation *shown, int field, const Node *value);

// The card's `draft` and `waive` lines.
void check_annotations(Checker *checker, CardTree *card);
