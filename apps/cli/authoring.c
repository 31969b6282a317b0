// The commands that work on cards: check, test, compile, disasm, cards and docs.
#include "apps/cli/cli.h"
#include "apps/docs/docs.h"
#include "apps/test_runner/test_runner.h"
#include "interp/memory.h"

#include <stdio.h>

// ---- check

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

ExitStatus check_command(const Arguments *arguments) {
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

// ---- test

static ExitStatus run_tests(const Cards *cards, const Arguments *arguments) {
    const Compilation *compilation = cards->compilation;
    bool json = arguments->values[OPTION_JSON];
    int failed = 0;
    for (int i = 0; i < compilation->test_count; i++) {
        Text report = {0};
        if (!test_run(cards->pool, &compilation->tests[i], NULL, &report)) {
            fprintf(json ? stderr : stdout, "%s\n", text_string(&report));
            failed++;
        }
        text_destroy(&report);
    }
    if (json) {
        cJSON *counts = cJSON_CreateObject();
        cJSON_AddNumberToObject(counts, "passed", compilation->test_count - failed);
        cJSON_AddNumberToObject(counts, "failed", failed);
        print_json(counts);
    } else {
        printf("%d passed, %d failed\n", compilation->test_count - failed, failed);
    }
    return failed ? BAD_INPUT : FINE;
}

ExitStatus test_command(const Arguments *arguments) {
    return with_cards(arguments, FOR_TESTS, run_tests);
}

// ---- compile, disasm

// Destroys the contents.
static ExitStatus save(const char *path, Text *contents) {
    Text error = {0};
    bool saved = write_file(path, contents, &error);
    if (saved)
        fprintf(stderr, "wrote %s\n", path);
    text_destroy(contents);
    return saved ? FINE : input_error(&error);
}

static ExitStatus write_bytecode(const Cards *cards, const Arguments *arguments) {
    Text bytecode = {0};
    pool_write(cards->pool, &bytecode);
    return save(arguments->values[OPTION_OUTPUT], &bytecode);
}

ExitStatus compile_command(const Arguments *arguments) {
    if (has_suffix(arguments->values[OPTION_OUTPUT], ".card"))
        return usage_error(
            arguments->command,
            "bytecode would overwrite a card's source; name the output something like `cards.iwb`");
    return with_cards(arguments, FOR_CHECK, write_bytecode);
}

static ExitStatus disassemble(const Pool *pool, const char *name) {
    Text text = {0};
    int card = pool_find(pool, name, &text);
    if (card < 0)
        return input_error(&text);
    pool_disassemble(pool, card, &text);
    print_text(&text);
    return FINE;
}

ExitStatus disasm_command(const Arguments *arguments) {
    Cards cards;
    cards_load(&cards, arguments->card_paths, arguments->card_path_count, FOR_USE);
    ExitStatus status =
        cards_report(&cards) ? disassemble(cards.pool, arguments->operands[0]) : BAD_INPUT;
    cards_destroy(&cards);
    return status;
}

// ---- cards, docs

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

ExitStatus cards_command(const Arguments *arguments) {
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

ExitStatus docs_command(const Arguments *arguments) {
    const char *format = arguments->values[OPTION_FORMAT];
    if (format && !same_text(format, "markdown") && !same_text(format, "json"))
        return usage_error(arguments->command, "--format is `markdown` or `json`, not `%s`",
                           format);
    return with_cards(arguments, FOR_USE, write_docs);
}
