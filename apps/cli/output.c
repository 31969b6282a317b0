// Results go to standard output, and messages to standard error.
#include "apps/cli/cli.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

ExitStatus usage_error(const char *command, const char *format, ...) {
    Text message = {0};
    va_list values;
    va_start(values, format);
    text_format_list(&message, format, values);
    va_end(values);
    text_format(&message, "\nFor help: icewright %s%s--help", command ? command : "",
                command ? " " : "");
    input_error(&message);
    return BAD_USAGE;
}

ExitStatus input_error(Text *message) {
    fprintf(stderr, "icewright: %s\n", text_string(message));
    text_destroy(message);
    return BAD_INPUT;
}

void print_text(Text *text) {
    fputs(text_string(text), stdout);
    text_destroy(text);
}

void print_lines(FILE *stream, const char *prefix, const Text *lines) {
    Text line = {0};
    for (const char *at = text_string(lines); take_line(&at, &line);)
        fprintf(stream, "%s%s\n", prefix, line.bytes);
    text_destroy(&line);
}

void add_json(cJSON *json, Text *out) {
    char *printed = cJSON_Print(json);
    text_format(out, "%s\n", printed);
    cJSON_free(printed);
    cJSON_Delete(json);
}

void print_json(cJSON *json) {
    Text text = {0};
    add_json(json, &text);
    print_text(&text);
}

bool wants_colour(FILE *stream) {
    const char *no_colour = getenv("NO_COLOR");
    return isatty(fileno(stream)) && !(no_colour && *no_colour);
}

void print_diagnostics(const Diagnostics *diagnostics) {
    Text text = {0};
    diagnostics_describe(diagnostics, wants_colour(stderr), &text);
    int errors = diagnostics->error_count;
    if (errors)
        text_format(&text, "%d error%s\n", errors, plural((uint64_t)errors));
    fputs(text_string(&text), stderr);
    text_destroy(&text);
}

ExitStatus save(const char *path, Text *contents, Replacing replacing) {
    Text error = {0};
    bool saved = write_file(path, contents, replacing, &error);
    if (saved)
        fprintf(stderr, "wrote %s\n", path);
    text_destroy(contents);
    return saved ? FINE : input_error(&error);
}
