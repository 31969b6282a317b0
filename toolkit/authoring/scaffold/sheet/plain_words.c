// Card text as people type it, brought to one spelling.
#include "interp/support/memory.h"
#include "toolkit/authoring/scaffold/sheet/sheet.h"

#include <ctype.h>

enum {
    MAX_SPLIT_BYTES = 4096
}; // Of a text that is searched for subroutines that were run together.

typedef struct {
    const char *typed, *meant;
} Spelling;

static const Spelling MARKS[] = {
    {"[credit]", "[credit]"},
    {"[credits]", "[credit]"},
    {"[c]", "[credit]"},
    {"{c}", "[credit]"},
    {"{credit}", "[credit]"},
    {"¢", "[credit]"},
    {"[click]", "[click]"},
    {"{click}", "[click]"},
    {"[trash]", "[trash]"},
    {"{trash}", "[trash]"},
    {"[mu]", "[mu]"},
    {"{mu}", "[mu]"},
    {"[link]", "[link]"},
    {"{link}", "[link]"},
    {"[subroutine]", "[subroutine]"},
    {"[sub]", "[subroutine]"},
    {"{sub}", "[subroutine]"},
    {"↳", "[subroutine]"},
    {"[recurring]", "[recurring-credit]"},
    {"-->", "→"},
    {"->", "→"},
};

static const Spelling MARKUP[] = {
    {"<strong>", ""}, {"</strong>", ""}, {"<b>", ""}, {"</b>", ""},   {"<em>", ""},  {"</em>", ""},
    {"<i>", ""},      {"</i>", ""},      {"**", ""},  {"<br>", "\n"}, {"\\n", "\n"},
};

// Takes the first that the text starts with, whatever its capitals.
static bool take_spelling(const Spelling *spellings, int count, const char **at, Text *out) {
    for (const Spelling *spelling = spellings; spelling < spellings + count; spelling++) {
        if (compare_ignoring_case(*at, spelling->typed, strlen(spelling->typed)) != 0)
            continue;
        text_add(out, spelling->meant);
        *at += strlen(spelling->typed);
        return true;
    }
    return false;
}

// An arrow that starts a line is a subroutine's.
static void add_tidy_line(const char *line, Text *out) {
    static const Spelling SUBROUTINES[] = {{"→", "[subroutine] "},
                                           {"[subroutine]", "[subroutine] "}};
    line += strspn(line, " \t");
    size_t start = out->length;
    if (take_spelling(SUBROUTINES, COUNT_OF(SUBROUTINES), &line, out))
        line += strspn(line, " \t");
    text_add(out, line);
    while (out->length > start && strchr(" \t", out->bytes[out->length - 1]))
        text_truncate(out, out->length - 1);
    text_add(out, out->length > start ? "\n" : "");
}

const char *without_markup(const char *text, Arena *arena) {
    Text plain = {0};
    while (*text)
        if (!take_spelling(MARKUP, COUNT_OF(MARKUP), &text, &plain))
            text_add_char(&plain, *text++);
    const char *kept = arena_string(arena, text_string(&plain), plain.length);
    text_destroy(&plain);
    return kept;
}

// One that follows a sentence starts a line of its own. One in quotes is a part of that sentence.
static void break_before_subroutine(Text *text) {
    static const char RUN_ON[] = ". [subroutine]";
    int quotes = 0;
    for (const char *at = text_string(text); *at; at++)
        quotes =
            *at == '\n' ? 0 : quotes + (*at == '"' || starts_with(at, "“") || starts_with(at, "”"));
    if (quotes % 2 == 0 && text->length >= strlen(RUN_ON) &&
        same_text(text->bytes + text->length - strlen(RUN_ON), RUN_ON))
        text->bytes[text->length - strlen(RUN_ON) + 1] = '\n';
}

const char *tidy_text(const char *text, Arena *arena) {
    Text marked = {0};
    Text line = {0};
    Text tidy = {0};
    for (text = without_markup(text, arena); *text;)
        if (!take_spelling(MARKS, COUNT_OF(MARKS), &text, &marked))
            text_add_char(&marked, *text++);
        else if (marked.length < MAX_SPLIT_BYTES)
            break_before_subroutine(&marked);
    for (const char *at = text_string(&marked); take_line(&at, &line);)
        add_tidy_line(text_string(&line), &tidy);
    const char *kept = arena_string(arena, text_string(&tidy), tidy.length);
    text_destroy(&marked);
    text_destroy(&line);
    text_destroy(&tidy);
    return kept;
}

// ---- Plain words

static const Spelling SYMBOLS[] = {
    {"[click][click][click]", " 3 click "},
    {"[click][click]", " 2 click "},
    {"[click]", " 1 click "},
    {"[credit]", " credit "},
    {"[trash]", " trash this "},
    {"[mu]", " memory "},
    {"[link]", " link "},
    {"[subroutine]", " ↳ "},
    {"’", "'"},
};

// Each is whole words.
static const Spelling SYNONYMS[] = {
    {"credits ", "credit "},
    {"clicks ", "click "},
    {"cards ", "card "},
    {"tags ", "tag "},
    {"subroutines ", "subroutine "},
    {"a card ", "1 card "},
    {"a tag ", "1 tag "},
    {"a credit ", "1 credit "},
    {"a click ", "1 click "},
    {"trash a program ", "trash 1 installed program "},
    {"trash 1 program ", "trash 1 installed program "},
    {"make a run on ", "run "},
    {"make a run ", "run any server "},
    {"one ", "1 "},
    {"two ", "2 "},
    {"three ", "3 "},
    {"whenever ", "when "},
    {"your discard phase ends ", "your turn ends "},
    {"you get ", ""},
    {"this gets ", ""},
    {"remainder ", "rest "},
    {"brain ", "core "},
    {"mu ", "memory "},
    {"at the start of your turn ", "when your turn begins "},
};

// The card's own title stands for "this".
static void add_spaced(const char *text, const char *title, Text *out) {
    const Spelling own[] = {{title, " this "}};
    while (*text) {
        bool titled = starts_with(text, title) && !isalnum((unsigned char)text[strlen(title)]) &&
                      out->length && out->bytes[out->length - 1] == ' ';
        if (take_spelling(own, titled, &text, out) ||
            take_spelling(SYMBOLS, COUNT_OF(SYMBOLS), &text, out))
            continue;
        text_format(out, strchr(",.:[]", *text) ? " %c " : "%c", tolower((unsigned char)*text));
        text++;
    }
}

static void add_words(const char *spaced, Text *out) {
    for (size_t length; (length = strcspn(spaced += strspn(spaced, " "), " ")); spaced += length)
        text_format(out, "%.*s ", (int)length, spaced);
}

// It drops a full stop at the end.
static void respell(const Spelling *spellings, int count, const char *at, Text *out) {
    while (*at && !same_text(at, ". ")) {
        size_t word = strcspn(at, " ") + 1;
        if (take_spelling(spellings, count, &at, out))
            continue;
        text_add_bytes(out, at, word);
        at += word;
    }
}

void add_plain_words(const char *text, size_t length, const PrintedCard *card, Text *out) {
    Text part = {0};
    Text spaced = {0};
    text_add_bytes(&part, text, length);
    add_spaced(text_string(&part), card->title, &spaced);
    text_truncate(&part, 0);
    add_words(text_string(&spaced), &part);
    text_truncate(&spaced, 0);
    Text own = {0};
    text_format(&own, "this %s ", CARD_TYPE_WORDS[card->type]);
    respell((Spelling[]){{own.bytes, "this "}, {"this card ", "this "}}, 2, text_string(&part),
            &spaced);
    respell(SYNONYMS, COUNT_OF(SYNONYMS), text_string(&spaced), out);
    text_destroy(&own);
    text_destroy(&part);
    text_destroy(&spaced);
}
