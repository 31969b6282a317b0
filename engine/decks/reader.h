// What the readers of each form of decklist share.
#pragma once

#include "engine/decks/titles.h"

#include "interp/support/json.h"

typedef struct {
    IwDeck *deck;
    const IwPool *pool;
    IwDecklist *list;
    Titles titles;
    int line; // What is said is said of this line, or of the whole list if it is 0.
    int error_count;
    int identity; // NOT_FOUND until one is read.
    Side side;    // NOBODY until a card has settled it.
    bool outside; // The cards being read start outside the game.
    bool lists_outside;
} Reader;

// ---- reader.c

void reader_complain(Reader *reader, const char *format, ...) PRINTF_LIKE(2, 3);
void reader_note(Reader *reader, const char *format, ...) PRINTF_LIKE(2, 3);

// The same of something in the list, which is quoted before `remark`.
void reader_complain_of(Reader *reader, const char *typed, const char *remark);
void reader_note_of(Reader *reader, const char *typed, const char *remark);

// After so many errors, the file is probably not a decklist, and more would not help.
bool reader_gave_up(const Reader *reader);

// The card that a title names, or a code if it is not empty. Complains if there is none, or if they
// are different cards.
int reader_identify(Reader *reader, const char *title, const char *code);

// Does nothing if the card is NOT_FOUND.
void reader_add(Reader *reader, int card, long copies);

// ---- The forms

void read_text_list(Reader *reader, const char *text);
void read_json_list(Reader *reader, const char *text);
void read_octgn_list(Reader *reader, const char *text);

// ---- json_list.c

// Returns NULL if the text is not one JSON value, and the line at which it goes wrong.
cJSON *parse_json(const char *text, int *line);

static inline bool is_whole_number(const cJSON *value) {
    return cJSON_IsNumber(value) && value->valueint >= 0 && value->valuedouble == value->valueint;
}
