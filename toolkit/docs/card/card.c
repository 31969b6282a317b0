// Where the parts of a card go. Ice has its text over its picture, and its type along one side.
#include "interp/support/memory.h"
#include "toolkit/docs/card/parts.h"

#include <ctype.h>

enum {
    HEADING_HEIGHT = 76,
    BODY = MARGIN + HEADING_HEIGHT + 8, // Its top.
    TYPE_LINE_HEIGHT = 48,
    ICE_RAIL = 58, // Its width.
    PADDING = 20,
    TALLEST_PICTURE = 380,
};

// The picture and the type give way to long text by turns. The last is 5.7 points at true size.
static const struct {
    int size, least_picture;
} FITS[] = {{31, 360}, {29, 320}, {28, 290}, {27, 260}, {26, 230},
            {24, 200}, {23, 170}, {22, 140}, {21, 120}, {20, 100}};

#define INK "#14161b"
#define STYLE                                                                          \
    "font-family=\"Liberation Sans,Arial,Helvetica,sans-serif\" stroke-width=\"2.4\" " \
    "stroke-linecap=\"round\" stroke-linejoin=\"round\" text-rendering=\"geometricPrecision\""

typedef struct {
    Box picture, panel;
    Setting text;
    bool fits;
} Layout;

static Layout arrange(bool ice, int picture, int size) {
    int left = MARGIN + (ice ? ICE_RAIL + 6 : 0);
    int width = CARD_WIDTH - MARGIN - left;
    int panel = FOOT - BODY - picture - (ice ? 6 : TYPE_LINE_HEIGHT);
    Layout layout = {{left, ice ? FOOT - picture : BODY, width, picture},
                     {left, ice ? BODY : FOOT - panel, width, panel}};
    layout.text = (Setting){{left + PADDING, layout.panel.y + PADDING - 4, width - 2 * PADDING,
                             panel - 2 * PADDING + 4},
                            size};
    return layout;
}

static Layout lay_out(const RulesText *rules, bool ice) {
    for (int i = 0;; i++) {
        Layout least = arrange(ice, FITS[i].least_picture, FITS[i].size);
        int spare = least.text.box.height - typeset(rules, &least.text, NULL);
        int picture = FITS[i].least_picture + spare;
        if (spare < 0 && i + 1 == COUNT_OF(FITS))
            return least;
        if (spare < 0)
            continue;
        Layout layout =
            arrange(ice, picture < TALLEST_PICTURE ? picture : TALLEST_PICTURE, FITS[i].size);
        layout.fits = true;
        return layout;
    }
}

// ---- The parts

static void draw_title(const Canvas *canvas, Box room) {
    enum { DIAMOND = 34, UPPER = 45 };
    const char *title = canvas->face->card->title;
    const char *colon = canvas->printed->type == IDENTITY ? strstr(title, ": ") : NULL;
    Label label = {"name", INK, 43, .bold = true};
    Text name = {0};
    if (canvas->printed->flags & DEFINITION_UNIQUE) {
        draw_icon(canvas, "unique", (Box){room.x - 6, room.y, DIAMOND, room.height}, INK);
        room.x += DIAMOND - 4;
        room.width -= DIAMOND - 4;
    }
    text_add_bytes(&name, title, colon ? (size_t)(colon - title) : strlen(title));
    html(canvas->out, "<g class=\"title\">");
    draw_label(canvas, label, (Box){room.x, room.y, room.width, colon ? UPPER : room.height},
               name.bytes);
    if (colon) {
        html(canvas->out, "<desc>: </desc>");
        draw_label(canvas, (Label){"subtitle", INK, 23, .italic = true},
                   (Box){room.x, room.y + UPPER - 3, room.width, room.height - UPPER + 1},
                   colon + strlen(": "));
    }
    html(canvas->out, "</g>");
    text_destroy(&name);
}

static void draw_heading(const Canvas *canvas) {
    Box heading = {MARGIN, MARGIN, INNER_WIDTH, HEADING_HEIGHT};
    draw_plate(canvas, heading, canvas->palette.paper.hex);
    draw_title(canvas, draw_top_stats(canvas, heading));
}

static void draw_ribbon(const Canvas *canvas, Box picture) {
    enum { WIDTH = 128, HEIGHT = 36 };
    const Face *face = canvas->face;
    Box box = {picture.x + picture.width - WIDTH - 12, picture.y + 12, WIDTH, HEIGHT};
    Text words = {0};
    if (face->number)
        english_for_face_name(face->card, face->number, &words);
    else if (face->card->draft_count && !face->unmarked)
        text_add(&words, "Draft");
    if (words.length) {
        draw_plate(canvas, box, DRAFT_AMBER);
        draw_label(canvas, (Label){"ribbon", INK, 24, ALIGN_CENTRE, true}, box, words.bytes);
    }
    text_destroy(&words);
}

// Whatever an image leaves clear shows the faction's colour.
static void draw_picture(const Canvas *canvas, Box box) {
    Text *out = canvas->out;
    html(out, "<svg class=\"picture\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\">", box.x, box.y,
         box.width, box.height);
    text_format(out, "<rect width=\"100%%\" height=\"100%%\" fill=\"%s\"/>",
                canvas->palette.tint.hex);
    if (canvas->face->art) {
        text_add(out,
                 "<image width=\"100%\" height=\"100%\" preserveAspectRatio=\"xMidYMid slice\"");
        html(out, " href=\"%s\"/>", canvas->face->art);
    } else {
        draw_artwork(canvas->face->card, &canvas->palette, out);
    }
    html(out,
         "</svg><rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"3\" fill=\"none\" "
         "stroke=\"%s\" stroke-width=\"4\"/>",
         box.x, box.y, box.width, box.height, canvas->palette.deep.hex);
    draw_ribbon(canvas, box);
}

static void add_type_line(const Canvas *canvas, RulesText *line) {
    const Definition *card = canvas->printed;
    Text words = {0};
    for (const char *letter = CARD_TYPE_WORDS[card->type]; *letter; letter++)
        text_add_char(&words, toupper((unsigned char)*letter));
    text_add(&words, card->subtype_count ? ":" : "");
    int bold = (int)words.length;
    for (int i = 0; i < card->subtype_count; i++)
        text_format(&words, "%s %s", i ? " –" : "",
                    canvas->face->program->subtypes.items[card->subtypes[i]].english);
    rules_add_plain(line, LINE_RULE, (Run){words.bytes, (int)words.length, true});
    Run *type = line->lines->runs;
    Run subtypes = {type->words + bold, type->length - bold};
    type->length = bold;
    ARENA_APPEND(&line->arena, line->lines->runs, line->lines->count, subtypes);
    text_destroy(&words);
}

static void draw_type_line(const Canvas *canvas, const Layout *layout) {
    enum { STRENGTH_ROOM = 40 };
    bool ice = canvas->printed->type == ICE;
    Box plate = ice ? (Box){-FOOT, MARGIN, FOOT - BODY, ICE_RAIL}
                    : (Box){MARGIN, layout->panel.y - TYPE_LINE_HEIGHT + 4, INNER_WIDTH,
                            TYPE_LINE_HEIGHT - 8};
    int indent = PADDING + (ice ? STRENGTH_ROOM : 0);
    RulesText line = {0};
    add_type_line(canvas, &line);
    text_add(canvas->out, ice ? "<g transform=\"rotate(-90)\">" : "<g>");
    draw_plate(canvas, plate, canvas->palette.deep.hex);
    draw_styled_label(
        canvas, (Label){"type-line", "#fff", ice ? 31 : 26},
        (Box){plate.x + indent, plate.y, plate.width - indent - PADDING, plate.height}, &line);
    html(canvas->out, "</g>");
}

static void draw_text(const Canvas *canvas, const RulesText *rules, const Layout *layout) {
    enum { BAND = 64 };
    const Box *panel = &layout->panel;
    draw_plate(canvas, *panel, canvas->palette.paper.hex);
    html(canvas->out,
         "<svg class=\"text\" width=\"%d\" height=\"%d\" color=\"" INK "\" fill=\"currentColor\">",
         CARD_WIDTH, panel->y + panel->height);
    typeset(rules, &layout->text, canvas->out);
    html(canvas->out, "</svg>");
    if (layout->fits)
        return;
    Box band = {panel->x, panel->y + panel->height - BAND, panel->width, BAND};
    draw_plate(canvas, band, "#d0021b");
    draw_label(canvas, (Label){"overflow", "#fff", 32, ALIGN_CENTRE, true}, band,
               "Text does not fit");
}

static void add_flavour(RulesText *rules, const char *flavour) {
    for (const char *line = flavour; line && *line; line = next_line(line))
        rules_add_plain(rules, LINE_FLAVOUR, (Run){line, (int)strcspn(line, "\n"), .italic = true});
}

// ---- The whole

bool draw_face(const Face *face, Text *out) {
    const CardTree *card = face->card;
    Canvas canvas = {face, &card->printed, palette_of(card->faction), out};
    RulesText rules = {0};
    rules_add_face(&rules, face->program, card, face->number);
    add_flavour(&rules, face->number ? NULL : card->presentation.flavour);
    Layout layout = lay_out(&rules, card->printed.type == ICE);
    layout.text.marks_drafts = !face->unmarked;
    text_add(out, "<g " STYLE ">");
    draw_frame(&canvas);
    draw_picture(&canvas, layout.picture);
    draw_type_line(&canvas, &layout);
    draw_text(&canvas, &rules, &layout);
    draw_heading(&canvas); // Its badges lie over the rest.
    draw_foot(&canvas);
    html(out, "</g>");
    rules_destroy(&rules);
    return layout.fits;
}

static bool finish_card(const Face *face, Text *out) {
    html(out, " class=\"card %s%s\" viewBox=\"0 0 %d %d\">", SIDE_WORDS[face->card->printed.side],
         face->number ? " reverse" : "", CARD_WIDTH, CARD_HEIGHT);
    bool fits = draw_face(face, out);
    html(out, "</svg>\n");
    return fits;
}

bool draw_card(const Face *face, Text *out) {
    html(out, "<svg");
    return finish_card(face, out);
}

bool draw_card_at(const Face *face, int x, int y, Text *out) {
    html(out, "<svg x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"", x, y, CARD_WIDTH, CARD_HEIGHT);
    return finish_card(face, out);
}
