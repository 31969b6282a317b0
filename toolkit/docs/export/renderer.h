// Turning SVG into PNG and PDF. librsvg.c does it in a native build, and the host in WebAssembly.
#pragma once

#include "toolkit/docs/folder.h"

typedef struct {
    Folder drawings; // In SVG. Each has the name of the image that it is to become.
    Folder art;      // The files that they refer to.
} Portfolio;

bool render_images(const Portfolio *portfolio, Folder *images, Text *error); // One for each.
bool render_pdf(const Portfolio *portfolio, Text *pdf, Text *error);         // A page for each.
