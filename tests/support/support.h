// What the test programs share. Each function ends the program if it cannot do its job.
#pragma once

#include "engine/inspection.h"
#include "grammar/compiler.h"

_Noreturn void give_up(const char *why);

// The built-in cards and prelude, joined by one more source. Keeps what the result points into.
typedef struct {
    Source *sources;
    Compilation *compilation;
} Build;

Build build_with(const char *name, const char *text, size_t length);

// The same with the prelude alone, which is quicker, and numbers things from 0.
Build build_on_prelude(const char *name, const char *text, size_t length);

// Both of those: the built-in sources that have `folder` in their path, and then some more.
Build build_on(const char *folder, const Source *own, int own_count);
void build_destroy(Build *build);

// The same, for a source that must have no errors.
Build build_cleanly(const char *text);

// As `build_with` and `build_cleanly`, but far quicker: with only the built-in cards that it names.
Build link_with(const char *name, const char *text, size_t length);
Build link_cleanly(const char *text);

// The built-in sources as ones that are asked about, so that their tests are compiled. The caller
// frees them.
Source *sources_as_authors(void);
IwPool *load_built_in_pool(void);
void forget_sources(Pool *pool); // So that two spellings of one card give the same bytecode.
IwDeck deck_from(const IwPool *pool, const char *list);
IwDeck built_in_deck(const IwPool *pool, const char *name);
IwMatch starter_match(const IwPool *pool);
