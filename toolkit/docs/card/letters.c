// How wide a letter is. Arial, Helvetica and Liberation Sans agree on that, and nearly every system
// has one of them, so a card is laid out with no font at hand and comes out alike everywhere.
#include "interp/support/memory.h"
#include "toolkit/docs/card/rules_text.h"

#include <utf8proc.h>

// From the space to the tilde: plain, and then bold. Italics are the same.
static const int16_t ASCII_WIDTHS[2]['~' - ' ' + 1] = {
    {278,  278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278,
     556,  556, 556, 556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556,
     1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833, 722, 778,
     667,  778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556,
     333,  556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556,
     556,  556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584},
    {278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278,
     556, 556, 556, 556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611,
     975, 722, 722, 722, 722, 667, 611, 778, 722, 278, 556, 722, 611, 833, 722, 778,
     667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 333, 278, 333, 584, 556,
     333, 556, 611, 556, 611, 556, 333, 611, 611, 278, 278, 556, 278, 889, 611, 611,
     611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389, 280, 389, 584}};

static const struct {
    int32_t code;
    int16_t widths[2];
} SIGNS[] = {{U'‘', {222, 278}}, {U'’', {222, 278}},   {U'“', {333, 500}},   {U'”', {333, 500}},
             {U'–', {556, 556}}, {U'—', {1000, 1000}}, {U'→', {1000, 1000}}, {U'…', {1000, 1000}},
             {U'•', {350, 350}}, {U'·', {278, 278}}};

// Any other is given room for a broad one.
enum { UNKNOWN_WIDTH = 680, DOUBLE_WIDTH = 1100, MAX_PARTS = 8 };

// An accent adds nothing to its letter.
static int width_of(int32_t code, bool bold) {
    int32_t parts[MAX_PARTS] = {code};
    if (code > '~')
        utf8proc_decompose_char(code, parts, MAX_PARTS, UTF8PROC_DECOMPOSE, &(int){0});
    if (parts[0] <= '~')
        return ASCII_WIDTHS[bold][parts[0] < ' ' ? 0 : parts[0] - ' '];
    for (int i = 0; i < COUNT_OF(SIGNS); i++)
        if (SIGNS[i].code == code)
            return SIGNS[i].widths[bold];
    return utf8proc_charwidth(code) > 1 ? DOUBLE_WIDTH : utf8proc_charwidth(code) * UNKNOWN_WIDTH;
}

// Scripts with wide letters put no space between words.
Letter letter_at(const char *text, int length, bool bold) {
    int32_t code;
    int taken = (int)utf8proc_iterate((const uint8_t *)text, length, &code);
    if (taken < 1)
        return (Letter){1, UNKNOWN_WIDTH};
    return (Letter){taken, width_of(code, bold),
                    code == ' ' || (code > '~' && utf8proc_charwidth(code) > 1)};
}
