// What the two halves of a noun phrase share: the traits of a description, and how each is said.
#pragma once

#include "grammar/english/writer.h"

// ---- nouns.c

bool is_uncountable(const Term *head);
bool is_mass_noun(const Writer *writer, const Term *description, const Term *head, Form form);
bool is_place(const Term *trait);
bool is_negated_kind(const Term *trait);
bool lists_exceptions(const Term *description);
bool is_copy(const Term *trait);
bool is_negated_phrase(const Term *trait);
bool is_modifier(const Term *trait);
const char *adjective_for(const Term *trait);
bool is_advanceable(const Term *trait);
void say_place(Writer *writer, const Term *trait, const char *preposition);
void say_copy(Writer *writer, const Term *trait, Form form);
void say_modifier(Writer *writer, const Term *trait);

// ---- qualifications.c

// `preposition` leads to the zones. If it is NULL, no place is said.
void say_qualifications(Writer *writer, const Term *description, const Term *head, Form form,
                        const char *preposition);
