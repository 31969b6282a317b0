// Finding the deck that a command names.
#include "apps/cli/cli.h"
#include "apps/embed/built_in.h"

#include <stdio.h>
#include <unistd.h>

enum { MAX_DECK_BYTES = 256 << 10 };

// A built-in deck's name is that of its file, without the folder and the suffix.
static const Source *find_built_in_deck(const char *name, Text *names) {
    for (int i = 0; i < BUILT_IN_DECKS_COUNT; i++) {
        const char *base = strrchr(BUILT_IN_DECKS[i].name, '/') + 1;
        size_t length = strcspn(base, ".");
        if (strlen(name) == length && strncmp(name, base, length) == 0)
            return &BUILT_IN_DECKS[i];
        text_format(names, "\n  %.*s", (int)length, base);
    }
    return NULL;
}

static bool read_decklist(const char *name, Text *list, Text *error) {
    Text names = {0};
    bool is_file = access(name, F_OK) == 0;
    const Source *built_in = is_file ? NULL : find_built_in_deck(name, &names);
    if (built_in)
        text_add(list, built_in->text);
    else if (!is_file)
        text_format(error, "%s: there is no such file or built-in deck. The built-in decks are:%s",
                    name, text_string(&names));
    else if (read_file(name, MAX_DECK_BYTES, list, error) &&
             strlen(text_string(list)) != list->length)
        text_format(error, "%s: this is not a text file", name);
    text_destroy(&names);
    return error->length == 0;
}

bool load_deck(const IwPool *pool, const char *name, Side side, IwDeck *deck) {
    Text list = {0};
    Text error = {0};
    bool loaded = read_decklist(name, &list, &error);
    if (!loaded) {
        input_error(&error);
    } else if (!(loaded = iw_deck_read(deck, pool, name, text_string(&list), &error))) {
        fputs(text_string(&error), stderr);
    } else if (!(loaded = pool->definitions[deck->identity].side == side)) {
        text_format(&error, "%s: this is a deck for %s, and was given as --%s", name,
                    SIDE_NAMES[opponent(side)], SIDE_WORDS[side]);
        input_error(&error);
    }
    text_destroy(&list);
    text_destroy(&error);
    return loaded;
}
