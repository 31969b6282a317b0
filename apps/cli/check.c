// `icewright check`.
#include "apps/cli/cli.h"
#include "interp/support/memory.h"
#include "toolkit/authoring/printed/compare.h"

// What --against found. It is all zero unless the cards were compared.
typedef struct {
    PrintedCards *printed;
    Comparison comparison;
    bool *implemented; // For each printed card.
} Against;

static const Diagnostics *diagnostics_of(const Cards *cards) {
    static const Diagnostics NONE;
    return cards->compilation ? &cards->compilation->diagnostics : &NONE;
}

static int card_count(const Cards *cards) {
    if (cards->compilation)
        return cards->compilation->card_count;
    return cards->pool ? cards->pool->definition_count : 0;
}

static void compare(Cards *cards, const Arguments *arguments, Against *against) {
    if (!cards->compilation) {
        text_format(&cards->problem, "%s: bytecode cannot be compared; give the .card files",
                    arguments->operands[0]);
        return;
    }
    against->printed = printed_cards_load(arguments->values[OPTION_AGAINST], &cards->problem);
    if (!against->printed)
        return;
    const Program *program = &cards->compilation->program;
    against->comparison =
        compare_with_printed(program, against->printed, &cards->compilation->diagnostics);
    against->implemented = find_implemented(program, against->printed);
}

// Of a set, or of all the data.
static int count_implemented(const Against *against, const PrintedSet *set) {
    int count = 0;
    for (int i = 0; i < (set ? set->card_count : against->printed->card_count); i++)
        count += against->implemented[set ? set->cards[i] : i];
    return count;
}

// ---- JSON

static void add_diagnostic(cJSON *list, const char *file, int line, int column, const char *code,
                           const char *message, const char *hint) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "file", file);
    cJSON_AddNumberToObject(json, "line", line);
    cJSON_AddNumberToObject(json, "column", column);
    cJSON_AddStringToObject(json, "code", code);
    cJSON_AddStringToObject(json, "message", message);
    cJSON_AddStringToObject(json, "hint", hint);
    cJSON_AddItemToArray(list, json);
}

// It starts with the path.
static void add_problem(cJSON *errors, const char *problem) {
    const char *cause = strstr(problem, ": ");
    Text file = {0};
    text_add_bytes(&file, problem, cause ? (size_t)(cause - problem) : 0);
    add_diagnostic(errors, text_string(&file), 0, 0, "unreadable", problem, "");
    text_destroy(&file);
}

static cJSON *set_in_json(const Against *against, const PrintedSet *set) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "id", set->id);
    cJSON_AddStringToObject(json, "name", set->name);
    cJSON_AddNumberToObject(json, "cards", set->card_count);
    cJSON_AddNumberToObject(json, "implemented", count_implemented(against, set));
    cJSON *missing = cJSON_AddArrayToObject(json, "missing");
    for (int i = 0; i < set->card_count; i++)
        if (!against->implemented[set->cards[i]])
            cJSON_AddItemToArray(missing,
                                 cJSON_CreateString(against->printed->cards[set->cards[i]].title));
    return json;
}

static cJSON *against_in_json(const Against *against) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "compared", against->comparison.compared);
    cJSON_AddNumberToObject(json, "waived", against->comparison.waived);
    cJSON_AddNumberToObject(json, "drafts", against->comparison.drafts);
    cJSON_AddNumberToObject(json, "not_printed", against->comparison.not_printed);
    cJSON_AddNumberToObject(json, "cards", against->printed->card_count);
    cJSON_AddNumberToObject(json, "implemented", count_implemented(against, NULL));
    cJSON *sets = cJSON_AddArrayToObject(json, "sets");
    for (int i = 0; i < against->printed->set_count; i++)
        cJSON_AddItemToArray(sets, set_in_json(against, &against->printed->sets[i]));
    return json;
}

static cJSON *check_in_json(const Cards *cards, const Against *against) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "cards", card_count(cards));
    cJSON *errors = cJSON_AddArrayToObject(json, "errors");
    cJSON *warnings = cJSON_AddArrayToObject(json, "warnings");
    if (cards->problem.length)
        add_problem(errors, cards->problem.bytes);
    for (int i = 0; i < diagnostics_of(cards)->count; i++) {
        const Diagnostic *found = &diagnostics_of(cards)->items[i];
        add_diagnostic(found->warning ? warnings : errors, found->span.source->name,
                       (int)found->span.line, span_column(found->span), found->code, found->message,
                       found->hint);
    }
    if (against->printed)
        cJSON_AddItemToObject(json, "against", against_in_json(against));
    return json;
}

// ---- Text

static void print_share(int implemented, int count, const char *name) {
    printf("  %4d of %-4d %3d%%  %s\n", implemented, count, 100 * implemented / count, name);
}

static void print_implemented(const Against *against) {
    const PrintedCards *printed = against->printed;
    int untouched = 0;
    printf("Implemented:\n");
    for (int i = 0; i < printed->set_count; i++) {
        int implemented = count_implemented(against, &printed->sets[i]);
        if (implemented || printed->set_count == 1)
            print_share(implemented, printed->sets[i].card_count, printed->sets[i].name);
        else
            untouched++;
    }
    if (untouched)
        printf("  %12s %3d%%  %d other set%s\n", "none", 0, untouched, plural((uint64_t)untouched));
    if (printed->set_count != 1)
        print_share(count_implemented(against, NULL), printed->card_count, "in all");
}

static void print_comparison(const Comparison *comparison) {
    printf("%d card%s compared with the printed one%s", comparison->compared,
           plural((uint64_t)comparison->compared), plural((uint64_t)comparison->compared));
    if (comparison->waived)
        printf(", %d with a waiver", comparison->waived);
    if (comparison->drafts)
        printf(", %d on stats alone as a draft", comparison->drafts);
    if (comparison->not_printed)
        printf("; %d not in the data", comparison->not_printed);
    printf("\n");
}

static void print_summary(const Cards *cards) {
    const Diagnostics *diagnostics = diagnostics_of(cards);
    int warnings = diagnostics->count + diagnostics->omitted - diagnostics->error_count;
    if (diagnostics->error_count) {
        int first = 0;
        while (first + 1 < diagnostics->count && diagnostics->items[first].warning)
            first++;
        fflush(stdout);
        if (warnings)
            fprintf(stderr, "%d warning%s\n", warnings, plural((uint64_t)warnings));
        fprintf(stderr, "For more about an error: icewright explain %s\n",
                diagnostics->items[first].code);
        return;
    }
    printf("%d card%s checked, no errors", card_count(cards), plural((uint64_t)card_count(cards)));
    if (warnings)
        printf(", %d warning%s", warnings, plural((uint64_t)warnings));
    printf("\n");
}

static ExitStatus check_command(const Arguments *arguments) {
    Cards cards;
    Against against = {0};
    cards_link(&cards, arguments->operands, arguments->operand_count, FOR_CHECK);
    if (cards.pool && arguments->values[OPTION_AGAINST])
        compare(&cards, arguments, &against);
    bool readable = !cards.problem.length;
    ExitStatus status = readable && !diagnostics_of(&cards)->error_count ? FINE : BAD_INPUT;
    if (arguments->values[OPTION_JSON]) {
        cards_note_replacements(&cards);
        print_json(check_in_json(&cards, &against));
    } else {
        cards_report(&cards);
        if (against.printed) {
            print_implemented(&against);
            print_comparison(&against.comparison);
        }
        if (readable)
            print_summary(&cards);
    }
    memory_free(against.implemented);
    printed_cards_destroy(against.printed);
    cards_destroy(&cards);
    return status;
}

const Command CHECK_COMMAND = {"check",
                               "[PATH...]",
                               "Check cards and their tests for mistakes.",
                               "icewright check my_set/ --against netrunner-cards-json/",
                               WITH(JSON) | WITH(AGAINST),
                               0,
                               check_command};
