// `icewright cards` and `docs`.
#include "apps/docs/docs.h"
#include "apps/cli/cli.h"
#include "interp/memory.h"

static void print_card(const Pool *pool, const Definition *card) {
    const char *code = pool_string(pool, card->code);
    printf("%s (%s%s%s)\n", pool_string(pool, card->title), CARD_TYPE_WORDS[card->type],
           *code ? ", " : "", code);
    for (const char *line = pool_string(pool, card->text); *line; line += *line == '\n') {
        int length = (int)strcspn(line, "\n");
        printf("    %.*s\n", length, line);
        line += length;
    }
}

static ExitStatus list_cards(const Cards *cards, const Arguments *arguments) {
    if (arguments->values[OPTION_JSON]) {
        print_json(cards_in_json(cards->pool, cards->first));
        return FINE;
    }
    int *ids = cards_in_order(cards->pool, cards->first);
    for (int i = 0; i < cards->pool->definition_count - cards->first; i++)
        print_card(cards->pool, &cards->pool->definitions[ids[i]]);
    memory_free(ids);
    return FINE;
}

static ExitStatus cards_command(const Arguments *arguments) {
    return with_cards(arguments, FOR_USE, list_cards);
}

static ExitStatus save_in(const char *folder, const char *name, Text *contents) {
    Text path = {0};
    text_format(&path, "%s%s%s", folder, has_suffix(folder, "/") ? "" : "/", name);
    ExitStatus status = save(path.bytes, contents);
    text_destroy(&path);
    return status;
}

static ExitStatus write_docs(const Cards *cards, const Arguments *arguments) {
    const char *folder = arguments->values[OPTION_OUTPUT];
    const char *format = arguments->values[OPTION_FORMAT];
    Text text = {0};
    if (!make_folder(folder, &text))
        return input_error(&text);
    if (format && same_text(format, "json")) {
        add_json(cards_in_json(cards->pool, cards->first), &text);
        return save_in(folder, "cards.json", &text);
    }
    cards_in_markdown(cards->pool, cards->first, &text);
    if (save_in(folder, "cards.md", &text) != FINE)
        return BAD_INPUT;
    vocabulary_in_markdown(&text);
    return save_in(folder, "vocabulary.md", &text);
}

static ExitStatus docs_command(const Arguments *arguments) {
    const char *format = arguments->values[OPTION_FORMAT];
    if (format && !same_text(format, "markdown") && !same_text(format, "json"))
        return usage_error(arguments->command, "--format is `markdown` or `json`, not `%s`",
                           format);
    return with_cards(arguments, FOR_USE, write_docs);
}

const Command CARDS_COMMAND = {"cards",
                               "[PATH...]",
                               "List cards with their generated text.",
                               "icewright cards my_set/ --json",
                               WITH(JSON),
                               0,
                               cards_command};

const Command DOCS_COMMAND = {"docs",
                              "[PATH...]",
                              "Write card docs into a folder.",
                              "icewright docs my_set/ -o site --format markdown",
                              WITH(OUTPUT) | WITH(FORMAT),
                              WITH(OUTPUT),
                              docs_command};
