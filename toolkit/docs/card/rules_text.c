#include "toolkit/docs/card/rules_text.h"

#include "interp/support/memory.h"

#include <ctype.h>

const char *const LINE_CLASSES[] = {[LINE_RULE] = "rule",
                                    [LINE_SUBROUTINE] = "subroutine",
                                    [LINE_MODE] = "mode",
                                    [LINE_REMINDER] = "reminder",
                                    [LINE_FLAVOUR] = "flavour"};

enum { MAX_CLICKS_DRAWN = 4 }; // One by one. More are counted.

typedef struct {
    const char *words, *symbol;
} Spelling;

static const Spelling MARKS[] = {
    {"[credit]", "credit"},       {"[click]", "click"},
    {"[trash]", "trash"},         {"[mu]", "memory"},
    {"[link]", "link"},           {"[subroutine]", "subroutine"},
    {"↳", "subroutine"},          {"[recurring-credit]", "recurring"},
    {"[interrupt]", "interrupt"},
};

static const Spelling UNITS[] = {
    {" credits", "credit"},
    {" credit", "credit"},
    {" clicks", "click"},
    {" click", "click"},
    {" recurring credits", "recurring"},
    {" recurring credit", "recurring"},
    {" memory", "memory"},
    {" link", "link"},
};

const char *mark_of(const char *symbol) {
    const Spelling *mark = MARKS;
    while (!same_text(mark->symbol, symbol))
        mark++;
    return mark->words;
}

void rules_destroy(RulesText *rules) {
    arena_destroy(&rules->arena);
    *rules = (RulesText){0};
}

// ---- Reading a line

typedef struct {
    RulesText *rules;
    const char *start, *at, *end;
    const char *cost_end; // The colon after a cost; else `start`.
    bool generated;
    int brackets; // That are open.
} Reader;

// Takes the run's words from where the reader is.
static void take(Reader *reader, Run run) {
    RulesLine *line = &reader->rules->lines[reader->rules->count - 1];
    Run *last = line->count ? &line->runs[line->count - 1] : NULL;
    run.words = reader->at;
    run.bold |= reader->cost_end > reader->start && reader->at <= reader->cost_end;
    run.italic = reader->brackets || line->kind == LINE_REMINDER;
    reader->at += run.length;
    if (last && !last->symbol && !run.symbol && last->bold == run.bold &&
        last->italic == run.italic && last->words + last->length == run.words)
        last->length += run.length;
    else
        ARENA_APPEND(&reader->rules->arena, line->runs, line->count, run);
}

static void take_symbol(Reader *reader, const char *symbol, size_t length) {
    take(reader, (Run){.length = (int)length, .symbol = symbol, .copies = 1});
}

static bool take_mark(Reader *reader) {
    for (int i = 0; i < COUNT_OF(MARKS); i++) {
        if (!starts_with(reader->at, MARKS[i].words))
            continue;
        take_symbol(reader, MARKS[i].symbol, strlen(MARKS[i].words));
        return true;
    }
    return false;
}

static const Spelling *unit_at(const char *at) {
    for (int i = 0; i < COUNT_OF(UNITS); i++)
        if (starts_with(at, UNITS[i].words) && !isalpha((unsigned char)at[strlen(UNITS[i].words)]))
            return &UNITS[i];
    return NULL;
}

static bool take_amount(Reader *reader) {
    const char *number = reader->at;
    int digits = *number == 'X' ? 1 : (int)strspn(number, "0123456789");
    const Spelling *unit = digits ? unit_at(number + digits) : NULL;
    if (!unit)
        return false;
    int clicks = same_text(unit->symbol, "click") && digits == 1 ? *number - '0' : 0;
    bool repeated = clicks >= 1 && clicks <= MAX_CLICKS_DRAWN;
    take(reader, (Run){.length = digits + (int)strlen(unit->words),
                       .symbol = unit->symbol,
                       repeated ? 0 : digits,
                       repeated ? clicks : 1});
    return true;
}

// "Trash this program", where it is a whole part of a cost.
static bool take_trash_cost(Reader *reader) {
    const char *at = reader->at;
    if (at >= reader->cost_end || tolower((unsigned char)*at) != 't' ||
        !starts_with(at + 1, "rash this ") || (at > reader->start + 1 && at[-2] != ','))
        return false;
    const char *end = at + strlen("trash this ");
    end += strcspn(end, ",: ");
    if (*end != ' ')
        take_symbol(reader, "trash", (size_t)(end - at));
    return *end != ' ';
}

static bool take_subtype(Reader *reader) {
    if (*reader->at != SUBTYPE_MARK[0])
        return false;
    reader->at++;
    take(reader, (Run){.length = (int)strcspn(reader->at, " ,.;:()\n"), .bold = true});
    return true;
}

static void take_until(Reader *reader, const char *end) {
    while (reader->at < end) {
        if (take_mark(reader) ||
            (reader->generated &&
             (take_subtype(reader) || take_amount(reader) || take_trash_cost(reader))))
            continue;
        char next = *reader->at;
        reader->brackets += next == '(';
        take(reader, (Run){.length = 1});
        reader->brackets -= next == ')' && reader->brackets;
    }
}

// A cost does not open like a sentence, nor come after one, and a capital or a sign follows its
// colon.
static const char *find_cost_end(const char *text, const char *end) {
    static const char *const OPENINGS[] = {"When", "While ", "If ", "As ", "The "};
    for (int i = 0; i < COUNT_OF(OPENINGS); i++)
        if (strncmp(text, OPENINGS[i], strlen(OPENINGS[i])) == 0)
            return text;
    const char *colon = text + strcspn(text, ":.(\n");
    bool is_cost = colon + 2 < end && *colon == ':' && !islower((unsigned char)colon[2]);
    return is_cost ? colon : text;
}

// A word such as "Interface" comes before any cost, with an arrow.
static void take_flag(Reader *reader) {
    const char *arrow = strstr(reader->at, " → ");
    if (!arrow || arrow > reader->at + strcspn(reader->at, ":.("))
        return;
    if (reader->generated && starts_with(reader->at, "Interrupt"))
        take_symbol(reader, "interrupt", strlen("Interrupt"));
    take_until(reader, arrow + strlen(" → "));
}

static LineKind kind_of_line(ParagraphKind kind, const char *text) {
    if (kind == PARAGRAPH_REMINDER)
        return LINE_REMINDER;
    if (starts_with(text, "•"))
        return LINE_MODE;
    return starts_with(text, "↳") || starts_with(text, "[subroutine]") ? LINE_SUBROUTINE
                                                                       : LINE_RULE;
}

static void add_line(RulesText *rules, ParagraphKind kind, const char *words, size_t length,
                     bool generated) {
    const char *text = arena_string(&rules->arena, words, length);
    Reader reader = {rules, text, text, text + length, text, generated};
    ARENA_APPEND(&rules->arena, rules->lines, rules->count,
                 (RulesLine){kind_of_line(kind, text), kind == PARAGRAPH_DRAFT});
    take_flag(&reader);
    reader.start = reader.at;
    reader.cost_end = find_cost_end(reader.at, reader.end);
    take_until(&reader, reader.end);
}

// ---- Adding lines

void rules_add_english(RulesText *rules, const Text *english) {
    add_line(rules, PARAGRAPH_RULES, text_string(english), english->length, true);
}

static void add_paragraph(ParagraphKind kind, const char *text, size_t length, void *rules) {
    add_line(rules, kind, text, length, kind == PARAGRAPH_RULES);
}

void rules_add_generated(RulesText *rules, const Program *program, const CardTree *card, int face) {
    marked_english_for_face(program, card, face, add_paragraph, rules);
}

void rules_add_written_line(RulesText *rules, const char *line, bool draft) {
    add_line(rules, draft ? PARAGRAPH_DRAFT : PARAGRAPH_RULES, line, strcspn(line, "\n"), false);
}

void rules_add_written(RulesText *rules, const char *text) {
    for (const char *line = text; *line; line = next_line(line))
        rules_add_written_line(rules, line, false);
}

void rules_add_plain(RulesText *rules, LineKind kind, Run run) {
    RulesLine line = {kind};
    run.words = arena_string(&rules->arena, run.words, (size_t)run.length);
    ARENA_APPEND(&rules->arena, line.runs, line.count, run);
    ARENA_APPEND(&rules->arena, rules->lines, rules->count, line);
}
