// `icewright explain`.
#include "apps/cli/cli.h"
#include "toolkit/authoring/explain/explanations.h"

enum { MAX_QUOTED_BYTES = 60 };

static void list_codes(const Explanations *explanations) {
    int width = 0;
    for (int i = 0; i < explanations->count; i++)
        if ((int)explanations->items[i].code.length > width)
            width = (int)explanations->items[i].code.length;
    for (int i = 0; i < explanations->count; i++)
        printf("%-*s  %s\n", width, explanations->items[i].code.bytes,
               explanations->items[i].summary.bytes);
}

// Examples are indented instead of fenced.
static void print_explanation(const Explanation *explanation) {
    Text line = {0};
    bool in_example = false;
    printf("%s: ", explanation->code.bytes);
    for (const char *at = explanation->body.bytes; take_line(&at, &line);) {
        if (strncmp(text_string(&line), "```", strlen("```")) == 0)
            in_example = !in_example;
        else
            printf("%s%s\n", in_example && line.length ? "    " : "", text_string(&line));
    }
    text_destroy(&line);
}

static ExitStatus refuse_code(const Explanations *explanations, const char *code) {
    Suggestion suggestion = {.typed = code};
    for (int i = 0; i < explanations->count; i++)
        suggestion_consider(&suggestion, explanations->items[i].code.bytes);
    Text message = {0};
    text_add(&message, "no error has the code `");
    text_add_printable(&message, code, MAX_QUOTED_BYTES);
    if (suggestion.nearest)
        text_format(&message, "`; did you mean `%s`?", suggestion.nearest);
    else
        text_add(&message, "`; `icewright explain` lists them all");
    return input_error(&message);
}

// It may have been copied from a message with its square brackets.
static ExitStatus explain_code(const Explanations *explanations, const char *typed) {
    Text code = {0};
    typed += typed[0] == '[';
    text_add_bytes(&code, typed, strcspn(typed, "]"));
    const Explanation *explanation = explanations_find(explanations, text_string(&code));
    ExitStatus status = explanation ? FINE : refuse_code(explanations, text_string(&code));
    if (explanation)
        print_explanation(explanation);
    text_destroy(&code);
    return status;
}

static ExitStatus explain_command(const Arguments *arguments) {
    if (arguments->operand_count > 1)
        return usage_error(arguments->command, "give one code at a time");
    Explanations explanations = explanations_create();
    ExitStatus status = FINE;
    if (arguments->operand_count)
        status = explain_code(&explanations, arguments->operands[0]);
    else
        list_codes(&explanations);
    explanations_destroy(&explanations);
    return status;
}

const Command EXPLAIN_COMMAND = {"explain",
                                 "[CODE]",
                                 "Explain an error's code with an example, or list the codes.",
                                 "icewright explain never-placed",
                                 0,
                                 0,
                                 explain_command};
