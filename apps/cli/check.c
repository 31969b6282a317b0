// `icewright check`.
#include "apps/cli/cli.h"

static void add_error(cJSON *errors, const char *file, int line, int column, const char *code,
                      const char *message, const char *hint) {
    cJSON *error = cJSON_CreateObject();
    cJSON_AddStringToObject(error, "file", file);
    cJSON_AddNumberToObject(error, "line", line);
    cJSON_AddNumberToObject(error, "column", column);
    cJSON_AddStringToObject(error, "code", code);
    cJSON_AddStringToObject(error, "message", message);
    cJSON_AddStringToObject(error, "hint", hint);
    cJSON_AddItemToArray(errors, error);
}

static int card_count(const Cards *cards) {
    if (cards->compilation)
        return cards->compilation->card_count;
    return cards->pool ? cards->pool->definition_count : 0;
}

static cJSON *check_in_json(const Cards *cards) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "cards", card_count(cards));
    cJSON *errors = cJSON_AddArrayToObject(json, "errors");
    cJSON_AddArrayToObject(json, "warnings");
    if (cards->problem.length) { // It starts with the path.
        const char *cause = strstr(cards->problem.bytes, ": ");
        Text file = {0};
        text_add_bytes(&file, cards->problem.bytes,
                       cause ? (size_t)(cause - cards->problem.bytes) : 0);
        add_error(errors, text_string(&file), 0, 0, "unreadable", cards->problem.bytes, "");
        text_destroy(&file);
    }
    for (int i = 0; cards->compilation && i < cards->compilation->diagnostics.count; i++) {
        const Diagnostic *found = &cards->compilation->diagnostics.items[i];
        add_error(errors, found->span.source->name, (int)found->span.line, span_column(found->span),
                  found->code, found->message, found->hint);
    }
    return json;
}

static ExitStatus check_command(const Arguments *arguments) {
    Cards cards;
    cards_load(&cards, arguments->operands, arguments->operand_count, FOR_CHECK);
    ExitStatus status = cards.pool ? FINE : BAD_INPUT;
    if (arguments->values[OPTION_JSON]) {
        cards_note_replacements(&cards);
        print_json(check_in_json(&cards));
    } else if (cards_report(&cards)) {
        printf("%d card%s checked, no errors\n", card_count(&cards),
               plural((uint64_t)card_count(&cards)));
    }
    cards_destroy(&cards);
    return status;
}

const Command CHECK_COMMAND = {"check",
                               "[PATH...]",
                               "Check cards and their tests for mistakes.",
                               "icewright check my_set/",
                               WITH(JSON),
                               0,
                               check_command};
