// For printing and posting: an image of each card, or a PDF of sheets.
#include "toolkit/docs/export/studio.h"

enum { PIXELS_PER_MILLIMETRE = 12 }; // Just over 300 to an inch, and a whole number to a card.

// Without a resolution a printer would guess the card's size. No renderer writes one.
static void state_resolution(Text *png) {
    enum { HEADER_BYTES = 33 };
    static const char CHUNK[] = "\0\0\0\x09pHYs\0\0\x2e\xe0\0\0\x2e\xe0\x01\x0f\x0e\xd7\xe1";
    _Static_assert(PIXELS_PER_MILLIMETRE * 1000 == 0x2ee0, "the chunk counts pixels to a metre");
    if (png->length < HEADER_BYTES)
        return;
    Text stated = {0};
    text_add_bytes(&stated, png->bytes, HEADER_BYTES);
    text_add_bytes(&stated, CHUNK, sizeof CHUNK - 1);
    text_add_bytes(&stated, png->bytes + HEADER_BYTES, png->length - HEADER_BYTES);
    text_destroy(png);
    *png = stated;
}

// No slug has two hyphens together, so a reverse face takes no other card's name.
static void add_card(Studio *studio, const Entry *entry) {
    Export *export = studio->export;
    int bleed = export->bleed ? BLEED : 0;
    Viewport viewport = {-bleed, -bleed, CARD_WIDTH + 2 * bleed, CARD_HEIGHT + 2 * bleed,
                         PIXELS_PER_MILLIMETRE};
    Faces faces = faces_of_entries(export->catalogue, entry, 1);
    studio_prepare(studio, faces);
    for (int i = 0; i < faces.count; i++) {
        Text shapes = {0};
        Text name = {0};
        if (!draw_face(&faces.items[i], &shapes))
            note_unfit(&faces.items[i], &export->unfit);
        text_format(&name, i ? "%s--reverse-%d" : "%s", entry->slug, i);
        studio_add(studio, viewport, &shapes, name.bytes);
        text_destroy(&name);
    }
    memory_free(faces.items);
}

bool export_png(Export *export, Folder *folder, Text *error) {
    Studio studio = studio_open(export);
    for (int i = 0; i < export->catalogue->entry_count; i++)
        add_card(&studio, &export->catalogue->entries[i]);
    bool rendered = render_images(&studio.portfolio, folder, error);
    for (int i = 0; i < folder->count; i++)
        state_resolution(&folder->files[i].contents);
    studio_close(&studio);
    return rendered;
}

bool export_pdf(Export *export, Folder *folder, Text *error) {
    static const Viewport A4 = {.width = 2100, 2970};
    static const Viewport LETTER = {.width = 2159, 2794};
    Viewport page = same_text(export->order.paper, "letter") ? LETTER : A4;
    page.x = (SHEET_WIDTH - page.width) / 2;
    page.y = (SHEET_HEIGHT - page.height) / 2;
    Studio studio = studio_open(export);
    Faces faces = faces_of_order(export->catalogue, &export->order);
    studio_prepare(&studio, faces);
    for (int first = 0; first < faces.count; first += PER_SHEET) {
        Text shapes = {0};
        draw_sheet(&faces, first, &shapes, &export->unfit);
        studio_add(&studio, page, &shapes, "sheet");
    }
    Text pdf = {0};
    bool rendered = render_pdf(&studio.portfolio, &pdf, error);
    folder_add(folder, &pdf, "cards.pdf");
    memory_free(faces.items);
    studio_close(&studio);
    return rendered;
}
