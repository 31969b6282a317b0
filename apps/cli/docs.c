// `icewright cards` and `docs`.
#include "toolkit/docs/docs.h"
#include "apps/cli/cli.h"

#include <strings.h>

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

// Destroys the folder.
static ExitStatus save_folder(Folder *folder, const char *root, const char *ledger) {
    Text error = {0};
    bool saved = folder_write(folder, root, ledger, &error);
    folder_destroy(folder);
    return saved ? FINE : input_error(&error);
}

static void say_written(const char *root, const char *name) {
    Text path = {0};
    path_join(root, name, &path);
    fprintf(stderr, "wrote %s\n", path.bytes);
    text_destroy(&path);
}

static ExitStatus write_json(const Catalogue *catalogue, const char *root) {
    Text text = {0};
    Folder files = {0};
    add_json(cards_in_json(catalogue), &text);
    folder_add(&files, &text, "cards.json");
    if (save_folder(&files, root, ".icewright-json") != FINE)
        return BAD_INPUT;
    say_written(root, "cards.json");
    return FINE;
}

static ExitStatus write_markdown(const Catalogue *catalogue, const char *root) {
    Text text = {0};
    Folder files = {0};
    cards_in_markdown(catalogue, &files, &text);
    folder_add(&files, &text, "cards.md");
    vocabulary_in_markdown(catalogue, &text);
    folder_add(&files, &text, "vocabulary.md");
    if (save_folder(&files, root, ".icewright-art") != FINE)
        return BAD_INPUT;
    say_written(root, "cards.md");
    say_written(root, "vocabulary.md");
    return FINE;
}

// `cards` needs room for a deck and its identity.
static ExitStatus order_deck(PrintOrder *order, DefinitionId *cards, const Pool *pool,
                             const Arguments *arguments) {
    const char *name = arguments->values[OPTION_DECK];
    DeckOptions options;
    ExitStatus status = deck_options_read(&options, pool, arguments);
    if (status != FINE)
        return status;
    IwDeck deck;
    Text errors = {0};
    Side side = options.has_identity[CORP] ? CORP : RUNNER;
    bool loaded =
        load_deck(&deck, pool, name, deck_options_identity(&options, side), NULL, &errors);
    text_destroy(&errors);
    if (!loaded)
        return BAD_INPUT;
    cards[0] = deck.identity;
    memcpy(cards + 1, deck.cards, (size_t)(deck.size + deck.outside) * sizeof *cards);
    order->deck = path_last_part(name);
    order->cards = cards;
    order->card_count = 1 + deck.size + deck.outside;
    return FINE;
}

static ExitStatus write_site(const Catalogue *catalogue, const Arguments *arguments) {
    const char *root = arguments->values[OPTION_OUTPUT];
    const char *paper = arguments->values[OPTION_PAPER];
    PrintOrder order = {paper && strcasecmp(paper, "letter") == 0 ? "letter" : "a4"};
    DefinitionId cards[1 + IW_MAX_DECK];
    ExitStatus status = arguments->values[OPTION_DECK]
                            ? order_deck(&order, cards, catalogue->pool, arguments)
                            : FINE;
    if (status != FINE)
        return status;
    Folder site = {0};
    site_build(catalogue, &order, &site);
    if (save_folder(&site, root, ".icewright-site") != FINE)
        return BAD_INPUT;
    const char *slash = has_suffix(root, "/") ? "" : "/";
    fprintf(stderr,
            "wrote %s%sindex.html, with %d card%s; the sheets to print are %s%sprint.html\n", root,
            slash, catalogue->entry_count, plural((uint64_t)catalogue->entry_count), root, slash);
    return FINE;
}

static bool wants_format(const Arguments *arguments, const char *format) {
    const char *given = arguments->values[OPTION_FORMAT];
    return same_text(given ? given : "html", format);
}

static ExitStatus write_docs(const Cards *cards, const Arguments *arguments) {
    const char *root = arguments->values[OPTION_OUTPUT];
    const char *against = arguments->values[OPTION_AGAINST];
    Text error = {0};
    if (wants_format(arguments, "html") && !cards->compilation) {
        text_format(&error,
                    "%s: bytecode holds no tests or art, so it cannot make a site; give the "
                    ".card files, or use --format markdown or json",
                    arguments->operands[0]);
        return input_error(&error);
    }
    PrintedCards *printed = against ? printed_cards_load(against, &error) : NULL;
    if ((against && !printed) || !make_folder(root, &error)) {
        printed_cards_destroy(printed);
        return input_error(&error);
    }
    Catalogue *catalogue = catalogue_create(cards->pool, cards->first, cards->compilation, printed);
    ExitStatus status = wants_format(arguments, "html")   ? write_site(catalogue, arguments)
                        : wants_format(arguments, "json") ? write_json(catalogue, root)
                                                          : write_markdown(catalogue, root);
    catalogue_destroy(catalogue);
    printed_cards_destroy(printed);
    return status;
}

static ExitStatus docs_command(const Arguments *arguments) {
    const char *const *values = arguments->values;
    const char *paper = values[OPTION_PAPER];
    bool site = wants_format(arguments, "html");
    if (!site && !wants_format(arguments, "markdown") && !wants_format(arguments, "json"))
        return usage_error(arguments->command, "--format is `html`, `markdown` or `json`, not `%s`",
                           values[OPTION_FORMAT]);
    if (paper && strcasecmp(paper, "a4") != 0 && strcasecmp(paper, "letter") != 0)
        return usage_error(arguments->command, "--paper is `a4` or `letter`, not `%s`", paper);
    if (!site && (paper || values[OPTION_DECK]))
        return usage_error(arguments->command,
                           "--deck and --paper are for the print sheets of --format html");
    if (arguments->identity_count > (values[OPTION_DECK] ? 1 : 0))
        return usage_error(arguments->command, "--identity is given once, with --deck");
    return with_cards(arguments, FOR_CHECK, write_docs);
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
                              "Write a site of card docs, with sheets to print, into a folder.",
                              "icewright docs my_set/ -o site --paper letter",
                              WITH(OUTPUT) | WITH(FORMAT) | WITH(AGAINST) | WITH(DECK) |
                                  WITH(IDENTITY) | WITH(PAPER),
                              WITH(OUTPUT),
                              docs_command};
