// Finding the decks, identities and format that a command names.
#include "apps/cli/cli.h"
#include "toolkit/shelf/shelf.h"

#include <stdio.h>

// ---- Options

static bool read_date(const Arguments *arguments, const char **date) {
    const char *given = arguments->values[OPTION_DATE];
    if (given && !arguments->values[OPTION_DECK_FORMAT]) {
        usage_error(arguments->command, "--date chooses a ban list, so it needs --format");
        return false;
    }
    if (given && !iw_is_date(given)) {
        usage_error(arguments->command, "--date takes a day as YYYY-MM-DD, not `%s`", given);
        return false;
    }
    *date = given;
    return true;
}

static ExitStatus load_format(DeckOptions *options, const IwPool *pool, const char *name,
                              const char *date) {
    Text json = {0};
    Text notes = {0};
    Text error = {0};
    if (shelf_read(FORMAT_SHELF, name, &json, &error)) {
        text_format(&error, "%s: ", name);
        options->format = read_format(pool, text_string(&json), date, &notes, &error);
    }

    print_lines(stderr, "note: ", &notes);
    ExitStatus status = options->format ? FINE : json.bytes ? BAD_INPUT : BAD_USAGE;
    if (status != FINE)
        input_error(&error);
    text_destroy(&json);
    text_destroy(&notes);
    text_destroy(&error);
    return status;
}

static ExitStatus add_identity(DeckOptions *options, const IwPool *pool, const char *name) {
    Text error = {0};
    text_add(&error, "--identity: ");
    int identity = iw_identity_find(pool, name, &error);
    if (identity < 0)
        return input_error(&error);
    Side side = pool->definitions[identity].side;
    if (options->has_identity[side]) {
        text_format(&error, "it is given twice for %s", SIDE_NAMES[side]);
        input_error(&error);
        return BAD_USAGE;
    }
    options->has_identity[side] = true;
    options->identities[side] = (DefinitionId)identity;
    text_destroy(&error);
    return FINE;
}

ExitStatus deck_options_read(DeckOptions *options, const IwPool *pool, const Arguments *arguments) {
    *options = (DeckOptions){0};
    const char *date = NULL;
    ExitStatus status = read_date(arguments, &date) ? FINE : BAD_USAGE;
    for (int i = 0; status == FINE && i < arguments->identity_count; i++)
        status = add_identity(options, pool, arguments->identities[i]);
    if (status == FINE && arguments->values[OPTION_DECK_FORMAT])
        status = load_format(options, pool, arguments->values[OPTION_DECK_FORMAT], date);
    return status;
}

// ---- Decks

static bool has_own_cards(const IwPool *pool) {
    int last = pool->definition_count - 1;
    return last >= 0 && !is_built_in_set(pool_string(pool, pool->definitions[last].set));
}

bool load_deck(IwDeck *deck, const Cards *cards, const char *name, const DefinitionId *identity,
               const IwFormat *format, Text *errors) {
    Text contents = {0};
    IwDecklist list = {name, .identity = identity, .format = format};
    bool loaded = shelf_read(deck_shelf_with(cards->decks.items, cards->decks.count), name,
                             &contents, &list.errors);
    list.text = text_string(&contents);
    loaded = loaded && salvage_import_deck(&cards->salvage, deck, cards->pool, &list);
    if (list.lacks_identity) { // That error is the last.
        text_truncate(&list.errors, list.errors.length - 1);
        text_add(&list.errors, "; add its title as a line, or give it with --identity TITLE\n");
    }
    print_lines(stderr, "note: ", &list.notes);
    print_lines(stderr, "", &list.errors);
    if (list.has_unknown_card && !has_own_cards(cards->pool))
        fputs("note: for cards of your own, add --cards PATH\n", stderr);
    text_add(errors, text_string(&list.errors));
    text_destroy(&list.errors);
    text_destroy(&list.notes);
    text_destroy(&contents);
    return loaded;
}

bool load_deck_to_play(IwDeck *deck, const Cards *cards, const char *name, Side side,
                       const DeckOptions *options) {
    const IwPool *pool = cards->pool;
    Text problems = {0};
    Text heading = {0};
    bool loaded = load_deck(deck, cards, name, deck_options_identity(options, side),
                            options->format, &problems);
    text_add_printable(&heading, name, SIZE_MAX);
    if (loaded && pool->definitions[deck->identity].side != side) {
        fprintf(stderr, "%s: this is a deck for %s, and was given as --%s\n", heading.bytes,
                SIDE_NAMES[opponent(side)], SIDE_WORDS[side]);
        loaded = false;
    } else if (loaded && find_drafts(deck, pool, heading.bytes, &problems)) {
        print_lines(stderr, "", &problems);
        loaded = false;
    } else if (loaded && !iw_deck_is_fit_to_play(deck, pool, options->format, &problems)) {
        fprintf(stderr, "warning: %s is not legal, but is played as it is:\n", heading.bytes);
        print_lines(stderr, "  ", &problems);
    }
    text_destroy(&heading);
    text_destroy(&problems);
    return loaded;
}
