// Rules text in HTML. A symbol keeps its words, for when the page is read aloud, copied or
// searched.
#include "interp/support/memory.h"
#include "toolkit/docs/card/rules_text.h"
#include "toolkit/docs/html.h"

void draw_symbol(const char *id, Text *out) {
    html(out, "<svg class=\"symbol\" aria-hidden=\"true\"><use href=\"#%s\"/></svg>", id);
}

static void draw_amount(const Run *run, Text *out) {
    html(out, "<span class=\"amount\">%.*s", run->digits, run->words);
    for (int i = 0; i < run->copies; i++)
        draw_symbol(run->symbol, out);
    html(out, "<span class=\"said\">%.*s</span></span>", run->length - run->digits,
         run->words + run->digits);
}

static void draw_runs(const RulesLine *line, Text *out) {
    for (const Run *run = line->runs; run < END_OF(line->runs, line->count); run++) {
        text_format(out, "%s%s", run->bold ? "<b>" : "", run->italic ? "<i>" : "");
        if (run->symbol)
            draw_amount(run, out);
        else
            html(out, "%.*s", run->length, run->words);
        text_format(out, "%s%s", run->italic ? "</i>" : "", run->bold ? "</b>" : "");
    }
}

void draw_paragraphs(RulesText *rules, Text *out) {
    for (const RulesLine *line = rules->lines; line < END_OF(rules->lines, rules->count); line++) {
        html(out, line->draft ? "<p class=\"draft\"><mark>Draft</mark> " : "<p class=\"%s\">",
             LINE_CLASSES[line->kind]);
        draw_runs(line, out);
        html(out, "</p>");
    }
    rules_destroy(rules);
}

void draw_inline(RulesText *rules, Text *out) {
    for (int i = 0; i < rules->count; i++)
        draw_runs(&rules->lines[i], out);
    rules_destroy(rules);
}
