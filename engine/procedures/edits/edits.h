// What players do by hand: the text of drafts, and a judge's edits.
#pragma once

#include "engine/procedures/changes/changes.h"

// ---- by_hand.c

// In a game with drafts, stops until the player says that this text has been carried out.
void resolve_draft(Table *table, Side side, Object source, StringId text);
void rewind_by_hand(Frame *frame);

// ---- edits.c

extern const char *const EDIT_KEYS[IW_EDIT_KIND_COUNT];

// Why it cannot be made now, or NULL.
const char *edit_problem(Table *table, const IwEdit *edit);

// ---- edit_events.c

// For an edit that is one event. Gives why there is none, or else NULL.
const char *event_of_edit(const Table *table, const IwEdit *edit, const Card *card,
                          Occurrence *event);
