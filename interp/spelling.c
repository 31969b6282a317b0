#include "interp/spelling.h"

#include <ctype.h>
#include <string.h>
#include <utf8proc.h>

enum { MAX_DECOMPOSITION = 18, MAX_UTF8_BYTES = 4 };

static bool distinguishes(utf8proc_int32_t point) {
    utf8proc_category_t category = utf8proc_category(point);
    // Some titles spell their apostrophe with U+02BC, which Unicode calls a modifier letter.
    bool quotation = point == '\'' || point == '"' || point == '`' || point == 0x2BC ||
                     category == UTF8PROC_CATEGORY_PI || category == UTF8PROC_CATEGORY_PF;
    return !quotation && category < UTF8PROC_CATEGORY_ZS;
}

static size_t add_folded(TitleKey *key, size_t used, utf8proc_int32_t point) {
    utf8proc_int32_t parts[MAX_DECOMPOSITION];
    utf8proc_option_t fold = UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                             UTF8PROC_STRIPMARK | UTF8PROC_LUMP;
    utf8proc_ssize_t count = utf8proc_decompose_char(point, parts, MAX_DECOMPOSITION, fold, NULL);
    for (int i = 0; i < count && i < MAX_DECOMPOSITION; i++)
        if (distinguishes(parts[i]) && used + MAX_UTF8_BYTES <= MAX_TITLE)
            used += (size_t)utf8proc_encode_char(parts[i], (utf8proc_uint8_t *)key->letters + used);
    return used;
}

TitleKey title_key(const char *title, size_t length) {
    TitleKey key = {{0}};
    size_t used = 0;
    for (size_t at = 0; at < length;) {
        utf8proc_int32_t point;
        utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)title + at,
                                                 (utf8proc_ssize_t)(length - at), &point);
        used = add_folded(&key, used, size > 0 ? point : 0xFFFD);
        at += size > 0 ? (size_t)size : 1;
    }
    return key;
}

bool title_key_abbreviates(const TitleKey *typed, const TitleKey *title) {
    size_t length = strlen(typed->letters);
    return title->letters[length] == ':' && strncmp(typed->letters, title->letters, length) == 0;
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
    int edits = distance(suggestion->typed, (int)typed_length, candidate, (int)length);
    if (edits > ((int)typed_length + 1) / 3)
        return;
    if (suggestion->nearest && edits >= suggestion->distance)
        return;
    suggestion->nearest = candidate;
    suggestion->distance = edits;
}
