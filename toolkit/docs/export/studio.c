#include "toolkit/docs/export/studio.h"

#include "interp/support/memory.h"
#include "toolkit/docs/assets.h"

enum { UNITS_PER_MILLIMETRE = 10 };

Studio studio_open(Export *export) {
    size_t cards = (size_t) export->catalogue->program->card_count;
    return (Studio){export, .art = memory_allocate(cards, sizeof(const char *))};
}

void studio_close(Studio *studio) {
    folder_destroy(&studio->portfolio.drawings);
    folder_destroy(&studio->portfolio.art);
    memory_free(studio->art);
}

void studio_prepare(Studio *studio, Faces faces) {
    const Export *export = studio->export;
    Folder *files = &studio->portfolio.art;
    for (Face *face = faces.items; face < END_OF(faces.items, faces.count); face++) {
        const char **art = &studio->art[face->card->id];
        Text image = {0};
        const char *extension = *art ? NULL : export->read_art(export->context, face->card, &image);
        if (extension) {
            folder_add(files, &image, "%d.%s", face->card->id, extension);
            *art = files->files[files->count - 1].path.bytes;
        }
        text_destroy(&image);
        face->art = *art;
        face->unmarked = true;
    }
}

static void add_length(Text *svg, const char *name, int length, int pixels) {
    if (pixels)
        text_format(svg, " %s=\"%d\"", name, length * pixels / UNITS_PER_MILLIMETRE);
    else
        text_format(svg, " %s=\"%d.%dmm\"", name, length / UNITS_PER_MILLIMETRE,
                    length % UNITS_PER_MILLIMETRE);
}

void studio_add(Studio *studio, Viewport viewport, Text *shapes, const char *name) {
    Text svg = {0};
    text_add(&svg, "<svg xmlns=\"http://www.w3.org/2000/svg\"");
    add_length(&svg, "width", viewport.width, viewport.pixels);
    add_length(&svg, "height", viewport.height, viewport.pixels);
    text_format(&svg, " viewBox=\"%d %d %d %d\">%s%s</svg>", viewport.x, viewport.y, viewport.width,
                viewport.height, SYMBOLS_SVG, text_string(shapes));
    folder_add(&studio->portfolio.drawings, &svg, "%s.png", name);
    text_destroy(shapes);
}
