#include "engine/decks/line.h"
#include "interp/support/memory.h"

#include <ctype.h>
#include <utf8proc.h>

#define CARD_LINK "/card/"

// Pips that are not symbols to Unicode, the multiplication sign, and Markdown's bold.
static const char *const REPLACEMENTS[][2] = {{"\t", " "},    {"•", " "}, {"·", " "},
                                              {"\uFE0F", ""}, {"×", "x"}, {"**", ""}};

static const char *const BBCODE_TAGS[] = {"b", "i", "u", "url", "color"};

static void take_code(Line *line, const char *link, const char *end) {
    const char *code = strstr(link, CARD_LINK);
    if (!code || code > end || line->code.length)
        return;
    code += strlen(CARD_LINK);
    text_add_bytes(&line->code, code, strspn(code, "0123456789"));
}

static bool is_bbcode(const char *tag) {
    tag += *tag == '/';
    for (int i = 0; i < COUNT_OF(BBCODE_TAGS); i++)
        if (strcspn(tag, "=]") == strlen(BBCODE_TAGS[i]) && starts_with(tag, BBCODE_TAGS[i]))
            return true;
    return false;
}

// As in `[id: 30030, art: "alt"]`.
static bool names_printing(const char *tag) {
    return starts_with(tag, "id:") || starts_with(tag, "art:");
}

// NetrunnerDB's `2 sets needed`, bare or in brackets. Returns its last character, or NULL.
static const char *sets_needed(const char *at) {
    const char *words = at + (*at == '(' || *at == '[');
    if (!isdigit((unsigned char)*words))
        return NULL;
    static const char *const PHRASES[] = {" sets needed", " set needed"};
    for (int i = 0; i < COUNT_OF(PHRASES); i++) {
        const char *end = starts_with(words + 1, PHRASES[i]) ? words + strlen(PHRASES[i]) : NULL;
        if (end)
            return end + (words != at && end[1] && strchr(")]", end[1]));
    }
    return NULL;
}

// Returns where the markup that starts at `at` ends, or NULL if none starts there.
static const char *skip_markup(Line *line, const char *at) {
    const char *end = NULL;
    if (starts_with(at, "]("))
        end = strchr(at, ')');
    else if (*at == '[' && (is_bbcode(at + 1) || names_printing(at + 1)))
        end = strchr(at, ']');
    else if (*at == '[' && starts_with(at + strcspn(at, "]"), "]("))
        end = at;
    else
        end = sets_needed(at);
    if (!end)
        return NULL;
    take_code(line, at, end);
    return end + 1;
}

// Copies one character or its replacement, and returns what follows it. Exports mark influence and
// legality with all sorts of symbols, and no title is told from another by one.
static const char *copy_character(const char *at, Text *out) {
    for (int i = 0; i < COUNT_OF(REPLACEMENTS); i++) {
        if (!starts_with(at, REPLACEMENTS[i][0]))
            continue;
        text_add(out, REPLACEMENTS[i][1]);
        return at + strlen(REPLACEMENTS[i][0]);
    }
    utf8proc_int32_t point;
    utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)at, -1, &point);
    utf8proc_category_t category = utf8proc_category(point);
    size_t length = size > 0 ? (size_t)size : 1;
    if (category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_SO)
        text_add(out, " ");
    else if (category != UTF8PROC_CATEGORY_CF)
        text_add_bytes(out, at, length);
    return at + length;
}

// A comment starts a line, or stands apart at its end.
static bool starts_comment(const char *text, const char *at) {
    size_t mark = *at == '#' ? 1 : starts_with(at, "//") ? 2 : 0;
    return mark && (at == text || (at[-1] == ' ' && !isdigit((unsigned char)at[mark])));
}

void line_strip_markup(Line *line, const char *raw) {
    Text plain = {0};
    while (*raw) {
        const char *after = skip_markup(line, raw);
        raw = after ? after : copy_character(raw, &plain);
    }
    const char *start = text_string(&plain);
    start += strspn(start, " *_\"");
    if (starts_with(start, "- "))
        start += 1 + strspn(start + 1, " ");
    const char *end = start;
    while (*end && !starts_comment(start, end))
        end++;
    while (end > start && strchr(" *_\",;", end[-1]))
        end--;
    text_add_bytes(&line->text, start, (size_t)(end - start));
    text_destroy(&plain);
}
