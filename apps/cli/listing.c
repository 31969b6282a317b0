// `icewright cards`.
#include "apps/cli/cli.h"
#include "toolkit/docs/docs.h"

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
    Catalogue *catalogue = catalogue_create(cards->pool, cards->first, cards->compilation, NULL);
    if (arguments->values[OPTION_JSON])
        print_json(cards_in_json(catalogue));
    else
        for (int i = 0; i < catalogue->entry_count; i++)
            print_card(cards->pool, catalogue->entries[i].card);
    catalogue_destroy(catalogue);
    return FINE;
}

static ExitStatus cards_command(const Arguments *arguments) {
    return with_cards(arguments, FOR_USE, list_cards);
}

const Command CARDS_COMMAND = {"cards",
                               "[PATH...]",
                               "List cards with their generated text.",
                               "icewright cards my_set/ --json",
                               WITH(JSON),
                               0,
                               cards_command};
