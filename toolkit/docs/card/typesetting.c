// Breaking paragraphs into rows, which SVG does not do. Widths are in thousandths of the type's
// size.
#include "interp/support/memory.h"
#include "toolkit/docs/card/rules_text.h"
#include "toolkit/docs/html.h"

enum {
    EM = 1000,
    SYMBOL_WIDTH = 1020,
    SYMBOL_SIZE = 920,
    SYMBOL_RISE = 800, // Of its top, over the baseline.
    BASELINE = 930,
    LEADING = 1190,
    PARAGRAPH_GAP = 380,
    FLAVOUR_SIZE = 880,
};

static const int HANGING[] = {[LINE_SUBROUTINE] = 1300, [LINE_MODE] = 630, [LINE_FLAVOUR] = 0};

// A letter, or with a length of 0, one copy of its run's symbol.
typedef struct {
    const Run *run;
    const char *at;
    Letter letter;
} Glyph;

typedef struct {
    const Setting *setting;
    int size;
    Glyph *glyphs;
    int count;
    Text *out;
} Paragraph;

static int scaled(const Paragraph *paragraph, int width) {
    return (width * paragraph->size + EM / 2) / EM;
}

static void add_glyphs(Paragraph *paragraph, const Run *run) {
    const char *end = run->words + (run->symbol ? run->digits : run->length);
    for (const char *at = run->words; at < end;) {
        Letter letter = letter_at(at, (int)(end - at), run->bold);
        APPEND(paragraph->glyphs, paragraph->count, (Glyph){run, at, letter});
        at += letter.length;
    }
    for (int i = 0; i < run->copies; i++)
        APPEND(paragraph->glyphs, paragraph->count, (Glyph){run, end, {0, SYMBOL_WIDTH}});
}

static bool is_symbol(const Glyph *glyph) {
    return !glyph->letter.length;
}

static bool is_space(const Glyph *glyph) {
    return !is_symbol(glyph) && *glyph->at == ' ';
}

static int width_of(const Glyph *first, const Glyph *end) {
    int width = 0;
    while (first < end)
        width += first++->letter.width;
    return width;
}

// A word that is longer than a row is cut anywhere.
static const Glyph *end_of_row(const Glyph *first, const Glyph *end, int room) {
    const Glyph *last_break = NULL;
    for (const Glyph *glyph = first; glyph < end; glyph++) {
        room -= glyph->letter.width;
        if (room < 0 && !is_space(glyph) && glyph > first)
            return last_break ? last_break : glyph;
        if (glyph->letter.breaks_after)
            last_break = glyph + 1;
    }
    return end;
}

// ---- Drawing a row

// Its words go with its last copy, for whoever reads the card's text.
static void draw_symbol_at(const Paragraph *paragraph, const Glyph *glyph, int x, int baseline) {
    const Run *run = glyph->run;
    bool last = glyph + 1 == paragraph->glyphs + paragraph->count || glyph[1].run != run;
    int size = scaled(paragraph, SYMBOL_SIZE);
    html(paragraph->out,
         "<use href=\"#%s\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"><desc>%.*s</desc></use>",
         run->symbol, x + scaled(paragraph, (SYMBOL_WIDTH - SYMBOL_SIZE) / 2),
         baseline - scaled(paragraph, SYMBOL_RISE), size, size,
         last ? run->length - run->digits : 0, glyph->at);
}

static const Glyph *draw_span(const Glyph *first, const Glyph *end, Text *out) {
    const Run *run = first->run;
    const Glyph *last = first;
    while (last + 1 < end && last[1].run == run && !is_symbol(last + 1))
        last++;
    if (run->bold || run->italic)
        text_format(out, "<tspan%s%s>", run->bold ? " font-weight=\"700\"" : "",
                    run->italic ? " font-style=\"italic\"" : "");
    html(out, "%.*s", (int)(last->at - first->at) + last->letter.length, first->at);
    text_add(out, run->bold || run->italic ? "</tspan>" : "");
    return last + 1;
}

// All the letters up to the next symbol. SVG gives no room to spaces at their start.
static const Glyph *draw_letters(const Paragraph *paragraph, const Glyph *first, const Glyph *end,
                                 int x, int baseline) {
    for (const Glyph *space = first; space < end && is_space(space); space++)
        x += scaled(paragraph, space->letter.width);
    html(paragraph->out, "<text x=\"%d\" y=\"%d\">", x, baseline);
    while (first < end && !is_symbol(first))
        first = draw_span(first, end, paragraph->out);
    html(paragraph->out, "</text>");
    return first;
}

static void draw_row(const Paragraph *paragraph, const Glyph *first, const Glyph *end, int indent,
                     int top) {
    const Box *box = &paragraph->setting->box;
    int spare = box->width - scaled(paragraph, width_of(first, end - is_space(end - 1)));
    int left = box->x + spare * (int)paragraph->setting->alignment / ALIGN_RIGHT;
    int baseline = top + scaled(paragraph, BASELINE);
    for (const Glyph *glyph = first; glyph < end;) {
        int x = left + scaled(paragraph, indent + width_of(first, glyph));
        if (is_symbol(glyph))
            draw_symbol_at(paragraph, glyph++, x, baseline);
        else
            glyph = draw_letters(paragraph, glyph, end, x, baseline);
    }
}

// ---- Paragraphs

// Gives its height.
static int set_rows(const Paragraph *paragraph, LineKind kind, int top) {
    const Glyph *end = END_OF(paragraph->glyphs, paragraph->count);
    int room = paragraph->setting->box.width * EM / paragraph->size;
    int rows = 0;
    for (const Glyph *first = paragraph->glyphs, *next; first < end; first = next, rows++) {
        int indent = rows ? HANGING[kind] : 0;
        next = end_of_row(first, end, room - indent);
        if (paragraph->out)
            draw_row(paragraph, first, next, indent, top + scaled(paragraph, rows * LEADING));
    }
    return scaled(paragraph, rows * LEADING);
}

static int set_paragraph(const RulesLine *line, const Setting *setting, int top, Text *out) {
    bool flavour = line->kind == LINE_FLAVOUR;
    Paragraph paragraph = {setting, flavour ? setting->size * FLAVOUR_SIZE / EM : setting->size,
                           .out = out};
    for (int i = 0; i < line->count; i++)
        add_glyphs(&paragraph, &line->runs[i]);
    if (out)
        html(out, "<g class=\"%s\" font-size=\"%d\"", LINE_CLASSES[line->kind], paragraph.size);
    if (out)
        text_add(out, flavour ? " opacity=\".75\">" : ">");
    int height = set_rows(&paragraph, line->kind, top);
    if (out && line->draft && setting->marks_drafts)
        html(out, "<path class=\"draft\" d=\"M%d %dv%d\" stroke=\"#d99400\" stroke-width=\"6\"/>",
             setting->box.x - 11, top, height);
    if (out)
        html(out, "</g>");
    memory_free(paragraph.glyphs);
    return height;
}

static int set_paragraphs(const RulesText *rules, const Setting *setting, int spare, Text *out) {
    int gap = setting->size * PARAGRAPH_GAP / EM;
    int height = 0;
    for (const RulesLine *line = rules->lines; line < END_OF(rules->lines, rules->count); line++) {
        bool flavour = line->kind == LINE_FLAVOUR;
        height += line == rules->lines || (flavour && line[-1].kind == LINE_FLAVOUR) ? 0 : gap;
        height +=
            set_paragraph(line, setting, setting->box.y + height + (flavour ? spare : 0), out);
    }
    return height;
}

int typeset(const RulesText *rules, const Setting *setting, Text *out) {
    int height = set_paragraphs(rules, setting, 0, NULL);
    if (out)
        set_paragraphs(rules, setting,
                       height < setting->box.height ? setting->box.height - height : 0, out);
    return height;
}
