// Titles can start or end with digits and hold brackets, so a line is not split by its look alone:
// each way to split it is tried until one names a card.
#include "engine/decks/line.h"

#include "interp/memory.h"

#include <stdlib.h>
#include <strings.h>

#define DIGITS "0123456789"
#define SEPARATORS " ,;:-\""

// One way to take a line: a title, and what was cut from around it.
typedef struct {
    const char *start, *end;
    long copies;
    CountStyle count;
} Reading;

// Cuts a count from a reading. Returns false if there is none of its kind.
typedef bool Cut(Reading *reading);

static bool is_times(char letter) {
    return letter == 'x' || letter == 'X';
}

static const char *back_over(const char *start, const char *at, const char *characters) {
    while (at > start && strchr(characters, at[-1]))
        at--;
    return at;
}

static bool cut_nothing(Reading *reading) {
    return reading->start < reading->end;
}

// `3 Title`, `3x Title`, `3 x Title`, `x3 Title`
static bool cut_leading_count(Reading *reading) {
    const char *digits = reading->start + is_times(*reading->start);
    const char *after = digits + strspn(digits, DIGITS);
    const char *title = after + (is_times(*after) ? 1 : strspn(after, SEPARATORS));
    if (is_times(*title) && title[1] == ' ')
        title++;
    title += strspn(title, SEPARATORS);
    if (after == digits || title == after || title >= reading->end)
        return false;
    *reading = (Reading){title, reading->end, strtol(digits, NULL, 10), COUNT_PLAIN};
    return true;
}

// `Title x3`, `Title 3x`, `Title, 3`, `Title (3)`
static bool cut_trailing_count(Reading *reading) {
    const char *start = reading->start;
    const char *after = back_over(start, reading->end, ")xX");
    const char *digits = back_over(start, after, DIGITS);
    const char *end = back_over(start, digits, " ");
    if (end - start > 1 && is_times(end[-1]) && strchr(" (", end[-2]))
        end--;
    end = back_over(start, end, SEPARATORS "(");
    if (digits == after || end == digits || end == start || digits[-1] == '-')
        return false;
    CountStyle style = reading->end[-1] == ')' ? COUNT_IN_BRACKETS : COUNT_PLAIN;
    *reading = (Reading){start, end, strtol(digits, NULL, 10), style};
    return true;
}

// Exports follow a title with its pack or its number, in brackets.
static Reading without_aside(Reading reading) {
    const char *open = reading.end;
    while (open > reading.start && *open != '(')
        open--;
    if (open > reading.start && reading.end[-1] == ')')
        reading.end = back_over(reading.start, open, " _*");
    return reading;
}

static void adopt(Line *line, const Titles *titles, Reading reading) {
    text_truncate(&line->title, 0);
    text_add_bytes(&line->title, reading.start, (size_t)(reading.end - reading.start));
    line->card = titles_find(titles, line->title.bytes);
    line->copies = reading.copies;
    line->count = reading.count;
}

static bool try_cuts(Line *line, const Titles *titles, Reading whole) {
    static Cut *const CUTS[] = {cut_nothing, cut_leading_count, cut_trailing_count};
    for (int i = 0; i < COUNT_OF(CUTS) && line->card == NOT_FOUND; i++) {
        Reading reading = whole;
        if (CUTS[i](&reading))
            adopt(line, titles, reading);
    }
    return line->card != NOT_FOUND;
}

// In `Title (3 copies)`, what was left out may have been the count.
static bool may_have_lost_count(const Line *line, const Titles *titles, const char *aside) {
    return line->count == COUNT_ABSENT && titles->pool->definitions[line->card].type != IDENTITY &&
           strpbrk(aside, DIGITS);
}

static void find_card(Line *line, const Titles *titles, const char *text) {
    Reading whole = {text, text + strlen(text), 1};
    Reading bare = without_aside(whole);
    if (try_cuts(line, titles, whole) ||
        (try_cuts(line, titles, bare) && !may_have_lost_count(line, titles, bare.end)))
        return;
    // Nothing fits. The likeliest reading is kept, for a nickname or an error.
    if (line->card == NOT_FOUND && (cut_leading_count(&bare) || !cut_trailing_count(&whole)))
        whole = bare;
    adopt(line, titles, whole);
}

// ---- Lines that are not cards

static bool names_group(const char *words, const char *group) {
    TitleKey key = words_of(group);
    const char *rest = words + strlen(key.letters);
    return key.letters[0] && starts_with(words, key.letters) && (!*rest || same_text(rest, "s"));
}

// Lists are grouped by type, faction or set. Not every subtype will do, as some are also titles.
static bool is_group(const IwPool *pool, const char *name) {
    static const char *const OTHERS[] = {"barrier", "code gate", "sentry",     "sentries",
                                         "multi",   "other",     "icebreaker", "breaker",
                                         "card",    "deck",      "decklist",   "id"};
    TitleKey key = words_of(name);
    const char *words = key.letters;
    bool found = false;
    for (int i = 0; i < COUNT_OF(OTHERS); i++)
        found |= names_group(words, OTHERS[i]);
    for (int i = 0; i < CARD_TYPE_COUNT; i++)
        found |= names_group(words, CARD_TYPE_WORDS[i]);
    for (int i = 0; !found && i < pool->definition_count; i++)
        found = names_group(words, pool_string(pool, pool->definitions[i].faction)) ||
                names_group(words, pool_string(pool, pool->definitions[i].set));
    return found;
}

static bool is_heading(const Line *line, const IwPool *pool) {
    if (!line->is_label && (line->count != COUNT_ABSENT || line->card != NOT_FOUND))
        return false;
    // `Jinteki (27)` is a heading, though `Jinteki` can be short for an identity.
    return (line->card == NOT_FOUND || pool->definitions[line->card].type == IDENTITY) &&
           is_group(pool, line->title.bytes);
}

static const char *after_prefix(const char *text, const char *prefix) {
    size_t length = strlen(prefix);
    return strncasecmp(text, prefix, length) == 0 ? text + length + strspn(text + length, " ")
                                                  : NULL;
}

static LineKind kind_of_remark(const Line *line) {
    static const struct {
        const char *prefix;
        bool counted;
        LineKind kind;
    } REMARKS[] = {
        {"cards", true, LINE_TOTAL},
        {"influence", true, LINE_FOOTER},
        {"agenda points", true, LINE_FOOTER},
        {"cards up to ", false, LINE_FOOTER},
        {"decklist published", false, LINE_FOOTER},
        {"deck built on", false, LINE_FOOTER},
        {"http://", false, LINE_FOOTER},
        {"https://", false, LINE_FOOTER},
        {"warning:", false, LINE_WARNING},
        {";;", false, LINE_BLANK},
    };
    for (int i = 0; i < COUNT_OF(REMARKS); i++)
        if (REMARKS[i].counted
                ? line->count == COUNT_PLAIN && after_prefix(line->title.bytes, REMARKS[i].prefix)
                : after_prefix(line->text.bytes, REMARKS[i].prefix) != NULL)
            return REMARKS[i].kind;
    return LINE_CARD;
}

// What follows jinteki.net's `;; identity:`, or a typed `Identity:`.
static const char *after_identity_label(const char *text) {
    static const char *const LABELS[] = {"identity:", "identity-code:", "id:"};
    text += strspn(text, "; ");
    for (int i = 0; i < COUNT_OF(LABELS); i++)
        if (after_prefix(text, LABELS[i]))
            return after_prefix(text, LABELS[i]);
    return NULL;
}

Line line_parse(const Titles *titles, const char *raw) {
    Line line = {LINE_BLANK, .card = NOT_FOUND};
    line_strip_markup(&line, raw);
    const char *text = line.text.bytes;
    if (!words_of(text).letters[0])
        return line;
    const char *identity = after_identity_label(text);
    line.kind = LINE_CARD;
    if (identity && *identity) {
        find_card(&line, titles, identity);
        return line;
    }
    find_card(&line, titles, text);
    line.is_label = line.count == COUNT_IN_BRACKETS ||
                    (line.count == COUNT_ABSENT && strchr(":=-]", text[line.text.length - 1]));
    if (line.card == NOT_FOUND || starts_with(text, ";;"))
        line.kind = kind_of_remark(&line);
    if (line.kind == LINE_CARD && is_heading(&line, titles->pool))
        line.kind = LINE_HEADING;
    return line;
}

void line_destroy(Line *line) {
    text_destroy(&line->text);
    text_destroy(&line->code);
    text_destroy(&line->title);
}
