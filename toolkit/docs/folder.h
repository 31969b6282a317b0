// Generated files, gathered in memory and then written into a folder that may hold others.
#pragma once

#include "grammar/tree.h"
#include "interp/support/json.h"

typedef struct {
    Text path; // Within the folder.
    Text contents;
} FolderFile;

typedef struct {
    FolderFile *files;
    int count;
} Folder;

// Takes the contents over.
void folder_add(Folder *folder, Text *contents, const char *path, ...) PRINTF_LIKE(3, 4);

void folder_add_json(Folder *folder, cJSON *json, const char *path); // Deletes the value.

// Adds a card's art under `within`, and returns its path; or NULL if it has none that can be used.
const char *folder_add_art(Folder *folder, const CardTree *card, const char *within);

// Keeps a list of the files in a hidden one called `ledger`. By that it removes what an earlier run
// wrote and this one does not, and refuses to replace what no run wrote, or has been edited.
bool folder_write(const Folder *folder, const char *root, const char *ledger, Text *error);
void folder_destroy(Folder *folder);
