// One filter of the search, while its options and their cards are being gathered.
#pragma once

#include "interp/support/json.h"
#include "toolkit/docs/catalogue/catalogue.h"

typedef struct {
    const char *value, *label, *group; // The last can be NULL.
    int *cards;                        // Places in the catalogue, rising.
    int card_count;
} FacetOption;

// It starts zeroed but for the first field.
typedef struct {
    const Entry *entries; // The catalogue's.
    FacetOption *options;
    int option_count;
    NameTable by_value;
    Arena arena;
} Facet;

// An option's cards must be noted in the catalogue's order, but one can be noted again. `value` and
// `label` are copied.
void facet_note(Facet *facet, const char *value, const char *label, const char *group,
                const Entry *entry);
cJSON *facet_in_json(const Facet *facet);
void facet_destroy(Facet *facet);
