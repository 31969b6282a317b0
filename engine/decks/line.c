// Titles can start or end with digits and hold brackets, so a line is not split by its look alone:
// each way to split it is tried until one names a card.
#include "engine/decks/line.h"

#include "interp/support/memory.h"

#include <stdlib.h>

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

// `3 Title`, `3x Title`, `x3 Title`
static bool cut_leading_count(Reading *reading) {
    const char *digits = reading->start + is_times(*reading->start);
    const char *after = digits + strspn(digits, DIGITS);
    const char *title = after + is_times(*after);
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
    const char *end = digits;
    if (end - start > 1 && is_times(end[-1]) && strchr(" ()", end[-2]))
        end--;
    end = back_over(start, end, SEPARATORS "(");
    if (digits == after || end == digits || end == start || digits[-1] == '-')
        return false;
    CountStyle style = reading->end[-1] == ')' ? COUNT_IN_BRACKETS : COUNT_PLAIN;
    *reading = (Reading){start, end, strtol(digits, NULL, 10), style};
    return true;
}

// An X that stands apart can also be part of the title, so these two are tried after those.

// `3 x Title`
static bool cut_leading_times(Reading *reading) {
    Reading cut = *reading;
    if (!cut_leading_count(&cut) || !is_times(cut.start[0]) || cut.start[1] != ' ')
        return false;
    cut.start += 1 + strspn(cut.start + 1, SEPARATORS);
    *reading = cut.start < cut.end ? cut : *reading;
    return cut.start < cut.end;
}

// `Title x 3`
static bool cut_trailing_times(Reading *reading) {
    Reading cut = *reading;
    if (!cut_trailing_count(&cut) || cut.end - cut.start < 2 || !is_times(cut.end[-1]) ||
        !strchr(" (", cut.end[-2]))
        return false;
    cut.end = back_over(cut.start, cut.end - 1, SEPARATORS "(");
    *reading = cut;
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
    static Cut *const CUTS[] = {cut_nothing, cut_leading_count, cut_leading_times,
                                cut_trailing_count, cut_trailing_times};
    for (int i = 0; i < COUNT_OF(CUTS) && line->card == NOT_FOUND; i++) {
        Reading reading = whole;
        if (CUTS[i](&reading))
            adopt(line, titles, reading);
    }
    return line->card != NOT_FOUND;
}

// `Title (Pack) x3`. Returns false if the line does not end in a count.
static bool cut_count_and_aside(Reading *reading) {
    bool counted = cut_trailing_times(reading) || cut_trailing_count(reading);
    if (counted && reading->count == COUNT_PLAIN)
        *reading = without_aside(*reading);
    return counted;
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
    Reading counted = whole;
    if (line->card == NOT_FOUND && cut_count_and_aside(&counted))
        adopt(line, titles, counted);
    if (line->card != NOT_FOUND && line->count != COUNT_ABSENT)
        return;
    // Nothing fits. The likeliest reading is kept, for a nickname or an error.
    if (line->card == NOT_FOUND &&
        (cut_leading_times(&bare) || cut_leading_count(&bare) || !cut_count_and_aside(&whole)))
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
    return compare_ignoring_case(text, prefix, length) == 0
               ? text + length + strspn(text + length, " ")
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
        {"total agenda points", false, LINE_FOOTER},
        {"total influence", false, LINE_FOOTER},
        {"total cards", false, LINE_TOTAL},
        {"influence values", false, LINE_FOOTER},
        {"deck created with", false, LINE_FOOTER},
        {"sep=", false, LINE_BLANK},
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

// CardGameDB ends with the influence of each faction, as in `The Weyland Consortium: 12`.
static bool is_faction_total(const Line *line, const IwPool *pool) {
    const char *colon = strrchr(line->text.bytes, ':');
    const char *article = after_prefix(line->title.bytes, "the ");
    return colon && line->count == COUNT_PLAIN && !colon[1 + strspn(colon + 1, " " DIGITS)] &&
           is_group(pool, article ? article : line->title.bytes);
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
    if (line.kind == LINE_CARD && is_faction_total(&line, titles->pool))
        line.kind = LINE_FOOTER;
    return line;
}

// `3`, `3x`, `x3`, or `3.00` from a cell with decimal places. Gives -1 for anything else.
static long read_count(const char *cell) {
    const char *digits = cell + strspn(cell, " xX");
    const char *end = digits + strspn(digits, DIGITS);
    const char *rest = *end == '.' || *end == ',' ? end + 1 + strspn(end + 1, "0") : end;
    return end > digits && !rest[strspn(rest, " xX")] ? strtol(digits, NULL, 10) : -1;
}

Line line_parse_cells(const Titles *titles, const char *title, const char *count) {
    Line line = {LINE_CARD, .card = NOT_FOUND};
    Line counted = {LINE_BLANK};
    line_strip_markup(&line, title);
    line_strip_markup(&counted, count);
    Reading reading = {line.text.bytes, line.text.bytes + line.text.length,
                       counted.text.length ? read_count(counted.text.bytes) : 1,
                       counted.text.length ? COUNT_PLAIN : COUNT_ABSENT};
    line_destroy(&counted);
    adopt(&line, titles, reading);
    if (line.card == NOT_FOUND)
        adopt(&line, titles, without_aside(reading));
    TitleKey words = words_of(line.text.bytes);
    bool is_card = line.card != NOT_FOUND && titles->pool->definitions[line.card].type != IDENTITY;
    if (!words.letters[0] || same_text(words.letters, "total") ||
        same_text(words.letters, "total cards"))
        line.kind = LINE_BLANK;
    else if (line.copies < 0 || (is_card && line.count == COUNT_ABSENT))
        line.kind = LINE_UNCOUNTED;
    else if (is_heading(&line, titles->pool))
        line.kind = LINE_HEADING;
    line.is_label = line.card == NOT_FOUND && line.count == COUNT_ABSENT;
    return line;
}

void line_destroy(Line *line) {
    text_destroy(&line->text);
    text_destroy(&line->code);
    text_destroy(&line->title);
}
