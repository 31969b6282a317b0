// Cards as files to share: images, sheets to print, a Tabletop Simulator object or card data.
#pragma once

#include "toolkit/docs/docs.h"

// Gives a card's image and the extension that fits it, or NULL if it has none.
typedef const char *ArtReader(const void *context, const CardTree *card, Text *image);

typedef struct {
    const Catalogue *catalogue; // Of a compilation.
    PrintOrder order;           // For `pdf` and `tts`.
    bool bleed;                 // For `png`.
    const char *address;        // For `tts`: the URL of the folder where its images will be.
    ArtReader *read_art;
    const void *context;
    Text unfit; // Gains a line with the title of each card whose text does not fit.
} Export;

typedef bool Exporter(Export *export, Folder *folder, Text *error);

Exporter *exporter_for(const char *format); // NULL unless it is `png`, `pdf`, `tts` or `nrdb`.
