// Towers for the Corp and circuits for the Runner, the same each time for the same title.
#include "interp/support/checksum.h"
#include "toolkit/docs/card/card.h"
#include "toolkit/docs/html.h"

enum { WIDTH = 120, HEIGHT = 80, TRACE_SPACING = 8 };

static int roll(uint32_t *state, int least, int most) {
    *state = checksum_add(*state, "roll", strlen("roll"));
    return least + (int)((*state >> 12) % (uint32_t)(most - least + 1));
}

static void draw_skyline(uint32_t *state, const char *opacity, int tallest, Text *out) {
    html(out, "<path opacity=\"%s\" d=\"M0 %d", opacity, HEIGHT);
    for (int x = 0; x < WIDTH;) {
        int width = roll(state, 5, 13);
        int top = HEIGHT - roll(state, tallest / 3, tallest);
        html(out, "V%dl%d %d", top, width, roll(state, 0, 3) ? 0 : roll(state, -6, 6));
        x += width;
    }
    html(out, "V%dz\"/>", HEIGHT);
}

// Each runs in from an edge, takes one bend, and ends in a ring.
static void draw_traces(uint32_t *state, int edge, int direction, Text *out) {
    html(out,
         "<path fill=\"none\" stroke=\"currentColor\" stroke-width=\".5\" opacity=\".6\" d=\"");
    for (int y = TRACE_SPACING / 2; y < HEIGHT; y += TRACE_SPACING) {
        int straight = roll(state, 3, 24);
        int bend = roll(state, -1, 1) * TRACE_SPACING / 2;
        html(out, "M%d %dh%dl%d %dh%da1 1 0 1 1 0 .1", edge, y, direction * straight, direction * 4,
             bend, direction * roll(state, 2, 14));
    }
    html(out, "\"/>");
}

static void draw_city(uint32_t *state, Text *out) {
    int x = roll(state, 12, WIDTH - 12);
    html(out, "<circle cx=\"%d\" cy=\"28\" r=\"%d\" fill=\"currentColor\" opacity=\".6\"/>", x,
         roll(state, 12, 22));
    draw_skyline(state, ".5", 62, out);
    draw_skyline(state, "1", 36, out);
}

void draw_artwork(const CardTree *card, const Palette *palette, Text *out) {
    uint32_t state = checksum_add(CHECKSUM_START, card->title, strlen(card->title));
    bool corp = card->printed.side == CORP;
    html(out,
         "<svg viewBox=\"0 0 %d %d\" fill=\"%s\" color=\"%s\" "
         "preserveAspectRatio=\"xMidYMid slice\"><path d=\"M0 0h%dv%dH0z\" fill=\"%s\"/>"
         "<path d=\"M0 0h%dv%dH0z\" fill=\"url(#%s)\"/>",
         WIDTH, HEIGHT, palette->deep.hex, palette->glow.hex, WIDTH, HEIGHT, palette->main.hex,
         WIDTH, HEIGHT, corp ? "dusk" : "vignette");
    if (corp) {
        draw_city(&state, out);
    } else {
        draw_traces(&state, 0, 1, out);
        draw_traces(&state, WIDTH, -1, out);
    }
    text_format(
        out,
        "</svg><use class=\"emblem\" href=\"#%s\" y=\"24%%\" width=\"100%%\" height=\"52%%\" "
        "color=\"#fff\" stroke-width=\"1.1\"/>",
        CARD_TYPE_WORDS[card->printed.type]);
}
