// A card's numbers, each where a printed card has it.
#include "interp/support/memory.h"
#include "toolkit/docs/card/parts.h"

enum { BADGE = 96, PILL_WIDTH = 104, PILL_HEIGHT = 58, PILL_TOP = FOOT - 12, ICON = 30, GAP = 10 };
enum { INFLUENCE_PIPS = 5, PIP_STEP = 22, PIP_RADIUS = 8 };

const char *const STAT_NAMES[STAT_COUNT] = {
    [STAT_COST] = "Cost",
    [STAT_STRENGTH] = "Strength",
    [STAT_TRASH_COST] = "Trash cost",
    [STAT_MEMORY] = "Memory",
    [STAT_ADVANCEMENT] = "Advancement requirement",
    [STAT_POINTS] = "Agenda points",
    [STAT_LINK] = "Link",
    [STAT_INFLUENCE] = "Influence",
    [STAT_LIMIT] = "Limit per deck",
    [STAT_DECK_SIZE] = "Minimum deck size",
    [STAT_INFLUENCE_LIMIT] = "Influence limit",
};

static const char *const SYMBOLS[STAT_COUNT] = {
    [STAT_STRENGTH] = "strength", [STAT_POINTS] = "points",  [STAT_MEMORY] = "memory",
    [STAT_TRASH_COST] = "trash",  [STAT_DECK_SIZE] = "deck", [STAT_INFLUENCE_LIMIT] = "influence",
    [STAT_LINK] = "link",
};

static bool has(const Canvas *canvas, Stat stat) {
    return canvas->printed->stats[stat] != NO_STAT;
}

static void begin_stat(const Canvas *canvas, Stat stat) {
    html(canvas->out, "<g class=\"stat %s\"><title>%s </title>", STAT_WORDS[stat],
         STAT_NAMES[stat]);
}

static void end_stat(const Canvas *canvas, Stat stat, Box box, int size, const char *colour) {
    Text number = {0};
    if (canvas->printed->x_stats & BIT(stat))
        text_add(&number, "X");
    else
        text_format(&number, "%d", canvas->printed->stats[stat]);
    draw_label(canvas, (Label){"number", colour, size, ALIGN_CENTRE, true}, box, number.bytes);
    html(canvas->out, "</g>");
    text_destroy(&number);
}

// A hexagon for the Corp's costs, and otherwise a ring.
static void draw_badge(const Canvas *canvas, Stat stat, int x, int y) {
    enum { RADIUS = BADGE / 2, NUMBER = 70 };
    const Palette *palette = &canvas->palette;
    begin_stat(canvas, stat);
    if (stat == STAT_COST && canvas->printed->side == CORP)
        html(canvas->out, "<path d=\"M%d %dl44 25v50l-44 25-44-25v-50z\"", x, y - RADIUS - 2);
    else
        html(canvas->out, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\"", x, y, RADIUS - 2);
    html(canvas->out, " fill=\"%s\" stroke=\"%s\" stroke-width=\"6\"/>", palette->deep.hex,
         palette->glow.hex);
    end_stat(canvas, stat, (Box){x - NUMBER / 2, y - NUMBER / 2, NUMBER, NUMBER}, 56, "#fff");
}

Box draw_top_stats(const Canvas *canvas, Box heading) {
    enum { INSET = 40, TITLE_MARGIN = 22 };
    int middle = heading.y + heading.height / 2;
    Box room = {heading.x + TITLE_MARGIN, heading.y + 2, heading.width - 2 * TITLE_MARGIN,
                heading.height - 4};
    if (has(canvas, STAT_COST)) {
        draw_badge(canvas, STAT_COST, heading.x + INSET, middle);
        room.x += 2 * INSET;
    }
    if (has(canvas, STAT_ADVANCEMENT))
        draw_badge(canvas, STAT_ADVANCEMENT, heading.x + heading.width - INSET, middle);
    room.width -= has(canvas, STAT_COST) || has(canvas, STAT_ADVANCEMENT) ? 2 * INSET : 0;
    return room;
}

// ---- The foot

static void draw_pill(const Canvas *canvas, Stat stat, int x) {
    const char *ink = canvas->palette.deep.hex;
    begin_stat(canvas, stat);
    draw_plate(canvas, (Box){x, PILL_TOP, PILL_WIDTH, PILL_HEIGHT}, canvas->palette.tint.hex);
    draw_icon(canvas, SYMBOLS[stat], (Box){x + 13, PILL_TOP, ICON, PILL_HEIGHT}, ink);
    end_stat(canvas, stat, (Box){x + 45, PILL_TOP + 3, PILL_WIDTH - 53, PILL_HEIGHT - 6}, 42, ink);
}

// Ice is installed on its side, which turns this upright.
static void draw_ice_strength(const Canvas *canvas) {
    enum { X = MARGIN + 40, Y = FOOT - 2 };
    html(canvas->out, "<g transform=\"rotate(-90 %d %d)\">", X, Y);
    draw_badge(canvas, STAT_STRENGTH, X, Y);
    html(canvas->out, "</g>");
}

// Gives the width that it took.
static int draw_influence(const Canvas *canvas, int right, int middle) {
    int influence = canvas->printed->stats[STAT_INFLUENCE];
    int pips = influence > INFLUENCE_PIPS ? 1 : INFLUENCE_PIPS;
    Text number = {0};
    html(canvas->out, "<g class=\"influence\" stroke=\"#fff\"><title>Influence %d </title>",
         influence);
    for (int pip = 0; pip < pips; pip++)
        html(canvas->out, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" stroke-width=\"2\" fill=\"%s\"/>",
             right - (pips - pip) * PIP_STEP + PIP_STEP / 2, middle, PIP_RADIUS,
             pip < influence ? "#fff" : "none");
    html(canvas->out, "</g>");
    if (influence <= INFLUENCE_PIPS)
        return pips * PIP_STEP;
    text_format(&number, "%d", influence);
    draw_label(canvas, (Label){"number", "#fff", 24, ALIGN_RIGHT, true},
               (Box){right - 3 * PIP_STEP, middle - 15, 2 * PIP_STEP, 30}, number.bytes);
    text_destroy(&number);
    return 3 * PIP_STEP;
}

static void draw_credits(const Canvas *canvas) {
    const CardTree *card = canvas->face->card;
    Label label = {"credits", canvas->palette.tint.hex, 16};
    Box half = {MARGIN + 2, CARD_HEIGHT - 38, INNER_WIDTH / 2 - GAP, 20};
    Text words = {0};
    if (card->presentation.artist)
        text_format(&words, "Art: %s", card->presentation.artist);
    draw_label(canvas, label, half, text_string(&words));
    text_truncate(&words, 0);
    text_add(&words, card->set ? card->set->name : "");
    if (card->set && card->set->version)
        text_format(&words, " %s", card->set->version);
    if (card->code && *card->code)
        text_format(&words, "%s%s", card->set ? " · " : "", card->code);
    label.alignment = ALIGN_RIGHT;
    half.x = CARD_WIDTH - half.x - half.width;
    draw_label(canvas, label, half, words.bytes);
    text_destroy(&words);
}

// Gives where they end.
static int draw_left_stats(const Canvas *canvas) {
    static const Stat ORDER[] = {STAT_STRENGTH, STAT_POINTS,    STAT_MEMORY,
                                 STAT_LINK,     STAT_DECK_SIZE, STAT_INFLUENCE_LIMIT};
    int x = MARGIN - 6;
    for (int i = 0; i < COUNT_OF(ORDER); i++) {
        if (!has(canvas, ORDER[i]))
            continue;
        if (canvas->printed->type == ICE)
            draw_ice_strength(canvas);
        else
            draw_pill(canvas, ORDER[i], x);
        x += PILL_WIDTH + GAP;
    }
    return x;
}

void draw_foot(const Canvas *canvas) {
    enum { TOP = FOOT + 8, HEIGHT = 36 };
    int left = draw_left_stats(canvas);
    int right = CARD_WIDTH - MARGIN;
    if (has(canvas, STAT_TRASH_COST)) {
        right += 6 - PILL_WIDTH;
        draw_pill(canvas, STAT_TRASH_COST, right);
        right -= GAP;
    }
    if (has(canvas, STAT_INFLUENCE))
        right -= draw_influence(canvas, right, TOP + HEIGHT / 2) + GAP;
    draw_label(canvas, (Label){"faction", "#fff", 23, ALIGN_RIGHT, true},
               (Box){left, TOP, right - left, HEIGHT}, canvas->face->card->faction->english);
    draw_credits(canvas);
}
