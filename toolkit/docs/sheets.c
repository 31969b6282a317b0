#include "toolkit/docs/sheets.h"

#include "toolkit/docs/html.h"

enum { MARK_GAP = 10, MARK_LENGTH = 50 };

static void add_faces(Faces *faces, const Program *program, const CardTree *card) {
    for (int face = 0; face < card_face_count(card); face++)
        APPEND(faces->items, faces->count, (Face){program, card, face});
}

Faces faces_of_entries(const Catalogue *catalogue, const Entry *entries, int count) {
    Faces faces = {0};
    for (int i = 0; i < count; i++)
        add_faces(&faces, catalogue->program, entries[i].tree);
    return faces;
}

Faces faces_of_order(const Catalogue *catalogue, const PrintOrder *order) {
    Faces faces =
        faces_of_entries(catalogue, catalogue->entries, order->deck ? 0 : catalogue->entry_count);
    for (int i = 0; i < order->card_count; i++)
        add_faces(&faces, catalogue->program, catalogue->program->cards[order->cards[i]]);
    return faces;
}

void note_unfit(const Face *face, Text *unfit) {
    Text line = {0};
    text_format(&line, "%s\n", face->card->title);
    if (!strstr(text_string(unfit), line.bytes))
        text_add(unfit, line.bytes);
    text_destroy(&line);
}

static void draw_cut_marks(Text *out) {
    html(out, "<path stroke=\"#000\" stroke-width=\"1.5\" d=\"");
    for (int cut = 0; cut <= SHEET_ACROSS; cut++) {
        int x = cut * CARD_WIDTH;
        int y = cut * CARD_HEIGHT;
        html(out, "M%d %dv%dM%d %dv%d", x, -MARK_GAP, -MARK_LENGTH, x, SHEET_HEIGHT + MARK_GAP,
             MARK_LENGTH);
        html(out, "M%d %dh%dM%d %dh%d", -MARK_GAP, y, -MARK_LENGTH, SHEET_WIDTH + MARK_GAP, y,
             MARK_LENGTH);
    }
    html(out, "\"/>\n");
}

// A faint line between the cards is for scissors.
void draw_sheet(const Faces *faces, int first, Text *out, Text *unfit) {
    draw_cut_marks(out);
    for (int place = 0; place < PER_SHEET && first + place < faces->count; place++) {
        int x = place % SHEET_ACROSS * CARD_WIDTH;
        int y = place / SHEET_ACROSS * CARD_HEIGHT;
        if (!draw_card_at(&faces->items[first + place], x, y, out))
            note_unfit(&faces->items[first + place], unfit);
        html(out, "<path d=\"M%d %dv%dh%d\" fill=\"none\" stroke=\"#fff\" stroke-opacity=\".4\"/>",
             x, y, CARD_HEIGHT, CARD_WIDTH);
    }
}
