// An edition is the cards that a game is played with, in the versions that it started with.
//
// It is compiled from one or two layers: a base, and an author's drafts over it. A layer is JSON
// with `files`, `art` and `decks`, as docs/server.md says of drafts, which is also how it is
// stored. The base is the server's own cards until a game has both its decks, and then just the
// cards in those, and any that the computer suspects.
#pragma once

#include "apps/server/store/store.h"
#include "grammar/link.h"
#include "toolkit/shelf/cards.h"

enum {
    MAX_DRAFT_FILES = 1000,    // Several large fan sets. The same goes for their decks.
    MAX_DRAFT_BYTES = 2 << 20, // Of their text, which compiles in less time than the pool does.
    MAX_DRAFT_ART_BYTES = 96 << 20, // As data URLs, all together: 200 pictures of 360 KiB.
};

#define DRAFTS_SET "drafts"

typedef struct {
    Store *store;               // For the art.
    const cJSON *base, *drafts; // The second can be NULL.
    Sources sources;            // The drafts come last.
    Compilation *compilation;
    Compilation *failed; // With the errors, if `compilation` is only what could be salvaged.
    Salvage salvage;
    Sources decks;      // That the drafts and the fan sets ship.
    const IwPool *pool; // NULL if there were errors that could not be left out.
    Library library;    // Only the server's own edition has one, for drafts to be linked against.
} Edition;

// The layer of the built-in cards and any fan sets, with their art and decks.
cJSON *layer_of_cards(const Cards *cards);
cJSON *layer_of_sources(const Source *sources, int count); // With neither.

// Refuses drafts that are of the wrong shape or past a limit. NULL is fine.
bool drafts_are_acceptable(const cJSON *drafts, Reply *reply);

cJSON *layer_of_drafts(const cJSON *drafts); // A copy, with nothing but what a layer has.

// What each is opened from must outlive it. The drafts' tests are compiled too.
Edition edition_open_own(const cJSON *base);
// This has only those of the server's own cards that the drafts name.
Edition edition_link(const Edition *own, const cJSON *drafts);
// This has them all, which it takes to read a deck.
Edition edition_open_whole(const Edition *own, const cJSON *drafts);
Edition edition_open_kept(Store *store, const cJSON *base, const cJSON *drafts);
Edition edition_of_record(const Edition *with_art, const IwRecord *record);
void edition_close(Edition *edition);

// Gives it the art and the decks of drafts whose files are those that it was compiled from.
void edition_take_extras(Edition *edition, const cJSON *drafts);

// Refuses with the first error, unless there is a pool.
bool edition_is_playable(const Edition *edition, Reply *reply);
bool edition_is_whole(const Edition *edition, Reply *reply); // Nor may anything be left out.

const TestCase *edition_test(const Edition *edition, const char *name); // Or NULL.
const cJSON *edition_art(const Edition *edition, const char *title);    // Or NULL.
bool is_drafted(const Edition *edition, DefinitionId card);
const char *fan_set_of(const Edition *edition, DefinitionId card); // Its name; NULL if built in.

// ---- drawing.c

// As docs/server.md says of `cards`. The edition must have a pool.
cJSON *draw_edition_card(const Edition *edition, DefinitionId card);
void answer_cards(const Edition *edition, const cJSON *message, Reply *reply);

// Puts this version of a card in such an answer, if the message asks for it.
void add_if_asked_for(const Edition *edition, DefinitionId card, const cJSON *message,
                      Reply *reply);

// ---- decks.c

const char *deck_text(const Edition *edition,
                      const cJSON *json); // NULL for a built-in name that there is not.

// NULL for no name, or with a problem.
IwFormat *find_format(const IwPool *pool, const char *name, Text *notes, Text *problems);

// Refuses one that cannot be played, or is not for that side.
bool read_deck_for(const Edition *edition, const cJSON *json, Side side, IwDeck *deck,
                   Reply *reply);
void answer_deck(const Edition *edition, const cJSON *message, Reply *reply);
void add_deck_options(const Edition *edition, cJSON *json);
void add_deck_titles(const Edition *edition, cJSON *json); // Of each built-in deck, by its name.

// ---- search.c

void answer_search_index(const Edition *edition, Reply *reply);
