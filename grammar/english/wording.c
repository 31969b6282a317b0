// An author's own wording is what gets printed, and is easily left behind when the rules change.
#include "grammar/english/english.h"
#include "interp/support/memory.h"

#include <ctype.h>
#include <stdlib.h>

// "One" is too often no number at all.
static const char *const NUMBER_WORDS[] = {"two",   "three", "four", "five", "six",
                                           "seven", "eight", "nine", "ten"};

// The number that the word at `at` is, or -1. It moves past that word.
static long read_number(const char **at) {
    const char *word = *at;
    size_t length = 0;
    while (isalnum((unsigned char)word[length]))
        length++;
    *at += length ? length : 1;
    if (isdigit((unsigned char)*word))
        return strtol(word, NULL, 10);
    for (int i = 0; i < COUNT_OF(NUMBER_WORDS); i++)
        if (strlen(NUMBER_WORDS[i]) == length &&
            compare_ignoring_case(word, NUMBER_WORDS[i], length) == 0)
            return i + 2;
    return -1;
}

static bool says(const char *text, long number) {
    while (*text)
        if (read_number(&text) == number)
            return true;
    return false;
}

// English leaves some numbers unsaid, such as that of one click.
static bool is_written(const Node *nodes, long number) {
    FOR_EACH (node, nodes) {
        const Node *parts[] = {node->left, node->right,     node->condition,
                               node->body, node->otherwise, node->list};
        if (node->kind == NODE_NUMBER && node->number == number)
            return true;
        for (int i = 0; i < COUNT_OF(parts) && node->kind != NODE_FIELDS; i++)
            if (is_written(parts[i], number))
                return true;
    }
    return false;
}

void compare_wording(const CardTree *card, const char *english, Diagnostics *diagnostics) {
    const Presentation *shown = &card->presentation;
    if (!shown->wording || card->draft_count || !source_is_asked_about(card->span.source))
        return;
    for (const char *at = shown->wording; *at;) {
        long number = read_number(&at);
        if (number < 0 || says(english, number) || says(card->title, number) ||
            is_written(card->node->body, number))
            continue;
        Text message = {0};
        Text hint = {0};
        text_format(&message, "this wording says %ld, and the card's rules do not", number);
        text_format(&hint, "change one to agree with the other; the rules read:\n%s", english);
        warn(diagnostics, shown->wording_span, "wording-differs", message.bytes, hint.bytes);
        text_destroy(&message);
        text_destroy(&hint);
        return;
    }
}
