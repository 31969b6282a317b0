// `icewright fmt`.
#include "apps/cli/cli.h"
#include "grammar/format/format.h"

#include <sys/stat.h>

typedef enum { TIDY, UNTIDY, REFUSED, OUTCOME_COUNT } Outcome;

// A file in another encoding was turned into UTF-8 as it was read, which only its size gives away.
static bool is_saved_as(const Source *file, const Text *text) {
    struct stat status;
    return same_text(file->text, text_string(text)) && stat(file->name, &status) == 0 &&
           (size_t)status.st_size == text->length;
}

// A file from Windows stays one, or no checkout there would ever be tidy.
static bool format_with_own_line_ends(const Source *file, Text *out, Diagnostics *diagnostics) {
    const char *first_end = strchr(file->text, '\n');
    bool returns = first_end && first_end > file->text && first_end[-1] == '\r';
    Text tidy = {0};
    bool formatted = format_source(file, &tidy, diagnostics);
    for (const char *at = text_string(&tidy); *at; at++) {
        if (returns && *at == '\n')
            text_add_char(out, '\r');
        text_add_char(out, *at);
    }
    text_destroy(&tidy);
    return formatted;
}

static Outcome format_file(const Source *file, bool check) {
    Text tidy = {0};
    Text error = {0};
    Diagnostics diagnostics = {0};
    Outcome outcome = !format_with_own_line_ends(file, &tidy, &diagnostics) ? REFUSED
                      : is_saved_as(file, &tidy)                            ? TIDY
                                                                            : UNTIDY;
    diagnostics_describe(&diagnostics, wants_colour(stderr), &error);
    fputs(text_string(&error), stderr);
    text_destroy(&error);
    if (outcome == UNTIDY && !check && !write_file(file->name, &tidy, REPLACE_INPUT, &error)) {
        input_error(&error);
        outcome = REFUSED;
    }
    if (outcome == UNTIDY) {
        Text name = {0};
        text_add_printable(&name, file->name, FILENAME_MAX);
        text_add(&name, "\n");
        print_text(&name);
    }
    diagnostics_destroy(&diagnostics);
    text_destroy(&tidy);
    return outcome;
}

static bool gather(Sources *files, const Arguments *arguments, Text *error) {
    for (int i = 0; i < arguments->operand_count; i++) {
        const char *path = arguments->operands[i];
        if (has_suffix(path, ".zip"))
            text_format(error, "%s: a zip cannot be formatted; unpack it first", path);
        if (error->length || !sources_gather(files, path, ".card", MAX_SOURCE_BYTES, error))
            return false;
    }
    if (files->count == 0)
        text_format(error, "%s: it holds no .card files", arguments->operands[0]);
    return files->count;
}

static ExitStatus format_files(const Sources *files, bool check) {
    int counts[OUTCOME_COUNT] = {0};
    for (int i = 0; i < files->count; i++)
        counts[format_file(&files->items[i], check)]++;
    fflush(stdout);
    fprintf(stderr, "%d of %d file%s %s", counts[UNTIDY], files->count,
            plural((uint64_t)files->count), check ? "would change" : "changed");
    if (counts[REFUSED])
        fprintf(stderr, "; %d left untouched because of errors", counts[REFUSED]);
    fputs("\n", stderr);
    return counts[REFUSED] || (check && counts[UNTIDY]) ? BAD_INPUT : FINE;
}

static ExitStatus fmt_command(const Arguments *arguments) {
    Sources files = {0};
    Text error = {0};
    ExitStatus status = gather(&files, arguments, &error)
                            ? format_files(&files, arguments->values[OPTION_CHECK])
                            : input_error(&error);
    sources_destroy(&files);
    return status;
}

const Command FMT_COMMAND = {
    "fmt", "PATH...",  "Give card files the standard layout.", "icewright fmt my_set/", WITH(CHECK),
    0,     fmt_command};
