// A faction's colours.
#include "interp/support/checksum.h"
#include "interp/support/memory.h"
#include "toolkit/docs/card/card.h"

#include <stdio.h>

enum { WHITE = 0xffffff, NIGHT = 0x080a10, CREAM = 0xfffdf8 };

static const struct {
    const char *faction;
    uint32_t main, glow; // With no glow, it is a paler main colour.
} PRINTED[] = {
    {"haas_bioroid", 0x6a44a8},
    {"jinteki", 0xb5222f},
    {"nbn", 0xc98a00, 0xffd23f},
    {"weyland_consortium", 0x2a6b55},
    {"anarch", 0xcf4e10, 0xffa04d},
    {"criminal", 0x2560c4},
    {"shaper", 0x3b8a22, 0xa2e063},
    {"adam", 0x857d30},
    {"apex", 0x7d1d1d},
    {"sunny_lebeau", 0x6c6886},
    {"neutral_corp", 0x5b6778},
    {"neutral_runner", 0x6d665f},
};

// Any other faction lies between two neighbours of these, by its name, and so is always the same.
static const uint32_t WHEEL[] = {0x9c2f2f, 0x8a7a1e, 0x2f7d2f, 0x1f7f86, 0x3540a8, 0x8f2f93};

static uint32_t mix(uint32_t colour, uint32_t percent, uint32_t rest) {
    uint32_t mixed = 0;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |=
            ((colour >> shift & 0xff) * percent + (rest >> shift & 0xff) * (100 - percent)) / 100
            << shift;
    return mixed;
}

static Colour in_hex(uint32_t colour) {
    Colour written;
    snprintf(written.hex, sizeof written.hex, "#%06x", colour & WHITE);
    return written;
}

static Palette palette_around(uint32_t main, uint32_t glow) {
    return (Palette){in_hex(main), in_hex(mix(main, 36, NIGHT)),
                     in_hex(glow ? glow : mix(main, 48, WHITE)), in_hex(mix(main, 20, WHITE)),
                     in_hex(mix(main, 5, CREAM))};
}

Palette palette_of(const Declared *faction) {
    for (int i = 0; i < COUNT_OF(PRINTED); i++)
        if (same_text(PRINTED[i].faction, faction->word))
            return palette_around(PRINTED[i].main, PRINTED[i].glow);
    uint32_t sum = checksum_add(CHECKSUM_START, faction->word, strlen(faction->word));
    uint32_t place = sum / 100 % COUNT_OF(WHEEL);
    return palette_around(mix(WHEEL[place], sum % 100, WHEEL[(place + 1) % COUNT_OF(WHEEL)]), 0);
}
