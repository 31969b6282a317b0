#include "interp/support/spelling.h"

#include "interp/support/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <utf8proc.h>

enum { MAX_DECOMPOSITION = 18, MAX_UTF8_BYTES = 4, REPLACEMENT_CHARACTER = 0xFFFD };

enum { FOLDING = UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK | UTF8PROC_LUMP };

typedef utf8proc_int32_t Point;

// Adds what a key keeps of a folded character, and returns the key's new length.
typedef size_t Keeper(TitleKey *key, size_t used, Point point);

static Point next_point(const char **at, const char *end) {
    Point point;
    utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)*at, end - *at, &point);
    *at += size > 0 ? size : 1;
    return size > 0 ? point : REPLACEMENT_CHARACTER;
}

static size_t append(TitleKey *key, size_t used, Point point) {
    if (used + MAX_UTF8_BYTES > MAX_TITLE)
        return used;
    return used + (size_t)utf8proc_encode_char(point, (utf8proc_uint8_t *)key->letters + used);
}

static bool is_quotation(Point point) {
    utf8proc_category_t category = utf8proc_category(point);
    // Some titles spell their apostrophe with U+02BC, which Unicode calls a modifier letter.
    return point == '\'' || point == '"' || point == '`' || point == 0x2BC ||
           category == UTF8PROC_CATEGORY_PI || category == UTF8PROC_CATEGORY_PF;
}

static size_t keep_distinguishing(TitleKey *key, size_t used, Point point) {
    bool distinguishes = !is_quotation(point) && utf8proc_category(point) < UTF8PROC_CATEGORY_ZS;
    return distinguishes ? append(key, used, point) : used;
}

static size_t keep_words(TitleKey *key, size_t used, Point point) {
    if (is_quotation(point))
        return used;
    if (utf8proc_category(point) <= UTF8PROC_CATEGORY_NO)
        return append(key, used, point);
    return used && key->letters[used - 1] != ' ' ? append(key, used, ' ') : used;
}

// Returns how many parts the character folds into.
static utf8proc_ssize_t decompose(Point point, utf8proc_option_t folding, Point *parts) {
    if (point >= 0x80)
        return utf8proc_decompose_char(point, parts, MAX_DECOMPOSITION, folding, NULL);
    parts[0] = point >= 'A' && point <= 'Z' ? point - 'A' + 'a' : point;
    return 1;
}

static TitleKey fold(const char *title, size_t length, utf8proc_option_t folding, Keeper *keep) {
    TitleKey key = {{0}};
    size_t used = 0;
    for (const char *at = title, *end = title + length; at < end;) {
        Point parts[MAX_DECOMPOSITION];
        utf8proc_ssize_t count = decompose(next_point(&at, end), folding, parts);
        for (int i = 0; i < count && i < MAX_DECOMPOSITION; i++)
            used = keep(&key, used, parts[i]);
    }
    if (used && key.letters[used - 1] == ' ')
        key.letters[used - 1] = '\0';
    return key;
}

TitleKey title_key(const char *title, size_t length) {
    return fold(title, length, FOLDING | UTF8PROC_COMPAT, keep_distinguishing);
}

// Without compatibility forms, a trade mark sign stays a symbol and is left out.
TitleKey title_words(const char *title, size_t length) {
    return fold(title, length, (utf8proc_option_t)FOLDING, keep_words);
}

TitleKey title_as_name(const char *title, size_t length) {
    TitleKey name = title_words(title, length);
    for (char *space = name.letters; (space = strchr(space, ' '));)
        *space = '_';
    return name;
}

static char *folded_name(const char *name) {
    utf8proc_uint8_t *folded = NULL;
    if (utf8proc_map((const utf8proc_uint8_t *)name, 0, &folded,
                     UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD) ==
        UTF8PROC_ERROR_NOMEM)
        memory_exhausted();
    return (char *)folded;
}

bool same_file_name(const char *a, const char *b) {
    char *folded[] = {folded_name(a), folded_name(b)};
    bool same = folded[0] && folded[1] && same_text(folded[0], folded[1]);
    free(folded[0]);
    free(folded[1]);
    return same;
}

void title_quote(const char *typed, Text *out) {
    TitleKey shown = {{0}};
    size_t used = 0;
    for (const char *at = typed, *end = typed + strlen(typed); at < end;) {
        Point point = next_point(&at, end);
        used = append(&shown, used, utf8proc_category(point) > UTF8PROC_CATEGORY_ZS ? '?' : point);
    }
    text_format(out, "\"%s\"", shown.letters);
}

bool title_key_abbreviates(const TitleKey *typed, const TitleKey *title) {
    size_t length = strlen(typed->letters);
    return title->letters[length] == ':' && strncmp(typed->letters, title->letters, length) == 0;
}

bool list_has_word(const char *list, const char *word, size_t length,
                   int (*compare)(const char *, const char *, size_t)) {
    for (size_t listed; *list; list += listed + (list[listed] == ' ')) {
        listed = strcspn(list, " ");
        if (listed == length && compare(list, word, length) == 0)
            return true;
    }
    return false;
}

static int least(int a, int b) {
    return a < b ? a : b;
}

static bool same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

// Edit distance, where swapping two neighbours is one edit.
static int distance(const char *a, int a_length, const char *b, int b_length) {
    int rows[3][MAX_TITLE + 1] = {{0}};
    for (int j = 0; j <= b_length; j++)
        rows[0][j] = j;
    for (int i = 1; i <= a_length; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3];
        const int *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (int j = 1; j <= b_length; j++) {
            row[j] = least(least(above[j], row[j - 1]) + 1,
                           above[j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                row[j] = least(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

void suggestion_consider(Suggestion *suggestion, const char *candidate) {
    size_t typed_length = strlen(suggestion->typed);
    size_t length = strlen(candidate);
    if (typed_length > MAX_TITLE || length > MAX_TITLE)
        return;
    int allowed = ((int)typed_length + 1) / 3;
    if (suggestion->nearest)
        allowed = least(allowed, suggestion->distance - 1);
    if (abs((int)typed_length - (int)length) > allowed)
        return;
    int edits = distance(suggestion->typed, (int)typed_length, candidate, (int)length);
    if (edits > allowed)
        return;
    suggestion->nearest = candidate;
    suggestion->distance = edits;
}
