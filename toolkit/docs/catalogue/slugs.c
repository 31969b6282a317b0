#include "toolkit/docs/catalogue/gather.h"

#include "interp/support/checksum.h"

#include <ctype.h>

enum { MAX_SLUG = 80 }; // Before any suffix. Windows has room for 260 bytes in a whole path.

// Windows keeps these for devices, whatever follows the dot.
static bool is_device(const char *slug) {
    bool numbered = strlen(slug) == strlen("com1") && isdigit((unsigned char)slug[3]);
    return same_text(slug, "con") || same_text(slug, "prn") || same_text(slug, "aux") ||
           same_text(slug, "nul") ||
           (numbered && (strncmp(slug, "com", 3) == 0 || strncmp(slug, "lpt", 3) == 0));
}

static bool is_taken(const Slugs *slugs, const char *slug) {
    for (int i = 0; i < slugs->count; i++)
        if (same_text(slugs->taken[i], slug))
            return true;
    return is_device(slug);
}

const char *slug_for(Slugs *slugs, const char *name, const char *fallback) {
    static const char KEPT[] = "abcdefghijklmnopqrstuvwxyz0123456789";
    TitleKey words = title_words(name, strlen(name));
    Text slug = {0};
    for (const char *at = words.letters; *(at += strcspn(at, KEPT)); at += strspn(at, KEPT))
        text_format(&slug, "%s%.*s", slug.length ? "-" : "", (int)strspn(at, KEPT), at);
    if (slug.length > MAX_SLUG)
        text_truncate(&slug, MAX_SLUG);
    if (!slug.length)
        text_format(&slug, "%s-%08x", fallback, checksum_add(CHECKSUM_START, name, strlen(name)));
    size_t stem = slug.length;
    for (int copy = 2; is_taken(slugs, slug.bytes); copy++) {
        text_truncate(&slug, stem);
        text_format(&slug, "-%d", copy);
    }
    const char *kept = arena_string(slugs->arena, slug.bytes, slug.length);
    ARENA_APPEND(slugs->arena, slugs->taken, slugs->count, kept);
    text_destroy(&slug);
    return kept;
}
