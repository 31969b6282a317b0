// ---- Beyond the engine: the compiler, the built-in cards and decks, and balance reports
#pragma once

#include "engine/icewright.h"

#pragma GCC visibility push(default)

const char *iw_version(void); // Such as "0.1.0".

// ---- Compiling

// The built-in cards and any others, with what the compiler had to say of them.
typedef struct IwCards IwCards;

// Each path is a .card file, a folder or a .zip of them, or bytecode. With none, and `paths` may
// then be NULL, this gives the built-in cards at once. Neither function returns NULL, and neither
// keeps its arguments.
IwCards *iw_cards_load(const char *const *paths, int count, bool with_tests);
IwCards *iw_cards_compile(const IwCardSource *sources, int count, bool with_tests);

// The cards of a record, as they were when it was played. It must outlive them.
IwCards *iw_cards_of_record(const IwRecord *record);
void iw_cards_destroy(IwCards *cards);

// NULL if there were errors. It lasts as long as the cards do.
const IwPool *iw_cards_pool(const IwCards *cards);

typedef struct {
    const char *file; // Empty, with line 0, if a file could not be read; the message names it.
    int line, column; // From 1.
    const char *code, *message, *hint;
    bool warning;
} IwDiagnostic;

// Gives the errors and warnings one at a time, and then false.
bool iw_cards_diagnostic(const IwCards *cards, int index, IwDiagnostic *diagnostic);
void iw_cards_describe(const IwCards *cards, IwText *out); // All of them, as `check` prints them.

// The name of a test in cards that were compiled with them, or NULL past the last.
const char *iw_cards_test_name(const IwCards *cards, int test);
bool iw_cards_test_run(const IwCards *cards, int test, IwText *failure);

// Starts a game from a test's position, on a table that has these cards' pool.
bool iw_cards_test_arrange(const IwCards *cards, int test, IwTable *table, const IwOptions *options,
                           IwText *error);

// ---- Decks and formats, in files or built in

void iw_deck_names(IwText *out); // Of those built in, a name to a line.

// Gives a decklist's text, for iw_deck_import().
bool iw_deck_fetch(const char *name, IwText *list, IwText *error);

// A format, such as "startup", for today if `date` is NULL. It lets in the pool's fan sets.
IwFormat *iw_format_load(const IwPool *pool, const char *name, const char *date, IwText *notes,
                         IwText *error);

// ---- Balance reports

// One version of a match. Names may be NULL, for the side's own and `rules`. `options.stops` is not
// used.
typedef struct {
    const IwPool *pool;
    IwDeck decks[IW_SIDE_COUNT];
    const char *deck_names[IW_SIDE_COUNT];
    const char *players[IW_SIDE_COUNT]; // As for iw_player_read().
    IwOptions options;
} IwVersion;

typedef struct IwReport IwReport;
typedef enum { IW_AS_JSON, IW_AS_TEXT, IW_AS_CSV, IW_AS_HTML } IwReportForm;

// Plays so many games from number `first`, on the caller's thread, as `icewright sim` does. Unless
// the variant is NULL, it plays each again with the baseline's seed and compares them. NULL on
// failure.
IwReport *iw_report_play(const IwVersion *baseline, const IwVersion *variant, uint64_t first,
                         uint64_t games, IwText *error);

// Adds `part` to `sum`. If they are of different matches or share a game, changes nothing.
bool iw_report_merge(IwReport *sum, const IwReport *part, IwText *error);
void iw_report_write(const IwReport *report, IwReportForm form, IwText *out);
IwReport *iw_report_read(const char *json, size_t length, IwText *error); // NULL on failure.
void iw_report_destroy(IwReport *report);

#pragma GCC visibility pop
