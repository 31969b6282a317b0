#include "grammar/syntax/strays.h"

#include "interp/support/memory.h"

#include <utf8proc.h>

// Unicode itself gives a plain form for the rest, such as the full-width letters.
static const struct {
    const char *plain, *others;
} LOOK_ALIKES[] = {
    {"-", "‐‑‒—―"}, {"*", "×∗·•"}, {"<=", "≤"}, {">=", "≥"}, {"!=", "≠"},
    {":", "∶꞉"},    {",", "‚、"},  {".", "。"}, {"a", "аα"}, {"c", "с"},
    {"e", "е"},     {"i", "іı"},   {"j", "ј"},  {"o", "оο"}, {"p", "рρ"},
    {"s", "ѕ"},     {"v", "ν"},    {"x", "х"},  {"y", "у"},  {"\"", "”„‟″«»＂"},
};

// What other languages have taught authors to write.
static const struct {
    char character;
    const char *hint;
} HABITS[] = {
    {'&', "write `and`"},
    {'|', "write `or`"},
    {'!', "write `not`, or `!=` to compare"},
    {'/', "a comment starts with `//`; there is no division"},
};

static bool add_plain_form(const char *character, utf8proc_int32_t point, Text *plain) {
    for (int i = 0; i < COUNT_OF(LOOK_ALIKES); i++)
        if (strstr(LOOK_ALIKES[i].others, character)) {
            text_add(plain, LOOK_ALIKES[i].plain);
            return true;
        }
    utf8proc_int32_t parts[4];
    utf8proc_option_t options = UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT;
    utf8proc_ssize_t count = utf8proc_decompose_char(point, parts, COUNT_OF(parts), options, NULL);
    if (count == 1 && parts[0] > ' ' && parts[0] < 0x7F)
        text_format(plain, "%c", parts[0]);
    return plain->length;
}

static bool is_invisible(utf8proc_int32_t point) {
    utf8proc_category_t category = utf8proc_category(point);
    return category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_CF;
}

static const char *general_hint(char character) {
    for (int i = 0; i < COUNT_OF(HABITS); i++)
        if (HABITS[i].character == character)
            return HABITS[i].hint;
    return "outside \"double quotes\", write words in plain letters, digits and `_`";
}

void describe_stray(const char *text, int length, Text *message, Text *hint) {
    utf8proc_int32_t point;
    bool whole = utf8proc_iterate((const utf8proc_uint8_t *)text, length, &point) == length;
    Text plain = {0};
    if (whole && is_invisible(point)) {
        text_format(message, "there is an invisible character here (U+%04X)", point);
        text_add(hint, "delete it, or type an ordinary space in its place");
    } else if (whole && length > 1 && add_plain_form(text, point, &plain)) {
        text_format(message, "this `%s` (U+%04X) only looks like `%s`", text, point, plain.bytes);
        text_format(hint, "type `%s` in its place", plain.bytes);
    } else {
        text_add(message, "this character has no meaning here");
        text_add(hint, general_hint(text[0]));
    }
    text_destroy(&plain);
}
