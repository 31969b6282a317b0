// Reading authors' sets: a folder or a .zip, with a manifest, cards and art.
#pragma once

#include "toolkit/files/files.h"

#define MANIFEST_NAME "set.card"

// Adds the cards at the paths. Before them it adds, as `beside`, the rest of any set that they are
// part of, since one file can use what another declares.
bool sources_gather_cards(Sources *sources, const char *const *paths, int count, Text *error);

#define DECKS_FOLDER "decks"

// Adds every file that is in a folder of that name, under any of the paths.
bool sources_gather_decks(Sources *decks, const char *const *paths, int count, Text *error);

// Reads the image that a card names, without its metadata, and gives the extension that fits it,
// such as "png". It must be inside the card's set, so that a set from a friend cannot publish the
// reader's own files.
bool read_art(const Source *card_source, const char *art, Text *bytes, const char **extension,
              Text *error);
void find_art(const Source *card_source, const char *art, Text *path); // Where that looks.
