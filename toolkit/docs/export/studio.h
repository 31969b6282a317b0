// Gathering an export's drawings, with their art, to be rendered together.
#pragma once

#include "toolkit/docs/export/export.h"
#include "toolkit/docs/export/renderer.h"
#include "toolkit/docs/sheets.h"

Exporter export_png, export_pdf, export_tabletop, export_pack;

typedef struct {
    Export *export;
    Portfolio portfolio;
    const char **art; // By card: the name of its file in the portfolio, once it is there.
} Studio;

Studio studio_open(Export *export);
void studio_close(Studio *studio);

// Gives the faces their art, and takes off the marks of drafts.
void studio_prepare(Studio *studio, Faces faces);

typedef struct {
    int x, y, width, height; // In the cards' own units.
    int pixels;              // To a millimetre; or 0, for a page of true size.
} Viewport;

// Destroys the shapes. `name` is that of its image, without the extension.
void studio_add(Studio *studio, Viewport viewport, Text *shapes, const char *name);
