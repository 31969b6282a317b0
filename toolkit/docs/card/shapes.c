// The frame, and the plates and labels that lie on it.
#include "toolkit/docs/card/parts.h"

enum { CORNER = 14, SMALLEST_LABEL = 8 };

void draw_plate(const Canvas *canvas, Box box, const char *fill) {
    int across = box.width - 2 * CORNER;
    int down = box.height - 2 * CORNER;
    if (canvas->printed->side == CORP)
        html(canvas->out, "<path d=\"M%d %dh%dl%d %dv%dl%d %dh%dl%d %dv%dz\"", box.x + CORNER,
             box.y, across, CORNER, CORNER, down, -CORNER, CORNER, -across, -CORNER, -CORNER,
             -down);
    else
        html(canvas->out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\"", box.x,
             box.y, box.width, box.height, CORNER + 4);
    html(canvas->out, " fill=\"%s\" stroke=\"%s\" stroke-width=\"3\"/>", fill,
         canvas->palette.deep.hex);
}

static void cover(const char *fill, Text *out) {
    html(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>", -BLEED, -BLEED,
         CARD_WIDTH + 2 * BLEED, CARD_HEIGHT + 2 * BLEED, fill);
}

static void draw_ground(const char *colour, Side side, Text *out) {
    cover(colour, out);
    cover(side == CORP ? "url(#pinstripes)" : "url(#scanlines)", out);
    cover("url(#shade)", out);
}

// A reverse face is darker, to be told at a glance.
void draw_frame(const Canvas *canvas) {
    const Palette *palette = &canvas->palette;
    draw_ground(canvas->face->number ? palette->deep.hex : palette->main.hex, canvas->printed->side,
                canvas->out);
    html(canvas->out,
         "<path d=\"M15 150v190m0 16v24m0 16v8M615 750V560m0-16v-24m0-16v-8\" stroke=\"%s\" "
         "stroke-width=\"4\" opacity=\".7\"/>",
         palette->glow.hex);
}

void draw_back(Side side, Text *out) {
    enum { X = CARD_WIDTH / 2, Y = CARD_HEIGHT / 2, EMBLEM = 230, RINGS = 3, RING_GAP = 42 };
    const char *glow = side == CORP ? "#8fc0ff" : "#ff9a88";
    draw_ground(side == CORP ? "#1d4a94" : "#9a231e", side, out);
    html(out, "<g fill=\"none\" stroke=\"%s\" color=\"#fff\" stroke-width=\"4\">", glow);
    html(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"18\"/>", MARGIN, MARGIN,
         INNER_WIDTH, CARD_HEIGHT - 2 * MARGIN);
    for (int ring = 0; ring < RINGS; ring++)
        html(out, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" opacity=\".%d\"/>", X, Y,
             EMBLEM * 3 / 4 + ring * RING_GAP, 9 - 3 * ring);
    html(out,
         "<use href=\"#%s\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" stroke-width=\"1.2\" "
         "stroke-linejoin=\"round\" stroke-linecap=\"round\"/></g>",
         side == CORP ? "ice" : "program", X - EMBLEM / 2, Y - EMBLEM / 2, EMBLEM, EMBLEM);
}

// ---- Labels

void draw_styled_label(const Canvas *canvas, Label label, Box box, RulesText *words) {
    Setting setting = {box, label.size, label.alignment};
    while (setting.size > SMALLEST_LABEL && typeset(words, &setting, NULL) > box.height)
        setting.size--;
    setting.box.y += (box.height - typeset(words, &setting, NULL)) / 2;
    html(canvas->out, "<g class=\"%s\" color=\"%s\" fill=\"currentColor\">", label.class,
         label.colour);
    typeset(words, &setting, canvas->out);
    html(canvas->out, "</g>");
    rules_destroy(words);
}

void draw_label(const Canvas *canvas, Label label, Box box, const char *words) {
    RulesText text = {0};
    rules_add_plain(&text, LINE_RULE, (Run){words, (int)strlen(words), label.bold, label.italic});
    draw_styled_label(canvas, label, box, &text);
}

void draw_icon(const Canvas *canvas, const char *symbol, Box box, const char *colour) {
    html(canvas->out,
         "<use href=\"#%s\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" color=\"%s\"/>", symbol,
         box.x, box.y, box.width, box.height, colour);
}
