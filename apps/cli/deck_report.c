// The `deck` command.
#include "apps/cli/cli.h"
#include "interp/support/json.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    const char *title;
    CardType type;
    int copies, influence;
} Row;

typedef struct {
    const IwPool *pool;
    const IwFormat *format;
    IwDeck deck;
    bool readable; // If not, there are only the problems.
    Row rows[IW_MAX_DECK];
    int row_count;
    Text problems;
} Report;

static int by_type_and_title(const void *a, const void *b) {
    const Row *first = a;
    const Row *second = b;
    return first->type != second->type ? (int)first->type - (int)second->type
                                       : strcmp(first->title, second->title);
}

static void list_cards(Report *report) {
    const IwPool *pool = report->pool;
    for (int card = 0; card < pool->definition_count; card++) {
        int copies = iw_deck_copies(&report->deck, (DefinitionId)card);
        if (copies)
            report->rows[report->row_count++] =
                (Row){pool_title(pool, card), pool->definitions[card].type, copies,
                      copies * iw_deck_card_influence(&report->deck, pool, (DefinitionId)card)};
    }
    qsort(report->rows, (size_t)report->row_count, sizeof(Row), by_type_and_title);
}

static cJSON *lines_in_json(const Text *lines) {
    cJSON *list = cJSON_CreateArray();
    Text line = {0};
    for (const char *at = text_string(lines); take_line(&at, &line);)
        cJSON_AddItemToArray(list, cJSON_CreateString(line.bytes));
    text_destroy(&line);
    return list;
}

static cJSON *total_in_json(const Report *report, int (*total)(const IwDeck *, const IwPool *)) {
    return report->readable ? cJSON_CreateNumber(total(&report->deck, report->pool))
                            : cJSON_CreateNull();
}

static void add_outside_in_json(const Report *report, cJSON *json) {
    cJSON *whole = cJSON_CreateObject();
    if (report->readable)
        iw_deck_add_to_json(&report->deck, report->pool, whole);
    if (cJSON_HasObjectItem(whole, "outside"))
        cJSON_AddItemToObject(json, "outside", cJSON_DetachItemFromObject(whole, "outside"));
    cJSON_Delete(whole);
}

static void print_in_json(const Report *report) {
    cJSON *json = cJSON_CreateObject();
    const char *identity =
        report->readable ? pool_title(report->pool, report->deck.identity) : NULL;
    cJSON_AddItemToObject(json, "identity", json_string_or_null(identity));
    cJSON *cards = cJSON_AddObjectToObject(json, "cards");
    for (int i = 0; i < report->row_count; i++)
        cJSON_AddNumberToObject(cards, report->rows[i].title, report->rows[i].copies);
    add_outside_in_json(report, json);
    cJSON_AddItemToObject(json, "influence", total_in_json(report, iw_deck_influence));
    cJSON_AddItemToObject(json, "agenda_points", total_in_json(report, iw_deck_agenda_points));
    cJSON_AddItemToObject(
        json, "format",
        json_string_or_null(report->format ? iw_format_name(report->format) : NULL));
    cJSON_AddBoolToObject(json, "legal", !report->problems.length);
    cJSON_AddItemToObject(json, "problems", lines_in_json(&report->problems));
    print_json(json);
}

static void add_group(const Report *report, CardType type, Text *out) {
    Text rows = {0};
    int copies = 0;
    for (const Row *row = report->rows; row < END_OF(report->rows, report->row_count); row++) {
        if (row->type != type)
            continue;
        copies += row->copies;
        text_format(&rows, "%3d %s", row->copies, row->title);
        text_format(&rows, row->influence ? " (%d influence)\n" : "\n", row->influence);
    }
    size_t start = out->length + 1;
    if (copies)
        text_format(out, "\n%s (%d)\n%s", CARD_TYPE_WORDS[type], copies, rows.bytes);
    text_capitalise(out, start);
    text_destroy(&rows);
}

static void print_for_reading(const Report *report) {
    const IwDeck *deck = &report->deck;
    const Definition *identity = &report->pool->definitions[deck->identity];
    int limit = identity->stats[STAT_INFLUENCE_LIMIT];
    int points = iw_deck_agenda_points(deck, report->pool);
    Text out = {0};
    text_format(&out, "%s\n", pool_title(report->pool, deck->identity));
    for (CardType type = 0; type < CARD_TYPE_COUNT; type++)
        add_group(report, type, &out);
    if (deck->outside)
        text_format(&out, "\nOutside the game (%d)\n", deck->outside);
    for (int i = deck->size; i < deck->size + deck->outside; i++)
        text_format(&out, "  1 %s\n", pool_title(report->pool, deck->cards[i]));
    text_format(&out, "\n%d card%s (minimum %d)\n%d influence ", deck->size,
                plural((uint64_t)deck->size), identity->stats[STAT_DECK_SIZE],
                iw_deck_influence(deck, report->pool));
    text_format(&out, limit == NO_STAT ? "(no limit)\n" : "(limit %d)\n", limit);
    if (identity->side == CORP)
        text_format(&out, "%d agenda point%s\n", points, plural((uint64_t)points));
    text_format(&out, "\n%s %s%s\n", report->problems.length ? "Not legal in" : "Legal in",
                report->format ? iw_format_name(report->format) : "construction (CR 1.4)",
                report->problems.length ? ":" : ".");
    print_text(&out);
    print_lines(stdout, "  ", &report->problems);
}

static ExitStatus review(const Cards *cards, const Arguments *arguments,
                         const DeckOptions *options) {
    const IwPool *pool = cards->pool;
    Report report = {pool, options->format};
    const DefinitionId *identity =
        deck_options_identity(options, options->has_identity[CORP] ? CORP : RUNNER);
    report.readable = load_deck(&report.deck, cards, arguments->operands[0], identity,
                                report.format, &report.problems);
    bool legal =
        report.readable && iw_deck_is_legal(&report.deck, pool, report.format, &report.problems);
    if (report.readable)
        list_cards(&report);
    if (arguments->values[OPTION_JSON])
        print_in_json(&report);
    else if (report.readable)
        print_for_reading(&report);
    text_destroy(&report.problems);
    return legal ? FINE : BAD_INPUT;
}

static ExitStatus deck_command(const Arguments *arguments) {
    if (arguments->identity_count > 1)
        return usage_error(arguments->command, "a deck has one --identity");
    Cards cards;
    DeckOptions options = {0};
    cards_load_to_play(&cards, arguments->card_paths, arguments->card_path_count, FOR_USE);
    ExitStatus status =
        cards_report(&cards) ? deck_options_read(&options, cards.pool, arguments) : BAD_INPUT;
    if (status == FINE)
        status = review(&cards, arguments, &options);
    iw_format_destroy(options.format);
    cards_destroy(&cards);
    return status;
}

const Command DECK_COMMAND = {"deck",
                              "DECK",
                              "Read a decklist, or a built-in deck, and check that it is legal.",
                              "icewright deck my_deck.txt --format startup",
                              WITH_DECKS | WITH(JSON),
                              0,
                              deck_command};
