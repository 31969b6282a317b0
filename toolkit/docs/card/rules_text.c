// Text in the style of a card: symbols, bold costs and subtypes, and reminders in italics.
#include "interp/support/memory.h"
#include "toolkit/docs/card/card.h"
#include "toolkit/docs/html.h"

#include <ctype.h>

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

typedef struct {
    const char *start, *at, *end;
    const char *cost_end; // The colon after a cost; else `start`.
    bool generated;
    Text *out;
} Line;

void draw_symbol(const char *id, const char *words, Text *out) {
    html(out, "<svg class=\"symbol\" aria-hidden=\"true\"><use href=\"#%s\"/></svg>", id);
    if (*words)
        html(out, "<span class=\"said\">%s</span>", words);
}

static bool has_at(const Line *line, const char *at, const char *words) {
    size_t length = strlen(words);
    return length <= (size_t)(line->end - at) && memcmp(at, words, length) == 0;
}

static bool take_mark(Line *line) {
    for (int i = 0; i < COUNT_OF(MARKS); i++) {
        if (!has_at(line, line->at, MARKS[i].words))
            continue;
        draw_symbol(MARKS[i].symbol, MARKS[i].words, line->out);
        line->at += strlen(MARKS[i].words);
        return true;
    }
    return false;
}

static const Spelling *unit_at(const Line *line, const char *at) {
    for (int i = 0; i < COUNT_OF(UNITS); i++)
        if (has_at(line, at, UNITS[i].words) && !isalpha((unsigned char)at[strlen(UNITS[i].words)]))
            return &UNITS[i];
    return NULL;
}

static bool take_amount(Line *line) {
    const char *number = line->at;
    int digits = *number == 'X' ? 1 : (int)strspn(number, "0123456789");
    const Spelling *unit = digits ? unit_at(line, number + digits) : NULL;
    if (!unit)
        return false;
    int clicks = same_text(unit->symbol, "click") && digits == 1 ? *number - '0' : 0;
    bool repeated = clicks >= 1 && clicks <= MAX_CLICKS_DRAWN;
    html(line->out,
         repeated ? "<span class=\"amount\"><span class=\"said\">%.*s</span>"
                  : "<span class=\"amount\">%.*s",
         digits, number);
    for (int i = 1; repeated && i < clicks; i++)
        draw_symbol(unit->symbol, "", line->out);
    draw_symbol(unit->symbol, unit->words, line->out);
    html(line->out, "</span>");
    line->at += (size_t)digits + strlen(unit->words);
    return true;
}

// "Trash this program", where it is a whole part of a cost.
static bool take_trash_cost(Line *line) {
    const char *at = line->at;
    if (at >= line->cost_end || tolower((unsigned char)*at) != 't' ||
        !has_at(line, at + 1, "rash this ") || (at > line->start + 1 && at[-2] != ','))
        return false;
    const char *end = at + strlen("trash this ");
    end += strcspn(end, ",: ");
    if (*end == ' ')
        return false;
    draw_symbol("trash", "", line->out);
    html(line->out, "<span class=\"said\">%.*s</span>", (int)(end - at), at);
    line->at = end;
    return true;
}

static bool take_subtype(Line *line) {
    if (*line->at != SUBTYPE_MARK[0])
        return false;
    const char *word = line->at + 1;
    line->at = word + strcspn(word, " ,.;:()\n");
    html(line->out, "<b>%.*s</b>", (int)(line->at - word), word);
    return true;
}

static void draw_until(Line *line, const char *end) {
    int depth = 0;
    while (line->at < end) {
        if (take_mark(line) ||
            (line->generated && (take_subtype(line) || take_amount(line) || take_trash_cost(line))))
            continue;
        char next = *line->at++;
        if (next == '(' && depth++ == 0)
            html(line->out, "<i>");
        html(line->out, "%.*s", 1, &next);
        if (next == ')' && depth && --depth == 0)
            html(line->out, "</i>");
    }
    if (depth)
        html(line->out, "</i>");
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

static void draw_line(const char *text, size_t length, bool generated, Text *out) {
    Line line = {text, text, text + length, text, generated, out};
    const char *arrow = text;
    while (arrow < line.end && !strchr(":.(", *arrow) && !has_at(&line, arrow, " → "))
        arrow++;
    if (has_at(&line, arrow, " → ")) {
        if (generated && has_at(&line, text, "Interrupt")) {
            draw_symbol("interrupt", "Interrupt", out);
            line.at += strlen("Interrupt");
        }
        draw_until(&line, arrow + strlen(" → "));
    }
    line.start = line.at;
    line.cost_end = find_cost_end(line.at, line.end);
    if (line.cost_end > line.at) {
        html(out, "<b>");
        draw_until(&line, line.cost_end + 1);
        html(out, "</b>");
    }
    draw_until(&line, line.end);
}

void draw_english(const char *text, size_t length, Text *out) {
    draw_line(text, length, true, out);
}

static const char *hanging_class(const char *text) {
    if (strncmp(text, "•", strlen("•")) == 0)
        return "mode";
    bool subroutine = strncmp(text, "↳", strlen("↳")) == 0 ||
                      strncmp(text, "[subroutine]", strlen("[subroutine]")) == 0;
    return subroutine ? "subroutine" : "rule";
}

static void begin_paragraph(ParagraphKind kind, const char *text, Text *out) {
    if (kind == PARAGRAPH_DRAFT)
        html(out, "<p class=\"draft\"><mark>Draft</mark> ");
    else
        html(out, "<p class=\"%s\">",
             kind == PARAGRAPH_REMINDER ? "reminder" : hanging_class(text));
}

static void draw_paragraph(ParagraphKind kind, const char *text, size_t length, void *out) {
    begin_paragraph(kind, text, out);
    draw_line(text, length, kind == PARAGRAPH_RULES, out);
    html(out, "</p>");
}

void draw_generated_face(const Program *program, const CardTree *card, int face, Text *out) {
    marked_english_for_face(program, card, face, draw_paragraph, out);
}

void draw_written_line(const char *line, bool draft, Text *out) {
    begin_paragraph(draft ? PARAGRAPH_DRAFT : PARAGRAPH_RULES, line, out);
    draw_line(line, strcspn(line, "\n"), false, out);
    html(out, "</p>");
}

void draw_written(const char *text, Text *out) {
    for (const char *line = text; *line; line = next_line(line))
        draw_written_line(line, false, out);
}
