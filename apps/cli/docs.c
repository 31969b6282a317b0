// `icewright docs`.
#include "apps/cli/cli.h"
#include "toolkit/authoring/test_runner/test_runner.h"
#include "toolkit/docs/export/export.h"
#include "toolkit/files/sets.h"

#include <stdlib.h>

typedef struct {
    const Arguments *arguments;
    const Cards *cards;
    const char *format, *root;
    Catalogue *catalogue;
    PrintOrder order;
    DefinitionId deck[1 + IW_MAX_DECK];
    Folder files;
} Job;

static bool is_format(const char *formats, const char *format) {
    return list_has_word(formats, format, strlen(format), strncmp);
}

static const char *format_of(const Arguments *arguments) {
    return arguments->values[OPTION_FORMAT] ? arguments->values[OPTION_FORMAT] : "html";
}

static ExitStatus order_deck(Job *job) {
    const char *name = job->arguments->values[OPTION_DECK];
    DeckOptions options;
    ExitStatus status = deck_options_read(&options, job->cards->pool, job->arguments);
    if (status != FINE)
        return status;
    IwDeck deck;
    Text errors = {0};
    Side side = options.has_identity[CORP] ? CORP : RUNNER;
    Cards cards = *job->cards;
    const Arguments *given = job->arguments;
    sources_gather_decks(&cards.decks, given->operands, given->operand_count, &errors);
    bool loaded =
        load_deck(&deck, &cards, name, deck_options_identity(&options, side), NULL, &errors);
    sources_destroy(&cards.decks);
    text_destroy(&errors);
    if (!loaded)
        return BAD_INPUT;
    job->deck[0] = deck.identity;
    memcpy(job->deck + 1, deck.cards, (size_t)(deck.size + deck.outside) * sizeof *job->deck);
    job->order.deck = path_last_part(name);
    job->order.cards = job->deck;
    job->order.card_count = 1 + deck.size + deck.outside;
    return FINE;
}

// ---- The formats

static void make_site(Job *job) {
    const Compilation *compilation = job->cards->compilation;
    for (const TestCase *test = compilation->tests;
         test < END_OF(compilation->tests, compilation->test_count); test++) {
        if (test_play(job->cards->pool, test, NULL, NULL).passed)
            continue;
        fprintf(stderr, "%s:%u: warning: this test fails, so the site leaves it out\n", test->file,
                test->line);
        catalogue_drop_test(job->catalogue, test);
    }
    site_build(job->catalogue, &job->order, &job->files);
}

static void make_markdown(Job *job) {
    Text text = {0};
    cards_in_markdown(job->catalogue, &job->files, &text);
    folder_add(&job->files, &text, "cards.md");
    vocabulary_in_markdown(job->catalogue, &text);
    folder_add(&job->files, &text, "vocabulary.md");
}

// The compiler has warned of art that cannot be used.
static const char *read_own_art(const void *context, const CardTree *card, Text *image) {
    const Presentation *shown = &card->presentation;
    const char *extension = NULL;
    Text ignored = {0};
    (void)context;
    if (shown->art)
        read_art(shown->art_span.source, shown->art, image, &extension, &ignored);
    text_destroy(&ignored);
    return extension;
}

static bool make_export(Job *job, Text *error) {
    const char *const *values = job->arguments->values;
    char *folder = path_resolve(job->root);
    Text here = {0};
    text_format(&here, "file://%s", folder ? folder : "");
    Export export = {job->catalogue, job->order, values[OPTION_BLEED],
                     values[OPTION_IMAGE_URL] ? values[OPTION_IMAGE_URL] : here.bytes,
                     read_own_art};
    bool made = exporter_for(job->format)(&export, &job->files, error);
    print_lines(stderr, "warning: even in the smallest type, there is too much text on ",
                &export.unfit);
    text_destroy(&export.unfit);
    text_destroy(&here);
    free(folder);
    return made;
}

static bool make_files(Job *job, Text *error) {
    if (exporter_for(job->format))
        return make_export(job, error);
    if (same_text(job->format, "html"))
        make_site(job);
    else if (same_text(job->format, "markdown"))
        make_markdown(job);
    else
        folder_add_json(&job->files, cards_in_json(job->catalogue), "cards.json");
    return true;
}

// ---- Writing

static void say_written(const Job *job) {
    const char *slash = has_suffix(job->root, "/") ? "" : "/";
    int cards = job->catalogue->entry_count;
    if (same_text(job->format, "html"))
        fprintf(stderr,
                "wrote %s%sindex.html, with %d card%s; the sheets to print are %s%sprint.html\n",
                job->root, slash, cards, plural((uint64_t)cards), job->root, slash);
    else if (same_text(job->format, "png"))
        fprintf(stderr, "wrote %d image%s in %s\n", job->files.count,
                plural((uint64_t)job->files.count), job->root);
    for (int i = 0; !is_format("html png", job->format) && i < job->files.count; i++)
        if (!starts_with(job->files.files[i].path.bytes, "cards-art/"))
            fprintf(stderr, "wrote %s%s%s\n", job->root, slash, job->files.files[i].path.bytes);
}

// Each format keeps its own list of files, so that several can share a folder.
static ExitStatus write_files(Job *job) {
    Text error = {0};
    Text ledger = {0};
    text_format(&ledger, ".icewright-%s",
                same_text(job->format, "html")       ? "site"
                : same_text(job->format, "markdown") ? "art"
                                                     : job->format);
    bool written = make_folder(job->root, &error) && make_files(job, &error) &&
                   folder_write(&job->files, job->root, ledger.bytes, &error);
    if (written)
        say_written(job);
    folder_destroy(&job->files);
    text_destroy(&ledger);
    return written ? FINE : input_error(&error);
}

static bool has_what_it_takes(const Job *job, Text *error) {
    const Compilation *source = job->cards->compilation;
    if (!source && !is_format("markdown json", job->format))
        text_format(error,
                    "%s: bytecode holds no tests or art, so it cannot make a site or images; give "
                    "the .card files, or use --format markdown or json",
                    job->arguments->operands[0]);
    else if (source && !source->card_count && exporter_for(job->format))
        text_add(error, "there is no card to export");
    return !error->length;
}

static ExitStatus write_docs(const Cards *cards, const Arguments *arguments) {
    const char *against = arguments->values[OPTION_AGAINST];
    const char *paper = arguments->values[OPTION_PAPER];
    Job job = {arguments, cards, format_of(arguments), arguments->values[OPTION_OUTPUT],
               .order = {paper && same_but_for_case(paper, "letter") ? "letter" : "a4"}};
    Text error = {0};
    PrintedCards *printed =
        has_what_it_takes(&job, &error) && against ? printed_cards_load(against, &error) : NULL;
    if (error.length)
        return input_error(&error);
    job.catalogue = catalogue_create(cards->pool, cards->first, cards->compilation, printed);
    ExitStatus status = arguments->values[OPTION_DECK] ? order_deck(&job) : FINE;
    if (status == FINE)
        status = write_files(&job);
    catalogue_destroy(job.catalogue);
    printed_cards_destroy(printed);
    return status;
}

static ExitStatus docs_command(const Arguments *arguments) {
    static const struct {
        Option option;
        const char *formats, *in_words;
    } NARROW[] = {{OPTION_DECK, "html pdf tts", "html, pdf or tts"},
                  {OPTION_PAPER, "html pdf", "html or pdf"},
                  {OPTION_AGAINST, "html markdown json", "html, markdown or json"},
                  {OPTION_BLEED, "png", "png"},
                  {OPTION_IMAGE_URL, "tts", "tts"}};
    const char *format = format_of(arguments);
    const char *paper = arguments->values[OPTION_PAPER];
    if (!is_format("html markdown json", format) && !exporter_for(format))
        return usage_error(arguments->command,
                           "--format is `html`, `png`, `pdf`, `tts`, `nrdb`, `markdown` or `json`, "
                           "not `%s`",
                           format);
    if (paper && !same_but_for_case(paper, "a4") && !same_but_for_case(paper, "letter"))
        return usage_error(arguments->command, "--paper is `a4` or `letter`, not `%s`", paper);
    for (int i = 0; i < COUNT_OF(NARROW); i++)
        if (arguments->values[NARROW[i].option] && !is_format(NARROW[i].formats, format))
            return usage_error(arguments->command, "--%s is for --format %s",
                               OPTIONS[NARROW[i].option].name, NARROW[i].in_words);
    if (arguments->identity_count > (arguments->values[OPTION_DECK] ? 1 : 0))
        return usage_error(arguments->command, "--identity is given once, with --deck");
    return with_cards(arguments, same_text(format, "html") ? FOR_SITE : FOR_CHECK, write_docs);
}

const Command DOCS_COMMAND = {
    "docs",
    "[PATH...]",
    "Write a site of card docs into a folder; or images, sheets to print or card data.",
    "icewright docs my_set/ -o images --format png",
    WITH(OUTPUT) | WITH(FORMAT) | WITH(AGAINST) | WITH(DECK) | WITH(IDENTITY) | WITH(PAPER) |
        WITH(BLEED) | WITH(IMAGE_URL),
    WITH(OUTPUT),
    docs_command};
