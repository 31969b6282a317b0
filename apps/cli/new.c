// `icewright new`.
#include "apps/cli/cli.h"
#include "interp/support/memory.h"
#include "toolkit/authoring/scaffold/scaffold.h"
#include "toolkit/authoring/scaffold/sheet/import.h"
#include "toolkit/files/sets.h"

#include <stdio.h>
#include <unistd.h>

typedef struct {
    const char *kind, *title;
    const char *folder;
    const Program *program;      // The built-in cards, and those in the folder already.
    const PrintedCards *printed; // What --from gave: one of these, or neither.
    const char *sheet;
} Request;

// Destroys the contents.
static ExitStatus create(const char *folder, const char *name, Text *contents) {
    Text path = {0};
    Text error = {0};
    path_join(folder, name, &path);
    ExitStatus status = make_folder(folder, &error) ? save(path.bytes, contents, REPLACE_NOTHING)
                                                    : input_error(&error);
    text_destroy(contents);
    text_destroy(&path);
    return status;
}

static ExitStatus create_card(const Request *request, const char *title, Text *contents) {
    Text name = {0};
    scaffold_file_name(title, 1, &name);
    ExitStatus status = create(request->folder, name.bytes, contents);
    text_destroy(&name);
    return status;
}

static ExitStatus report_missing(const char *noun, const char *typed, const char *nearest,
                                 const char *otherwise) {
    Text error = {0};
    text_format(&error, "there is no %s ", noun);
    title_quote(typed, &error);
    text_add(&error, nearest ? "; did you mean " : otherwise);
    if (nearest) {
        title_quote(nearest, &error);
        text_add(&error, "?");
    }
    return input_error(&error);
}

// ---- Cards

static ExitStatus start_from_template(const Request *request) {
    Text text = {0};
    const CardTree *other = scaffold_find_card(request->program, request->title);
    if (other && !other->span.source->built_in) {
        text_format(&text, "%s is at %s:%u already", other->title, other->span.source->name,
                    other->span.line);
        return input_error(&text);
    }
    if (other)
        fprintf(stderr, "note: this will replace the built-in %s\n", other->title);
    scaffold_from_template(request->kind, request->title, &text);
    return create_card(request, request->title, &text);
}

static ExitStatus start_from_built_in(const Request *request) {
    const CardTree *card = scaffold_find_card(request->program, request->title);
    Suggestion suggestion = {.typed = request->title};
    for (int i = 0; !card && i < request->program->card_count; i++)
        suggestion_consider(&suggestion, request->program->cards[i]->title);
    if (!card)
        return report_missing("built-in card", request->title, suggestion.nearest,
                              ". For a card of your own, give its type in place of `card`; for a "
                              "printed one, add --from DATA");
    Text text = {0};
    text_add(&text, card->span.source->text);
    ExitStatus status = create_card(request, card->title, &text);
    if (status == FINE)
        fprintf(stderr,
                "note: this replaces the built-in %s until you change its title and its code\n",
                card->title);
    return status;
}

static ExitStatus start_from_printed(const Request *request) {
    const PrintedCards *printed = request->printed;
    const PrintedCard *card = printed_card_for(printed, request->title, request->title);
    Suggestion suggestion = {.typed = request->title};
    for (int i = 0; !card && i < printed->card_count; i++)
        suggestion_consider(&suggestion, printed->cards[i].title);
    if (!card)
        return report_missing("card", request->title, suggestion.nearest, " in the data");
    Text text = {0};
    scaffold_declarations(card, request->program, &text);
    text_add(&text, text.length ? "\n" : "");
    scaffold_from_printed(card, &text);
    return create_card(request, card->title, &text);
}

// ---- Sets

// Cards that are built in, or in the folder already, are left out.
static ExitStatus start_printed_set(const Request *request) {
    const PrintedCards *printed = request->printed;
    const PrintedSet *set = printed_set_by_name(printed, request->title);
    Suggestion suggestion = {.typed = request->title};
    for (int i = 0; !set && i < printed->set_count; i++)
        suggestion_consider(&suggestion, printed->sets[i].name);
    if (!set)
        return report_missing("set", request->title, suggestion.nearest, " in the data");
    Text text = {0};
    scaffold_from_template("set", set->name, &text);
    for (int i = 0; i < set->card_count; i++)
        scaffold_declarations(&printed->cards[set->cards[i]], request->program, &text);
    ExitStatus status = create(request->folder, MANIFEST_NAME, &text);
    for (int i = 0; i < set->card_count && status == FINE; i++) {
        const PrintedCard *card = &printed->cards[set->cards[i]];
        if (scaffold_find_card(request->program, card->title)) {
            fprintf(stderr, "note: there is a card for %s already\n", card->title);
            continue;
        }
        scaffold_from_printed(card, &text);
        status = create_card(request, card->title, &text);
    }
    return status;
}

static ExitStatus start_set(const Request *request) {
    Text text = {0};
    scaffold_from_template("set", request->title, &text);
    ExitStatus status = create(request->folder, MANIFEST_NAME, &text);
    if (status == FINE)
        fprintf(stderr, "next: icewright new asset \"My Card\" -o %s\n", request->folder);
    return status;
}

// ---- Spreadsheets

// A workbook counts too, to be told how to save it.
static bool is_sheet(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && list_has_word(".csv .tsv .txt .xlsx .xls .ods .numbers", dot, strlen(dot),
                                compare_ignoring_case);
}

static bool has_file(const void *folder, const char *name) {
    Text path = {0};
    path_join(folder, name, &path);
    bool there = access(path.bytes, F_OK) == 0;
    text_destroy(&path);
    return there;
}

static bool read_sheet(const char *path, Import *import, Text *error) {
    Text text = {0};
    bool read = read_file(path, MAX_SHEET_BYTES, &text, error);
    if (read) {
        text_format(error, "%s: ", path);
        read = import_sheet(import, &text, error);
    }
    text_destroy(&text);
    return read;
}

static ExitStatus write_import(const Request *request, const Import *import) {
    Text text = {0};
    ExitStatus status = FINE;
    if (!has_file(request->folder, MANIFEST_NAME)) {
        scaffold_from_template("set", request->title, &text);
        status = create(request->folder, MANIFEST_NAME, &text);
    }
    for (int i = 0; i < import->file_count && status == FINE; i++) {
        text_add(&text, import->files[i].text);
        status = create(request->folder, import->files[i].name, &text);
    }
    print_lines(stderr, "note: ", &import->notes);
    print_lines(stderr, "error: ", &import->problems);
    if (status == FINE) {
        import_describe(import, &text);
        fprintf(stderr, "%s\nnext: icewright serve --cards %s\n", text.bytes, request->folder);
    }
    text_destroy(&text);
    return import->problems.length ? BAD_INPUT : status;
}

static ExitStatus start_from_sheet(const Request *request) {
    Import import = {request->program, has_file, request->folder};
    Text error = {0};
    ExitStatus status = read_sheet(request->sheet, &import, &error) ? write_import(request, &import)
                                                                    : input_error(&error);
    text_destroy(&error);
    import_destroy(&import);
    return status;
}

// ---- The command

static bool is_card_type(const char *word) {
    for (CardType type = 0; type < CARD_TYPE_COUNT; type++)
        if (same_text(CARD_TYPE_WORDS[type], word))
            return true;
    return false;
}

static ExitStatus check_usage(const Arguments *arguments, const Request *request,
                              const Text *name) {
    bool typed = is_card_type(request->kind);
    if (same_text(request->kind, "icebreaker"))
        return usage_error(arguments->command,
                           "an icebreaker is a `program`, and that starts as one");
    if (!typed && !same_text(request->kind, "set") && !same_text(request->kind, "card"))
        return usage_error(arguments->command,
                           "KIND is `set`, a card type such as `asset` or `program`, or `card` to "
                           "start from one that exists; not `%s`",
                           request->kind);
    if (!name->length || strlen(request->title) > MAX_TITLE)
        return usage_error(arguments->command,
                           "a title needs a letter or a digit, and can have up to %d bytes",
                           MAX_TITLE);
    if (typed && arguments->values[OPTION_FROM])
        return usage_error(arguments->command, "with --from, KIND is `card` or `set`");
    if (request->sheet && !same_text(request->kind, "set"))
        return usage_error(arguments->command, "a spreadsheet makes a whole `set`");
    return FINE;
}

// Only a set's folder is read: any other may be a home folder, with all that is under it.
static ExitStatus start(Request *request) {
    Text manifest = {0};
    text_format(&manifest, "%s/" MANIFEST_NAME, request->folder);
    Cards cards;
    cards_load(&cards, &request->folder, access(manifest.bytes, F_OK) == 0, FOR_NAMES);
    ExitStatus status;
    request->program = cards.compilation ? &cards.compilation->program : NULL;
    if (!request->program)
        status = input_error(&cards.problem);
    else if (request->sheet)
        status = start_from_sheet(request);
    else if (same_text(request->kind, "set"))
        status = request->printed ? start_printed_set(request) : start_set(request);
    else if (same_text(request->kind, "card"))
        status = request->printed ? start_from_printed(request) : start_from_built_in(request);
    else
        status = start_from_template(request);
    cards_destroy(&cards);
    text_destroy(&manifest);
    return status;
}

static ExitStatus new_command(const Arguments *arguments) {
    Request request = {arguments->operands[0], arguments->operands[1],
                       arguments->values[OPTION_OUTPUT]};
    const char *data = arguments->values[OPTION_FROM];
    Text name = {0};
    Text error = {0};
    if (data && is_sheet(data)) {
        request.sheet = data;
        data = NULL;
    }
    text_add(&name, title_as_name(request.title, strlen(request.title)).letters);
    if (!request.folder)
        request.folder = same_text(request.kind, "set") ? text_string(&name) : ".";
    ExitStatus status = check_usage(arguments, &request, &name);
    PrintedCards *printed = status == FINE && data ? printed_cards_load(data, &error) : NULL;
    request.printed = printed;
    if (status == FINE)
        status = data && !printed ? input_error(&error) : start(&request);
    printed_cards_destroy(printed);
    text_destroy(&name);
    return status;
}

const Command NEW_COMMAND = {
    "new",
    "KIND TITLE",
    "Start a set or a card. KIND is `set`, a card type, or `card` to copy one.",
    "icewright new asset \"Noodle Stand\" -o night_market",
    WITH(OUTPUT) | WITH(FROM),
    0,
    new_command};
