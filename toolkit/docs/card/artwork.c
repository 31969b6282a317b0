// Towers for the Corp and circuits for the Runner, the same each time for the same title.
#include "interp/support/checksum.h"
#include "toolkit/docs/card/card.h"
#include "toolkit/docs/html.h"

enum { WIDTH = 120, HEIGHT = 80, TRACE_SPACING = 8 };

static int roll(uint32_t *state, int least, int most) {
    *state = checksum_add(*state, "roll", strlen("roll"));
    return least + (int)((*state >> 12) % (uint32_t)(most - least + 1));
}

static void draw_skyline(uint32_t *state, const char *layer, int tallest, Text *out) {
    html(out, "<path class=\"%s\" d=\"M0 %d", layer, HEIGHT);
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
    html(out, "<path class=\"traces\" d=\"");
    for (int y = TRACE_SPACING / 2; y < HEIGHT; y += TRACE_SPACING) {
        int straight = roll(state, 3, 24);
        int bend = roll(state, -1, 1) * TRACE_SPACING / 2;
        html(out, "M%d %dh%dl%d %dh%da1 1 0 1 1 0 .1", edge, y, direction * straight, direction * 4,
             bend, direction * roll(state, 2, 14));
    }
    html(out, "\"/>");
}

void draw_artwork(const CardTree *card, Text *out) {
    uint32_t state = checksum_add(CHECKSUM_START, card->title, strlen(card->title));
    html(out,
         "<svg class=\"artwork\" viewBox=\"0 0 %d %d\" preserveAspectRatio=\"xMidYMid slice\" "
         "aria-hidden=\"true\">",
         WIDTH, HEIGHT);
    if (card->printed.side == CORP) {
        int x = roll(&state, 12, WIDTH - 12);
        html(out, "<circle class=\"sun\" cx=\"%d\" cy=\"28\" r=\"%d\"/>", x, roll(&state, 12, 22));
        draw_skyline(&state, "far", 62, out);
        draw_skyline(&state, "near", 36, out);
    } else {
        draw_traces(&state, 0, 1, out);
        draw_traces(&state, WIDTH, -1, out);
    }
    html(out, "</svg><svg class=\"emblem\" aria-hidden=\"true\"><use href=\"#%s\"/></svg>",
         CARD_TYPE_WORDS[card->printed.type]);
}
