// Turning SVG into PNG and PDF. librsvg does that as a program, `rsvg-convert`, since linking it
// would slow the start of every command.
#pragma once

#include "toolkit/docs/export/export.h"
#include "toolkit/docs/sheets.h"
#include "toolkit/files/scratch.h"

Exporter export_png, export_pdf, export_tabletop, export_pack;

// After a failure, which it has put in `error`, it does nothing more.
typedef struct {
    Export *export;
    Scratch scratch;
    Arena arena;
    const char **art; // By card: the name of its file here, once that is written.
    const char **names;
    int drawings;
    bool failed;
    Text *error;
} Studio;

Studio studio_open(Export *export, Text *error);
bool studio_close(Studio *studio); // Returns whether all went well.

// Gives the faces their art, and takes off the marks of drafts.
void studio_prepare(Studio *studio, Faces faces);

typedef struct {
    int x, y, width, height; // In the cards' own units.
    int pixels;              // To a millimetre; or 0, for a page of true size.
} Viewport;

// Destroys the shapes. `name` is that of its image, without the extension.
void studio_add(Studio *studio, Viewport viewport, Text *shapes, const char *name);

void studio_make_images(Studio *studio, Folder *folder); // A file for each drawing.
void studio_make_pdf(Studio *studio, Text *pdf);         // A page for each.
