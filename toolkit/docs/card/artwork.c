// A sigil of its own for each title, over towers for the Corp and circuits for the Runner.
#include "interp/support/checksum.h"
#include "interp/support/memory.h"
#include "toolkit/docs/card/card.h"
#include "toolkit/docs/html.h"

enum { WIDTH = 120, HEIGHT = 80, TRACE_SPACING = 8 };

// At the size of a card on the table, a colour and an outline are all that tell one from another.
static const char *const ACCENTS[] = {"#ff5d6c", "#ff9642", "#ffd93d", "#b8f04a",
                                      "#3ee089", "#35e6dc", "#5ab8ff", "#9a9bff",
                                      "#d58aff", "#ff86cf", "#f4f1e8"};

// Each points up from the middle of a square of 100, and is repeated round it. All are symmetrical,
// since bent arms can make a hateful sign.
static const char *const BLADES[] = {
    "M-11-10L0-48L11-10z",
    "M0-8C-26-24-10-44 0-48C10-44 26-24 0-8z",
    "M-9-12V-44H9V-12z",
    "M-4-10V-28H-15L0-48L15-28H4V-10z",
    "M0-10C-30-20-20-46-8-44L0-34L8-44C20-46 30-20 0-10z",
    "M0-46a12 12 0 1 0 .1 0zM-3-24H3V-8H-3z",
    "M0-12L-14-30L0-48L14-30z",
    "M-4-10V-24L-16-44H-6L0-33L6-44H16L4-24V-10z",
    "M-18-41A45 45 0 0 1 18-41L12-28A30 30 0 0 0-12-28z",
    "M-3-10L-15-34A15 13 0 0 1 15-34L3-10z",
    "M-3-10V-22L-13-38L-3-33L0-48L3-33L13-38L3-22V-10z",
    "M-19-24L0-47L19-24L12-19L0-32L-12-19z",
};
static const char *const CORES[] = {
    "M0-13a13 13 0 1 0 .1 0z",
    "M0-17a17 17 0 1 0 .1 0zM0-8a8 8 0 1 1-.1 0z",
    "M0-18L18 0L0 18L-18 0z",
    "M-12-12H12V12H-12z",
    "M0-18L16 10H-16z",
    "M-22 0Q0-22 22 0Q0 22-22 0zM0-6a6 6 0 1 0 .1 0z",
    "M-5-16H5V-5H16V5H5V16H-5V5H-16V-5H-5z",
    "M0-17L15-8V8L0 17L-15 8V-8zM0-6a6 6 0 1 0 .1 0z",
};
static const int BLADE_COUNTS[] = {2, 3, 3, 4, 4, 5, 6, 8};

static int roll(uint32_t *state, int least, int most) {
    *state = checksum_add(*state, "roll", strlen("roll"));
    return least + (int)((*state >> 12) % (uint32_t)(most - least + 1));
}

#define ONE_OF(state, list) list[roll(state, 0, COUNT_OF(list) - 1)]

static void draw_blades(const char *blade, int count, int turn, Text *out) {
    for (int i = 0; i < count; i++)
        html(out, "<path d=\"%s\" transform=\"rotate(%d)\"/>", blade, turn + 360 * i / count);
}

static void draw_sigil(uint32_t *state, const char *accent, const Palette *palette, Text *out) {
    int count = ONE_OF(state, BLADE_COUNTS);
    int turn = roll(state, 0, 1) * 180 / count;
    text_add(out, "<svg class=\"sigil\" y=\"6%\" height=\"88%\" viewBox=\"-54 -54 108 108\"");
    html(out,
         " stroke=\"%s\" stroke-width=\"2.5\"><circle r=\"52\" fill=\"#0b0e15\" "
         "stroke=\"none\" opacity=\".55\"/>",
         palette->deep.hex);
    html(out, "<g fill=\"%s\" transform=\"scale(.74)\">", ONE_OF(state, ACCENTS));
    draw_blades(ONE_OF(state, BLADES), count, turn + 180 / count, out);
    html(out, "</g><g fill=\"%s\">", accent);
    draw_blades(ONE_OF(state, BLADES), count, turn, out);
    html(out, "</g><path d=\"%s\" fill=\"#fff\" fill-rule=\"evenodd\"/></svg>",
         ONE_OF(state, CORES));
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
    const char *accent = ONE_OF(&state, ACCENTS);
    html(out,
         "<svg viewBox=\"0 0 %d %d\" fill=\"%s\" color=\"%s\" "
         "preserveAspectRatio=\"xMidYMid slice\"><path d=\"M0 0h%dv%dH0z\" fill=\"%s\"/>"
         "<path d=\"M0 0h%dv%dH0z\" fill=\"url(#%s)\"/>",
         WIDTH, HEIGHT, palette->deep.hex, accent, WIDTH, HEIGHT, palette->main.hex, WIDTH, HEIGHT,
         corp ? "dusk" : "vignette");
    if (corp) {
        draw_city(&state, out);
    } else {
        draw_traces(&state, 0, 1, out);
        draw_traces(&state, WIDTH, -1, out);
    }
    html(out, "</svg>");
    draw_sigil(&state, accent, palette, out);
}
