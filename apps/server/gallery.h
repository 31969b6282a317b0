// A folder of card images that the user owns, each named for its card.
#pragma once

#include "apps/server/message.h"

#define IMAGES_PATH "/images/"

typedef struct {
    cJSON *files;  // For each URL under IMAGES_PATH, its file.
    cJSON *urls;   // For each title, its URL.
    int unmatched; // Images whose names are those of no card.
} Gallery;

// With no folder, it is empty. Fails if the folder cannot be read, or has no card's image.
bool gallery_open(Gallery *gallery, const char *folder, const IwPool *pool, Text *error);
void gallery_close(Gallery *gallery);

// Gives the image at a URL's path without its metadata, and its extension; or NULL.
const char *gallery_read(const Gallery *gallery, const char *path, Text *image);
