#include "toolkit/shelf/shelf.h"

#include "toolkit/files/files.h"

#include <sys/stat.h>
#include <time.h>

enum { MAX_FILE_BYTES = 256 << 10 }; // The longest export of a deck is a tenth of this.

void shelf_name(const Source *file, Text *out) {
    const char *base = path_last_part(file->name);
    const char *dot = strrchr(base, '.');
    text_add_bytes(out, base, dot ? (size_t)(dot - base) : strlen(base));
}

const Source *shelf_find(Shelf shelf, const char *name) {
    const Source *found = NULL;
    for (int i = 0; shelf_file(shelf, i) && !found; i++) {
        Text own = {0};
        shelf_name(shelf_file(shelf, i), &own);
        found = same_but_for_case(name, own.bytes) ? shelf_file(shelf, i) : NULL;
        text_destroy(&own);
    }
    return found;
}

void shelf_list(Shelf shelf, const char *indent, Text *out) {
    for (int i = 0; shelf_file(shelf, i); i++) {
        text_format(out, "%s%s", i ? "\n" : "", indent);
        shelf_name(shelf_file(shelf, i), out);
    }
}

bool shelf_read(Shelf shelf, const char *name, Text *contents, Text *error) {
    size_t before = error->length;
    struct stat status;
    bool exists = stat(name, &status) == 0;
    const Source *built_in = shelf_find(shelf, name);
    if (built_in && (!exists || S_ISDIR(status.st_mode))) {
        text_add(contents, built_in->text);
    } else if (!exists) {
        text_add_printable(error, name, SIZE_MAX);
        text_format(error, ": there is no such file or built-in %s. The %s %ss are:\n", shelf.noun,
                    shelf.own_count ? "sets' and the built-in" : "built-in", shelf.noun);
        shelf_list(shelf, "  ", error);
    } else if (read_file(name, MAX_FILE_BYTES, contents, error) &&
               strlen(text_string(contents)) != contents->length) {
        text_format(error, "%s: this is not a text file; save it as UTF-8", name);
    }
    return error->length == before;
}

bool is_built_in_set(const char *set) {
    for (int i = 0; i < BUILT_IN_CARDS_COUNT; i++)
        if (same_text(BUILT_IN_CARDS[i].set, set))
            return true;
    return false;
}

IwFormat *read_format(const IwPool *pool, const char *json, const char *date, Text *notes,
                      Text *error) {
    char today[sizeof "YYYY-MM-DD"] = "";
    struct tm calendar;
    time_t now = time(NULL);
    strftime(today, sizeof today, "%Y-%m-%d", localtime_r(&now, &calendar));
    IwFormat *format = iw_format_read(pool, json, date ? date : today, notes, error);
    for (int i = 0; format && i < pool->definition_count; i++) {
        const char *set = pool_string(pool, pool->definitions[i].set);
        if (!is_built_in_set(set))
            iw_format_add_set(format, pool, set);
    }
    return format;
}

bool deck_comes_with(const IwDeck *deck, int card) {
    for (int i = 0; i < deck->size + deck->outside; i++)
        if (deck->cards[i] == card)
            return true;
    return card == deck->identity;
}

bool find_drafts(const IwDeck *deck, const IwPool *pool, const char *name, Text *errors) {
    size_t before = errors->length;
    for (int card = 0; card < pool->definition_count; card++)
        if (pool->definitions[card].flags & DEFINITION_DRAFT && deck_comes_with(deck, card))
            text_format(errors,
                        "%s: %s is a draft, which only people can play until its `draft` clauses "
                        "are written as rules\n",
                        name, pool_title(pool, card));
    return errors->length > before;
}
