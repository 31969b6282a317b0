// The published cards, from the folder that ICEWRIGHT_REFERENCE names.
#pragma once

#include "tests/support/support.h"
#include "toolkit/authoring/printed/printed.h"

#include <stdio.h>
#include <stdlib.h>

// Without the folder, this ends the program as a test that was skipped.
static inline PrintedCards *load_reference_cards(void) {
    enum { SKIPPED = 77 };
    const char *reference = getenv("ICEWRIGHT_REFERENCE");
    if (!reference || !*reference) {
        fprintf(stderr, "skipped: ICEWRIGHT_REFERENCE does not name the reference data\n");
        exit(SKIPPED);
    }
    Text path = {0};
    Text error = {0};
    text_format(&path, "%s/nrdb", reference);
    PrintedCards *printed = printed_cards_load(path.bytes, &error);
    if (!printed)
        give_up(error.bytes);
    text_destroy(&path);
    return printed;
}
