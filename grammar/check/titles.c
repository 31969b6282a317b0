// How a test names a card: by its title, or by a label.
#include "grammar/check/checker.h"

enum { MIN_PART = 4 }; // Fewer letters than this are in too many titles to suggest one.

enum { SEVERAL_CARDS = -2 };

static void index_abbreviations(Checker *checker, const CardTree *card) {
    const char *key = card->key.letters;
    for (const char *colon = strchr(key, ':'); colon; colon = strchr(colon + 1, ':')) {
        const char *start = arena_string(checker->arena, key, (size_t)(colon - key));
        bool shared = name_table_find(&checker->abbreviations, start) != UNSPECIFIED;
        name_table_put(&checker->abbreviations, checker->arena, start,
                       shared ? SEVERAL_CARDS : card->id);
    }
}

void index_titles(Checker *checker) {
    Program *program = checker->program;
    int count = 0;
    for (int i = 0; i < program->card_count; i++) {
        CardTree *card = program->cards[i];
        if (!card)
            continue;
        card->id = count++;
        program->cards[card->id] = card;
        name_table_put(&checker->titles, checker->arena, card->key.letters, card->id);
        index_abbreviations(checker, card);
    }
    program->card_count = count;
}

// Making a key is slow, and tests name the same few cards again and again.
static const CardTree *find_title(Checker *checker, const char *spelling) {
    int id = name_table_find(&checker->titles, spelling);
    if (id != UNSPECIFIED)
        return checker->program->cards[id];
    TitleKey key = title_key(spelling, strlen(spelling));
    id = name_table_find(&checker->titles, key.letters);
    if (id == UNSPECIFIED)
        id = name_table_find(&checker->abbreviations, key.letters);
    if (id == UNSPECIFIED || id == SEVERAL_CARDS)
        return NULL;
    name_table_put(&checker->titles, checker->lasting, spelling, id);
    return checker->program->cards[id];
}

const CardTree *check_title(Checker *checker, const Node *node) {
    const Program *program = checker->program;
    const CardTree *card = find_title(checker, node->text);
    if (card)
        return card;
    checker->blame++;
    if (checker->unparsed)
        return NULL; // It may be the card that could not be read.
    TitleKey typed = title_key(node->text, strlen(node->text));
    if (name_table_find(&checker->abbreviations, typed.letters) == SEVERAL_CARDS) {
        report(checker, node->span, "unknown-card",
               "several titles start like this\nwrite all of it, with what follows the colon");
        return NULL;
    }
    Suggestion suggestion = {.typed = node->text};
    for (int i = 0; i < title_count(program) && !checker->trying; i++)
        suggestion_consider(&suggestion, nth_title(program, i));
    for (int i = 0; i < title_count(program) && !suggestion.nearest; i++) {
        const char *key = i < program->card_count
                              ? program->cards[i]->key.letters
                              : program->unlinked[i - program->card_count]->names;
        if (strlen(typed.letters) >= MIN_PART && strstr(key, typed.letters))
            suggestion.nearest = nth_title(program, i);
    }
    if (suggestion.nearest)
        report(checker, node->span, "unknown-card", "no card has this title\ndid you mean \"%s\"?",
               suggestion.nearest);
    else
        report(checker, node->span, "unknown-card",
               "no card has this title\n`icewright cards` lists them all");
    return NULL;
}

int find_label(const Checker *checker, const char *word) {
    for (int i = 0; checker->test && i < checker->test->test.position.card_count; i++)
        if (checker->labels[i] && same_text(checker->labels[i], word))
            return i + 1;
    return 0;
}

CardName check_card_name(Checker *checker, const Node *node) {
    int placed = is_bare_name(node) ? find_label(checker, node->text) : 0;
    if (placed)
        return (CardName){placed, checker->test->test.position.cards[placed - 1].definition};
    const CardTree *card = node->kind == NODE_STRING ? check_title(checker, node) : NULL;
    if (node->kind != NODE_STRING)
        report(checker, node->span, "wrong-step",
               "expected a card\nwrite its title in quotes, or a label that `given` set with `as`");
    return (CardName){0, card ? card->id : UNSPECIFIED};
}

int check_placed_card(Checker *checker, const Node *node) {
    CardName name = check_card_name(checker, node);
    const Position *position = &checker->test->test.position;
    if (name.placed || name.definition == UNSPECIFIED)
        return name.placed;
    int copies = 0;
    for (int i = 0; i < position->card_count; i++)
        if (position->cards[i].definition == name.definition && ++copies)
            name.placed = i + 1;
    if (copies == 1)
        return name.placed;
    report(checker, node->span, "which-copy",
           "the position has %d copies of this card\nlabel one with `as name`, or ask for "
           "`count(\"%s\" in hq)`",
           copies, node->text);
    return 0;
}
