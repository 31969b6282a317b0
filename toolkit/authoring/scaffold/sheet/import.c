#include "grammar/format/format.h"
#include "toolkit/authoring/scaffold/sheet/sheet.h"
#include "toolkit/files/files.h"

static bool is_new_file(const Import *import, const char *name) {
    for (int i = 0; i < import->file_count; i++)
        if (same_text(import->files[i].name, name))
            return true;
    return false;
}

// It is laid out as `fmt` would, and numbered if its name is taken. Destroys the text.
static void add_file(Import *import, const char *title, Text *text) {
    Text name = {0};
    Text formatted = {0};
    Diagnostics ignored = {0};
    for (int copy = 1; copy == 1 || is_new_file(import, name.bytes) ||
                       import->has_file(import->context, name.bytes);
         copy++) {
        text_truncate(&name, 0);
        scaffold_file_name(title, copy, &name);
    }
    const Text *kept =
        format_source(&(Source){name.bytes, text->bytes, text->length}, &formatted, &ignored)
            ? &formatted
            : text;
    ARENA_APPEND(&import->arena, import->files, import->file_count,
                 (NewFile){arena_string(&import->arena, name.bytes, name.length),
                           arena_string(&import->arena, kept->bytes, kept->length)});
    diagnostics_destroy(&ignored);
    text_destroy(&formatted);
    text_destroy(&name);
    text_destroy(text);
}

// ---- A card's file

static void add_comments(const char *lines, Text *out) {
    Text line = {0};
    while (take_line(&lines, &line)) {
        text_add(out, line.length ? "// " : "");
        text_add_printable(out, text_string(&line), SIZE_MAX);
        text_add(out, line.length ? "\n" : "");
    }
    text_destroy(&line);
}

// Several lines make a list.
static void add_field(const char *name, const char *lines, Text *out) {
    if (!*lines)
        return;
    bool several = strchr(lines, '\n');
    text_format(out, "  %s: %s", name, several ? "[" : "");
    for (size_t length; (length = strcspn(lines, "\n"));
         lines += length + strspn(lines + length, "\n")) {
        scaffold_quoted(lines, length, out);
        text_add(out, lines[length] ? ", " : "");
    }
    text_add(out, several ? "]\n" : "\n");
}

// The column of art may hold a brief for the artist, or a link, and not a file.
static bool names_image(const char *cell) {
    const char *dot = strrchr(cell, '.');
    return dot && !strpbrk(cell, ":\n") &&
           list_has_word(".png .jpg .jpeg .gif .webp", dot, strlen(dot), compare_ignoring_case);
}

static void write_card(Import *import, const Row *row, RowCard *card, Text *out) {
    const char *art = row->cells[COLUMN_ART];
    if (*art && !names_image(art))
        text_format(&card->remarks, "Art: %s\n", art);
    add_comments(row->others, out);
    add_comments(text_string(&card->remarks), out);
    scaffold_heading(&card->printed, out);
    add_field("art", names_image(art) ? art : "", out);
    add_field("artist", row->cells[COLUMN_ARTIST], out);
    add_field("flavour", without_markup(row->cells[COLUMN_FLAVOUR], &import->arena), out);
    add_clauses(import, &card->printed, out);
    for (Stat stat = 0; stat < STAT_COUNT; stat++) // So that none is simulated or printed unawares.
        if (card->stand_ins & BIT(stat))
            text_format(out, "  draft(\"Its %s is only a stand-in.\")\n", STAT_WORDS[stat]);
    text_add(out, "}\n");
}

// ---- The rows

static bool is_of_the_set(const CardTree *card) {
    return card && !card->span.source->built_in && source_is_asked_about(card->span.source);
}

static void add_stat(int value, Text *out) {
    if (value == STAT_X || value == NO_STAT)
        text_add(out, value == STAT_X ? "X" : "none");
    else
        text_format(out, "%d", value);
}

static void note_differences(Import *import, const Row *row, const RowCard *card) {
    const CardTree *known = scaffold_find_card(import->program, card->printed.title);
    for (Stat stat = 0; is_of_the_set(known) && stat < STAT_COUNT; stat++) {
        int own = known->printed.x_stats & BIT(stat) ? STAT_X : known->printed.stats[stat];
        int wanted = card->printed.stats[stat];
        if (wanted == own || wanted == NO_STAT || card->stand_ins & BIT(stat))
            continue;
        text_format(&import->notes, "row %d, %s: its `%s` is ", row->number, card->printed.title,
                    STAT_WORDS[stat]);
        add_stat(wanted, &import->notes);
        text_add(&import->notes, " in the sheet, and stays ");
        add_stat(own, &import->notes);
        text_format(&import->notes, " in %s\n", path_last_part(known->span.source->name));
    }
}

static void note_cards_left_over(Import *import, const NameTable *seen) {
    for (int i = 0; i < import->program->card_count; i++) {
        const CardTree *card = import->program->cards[i];
        if (is_of_the_set(card) && name_table_find(seen, card->key.letters) == UNSPECIFIED)
            text_format(&import->notes, "%s is in the set, and not in the sheet\n", card->title);
    }
}

// A server's fan sets lie beside its workbench's drafts.
static bool is_in_other_set(const Import *import, const PrintedCard *card) {
    const CardTree *known = scaffold_find_card(import->program, card->title);
    return known && !known->span.source->built_in && !is_of_the_set(known);
}

// A file of its name is taken for it, as its title may have changed or its source be broken.
static bool is_in_set(const Import *import, const PrintedCard *card) {
    const CardTree *known = scaffold_find_card(import->program, card->title);
    Text name = {0};
    scaffold_file_name(card->title, 1, &name);
    bool there = is_of_the_set(known) || import->has_file(import->context, name.bytes);
    text_destroy(&name);
    return there;
}

static void add_card(Import *import, const Row *row, RowCard *card, Text *declarations) {
    Text text = {0};
    if (scaffold_find_card(import->program, card->printed.title))
        text_format(&import->notes, "row %d, %s: it replaces the built-in card of that title\n",
                    row->number, card->printed.title);
    scaffold_declarations(&card->printed, import->program, declarations);
    write_card(import, row, card, &text);
    add_file(import, card->printed.title, &text);
    import->cards++;
}

static void import_row(Import *import, Rows rows, const Row *row, NameTable *seen,
                       Text *declarations) {
    RowCard card;
    size_t notes = import->notes.length;
    if (!card_of_row(import, rows, row, &card))
        return;
    const char *key =
        arena_string(&import->arena, card.printed.key.letters, strlen(card.printed.key.letters));
    int earlier = name_table_find(seen, key);
    if (earlier == UNSPECIFIED)
        name_table_put(seen, &import->arena, key, row->number);
    if (earlier != UNSPECIFIED) {
        text_format(&import->problems, "row %d: %s is in row %d too, and only that one is read\n",
                    row->number, card.printed.title, earlier);
    } else if (is_in_set(import, &card.printed)) {
        text_truncate(&import->notes, notes);
        note_differences(import, row, &card);
        import->kept++;
    } else if (is_in_other_set(import, &card.printed)) {
        text_truncate(&import->notes, notes);
        text_format(&import->problems,
                    "row %d: %s is in a set that was given with --cards; start without that set to "
                    "work on the card here\n",
                    row->number, card.printed.title);
    } else {
        add_card(import, row, &card, declarations);
    }
    text_destroy(&card.remarks);
}

static bool is_heading(const Row *row) {
    bool total = starts_with(words_of(row->cells[COLUMN_TITLE]).letters, "total");
    return row->filled == 1 || (total && !*row->cells[COLUMN_TYPE]);
}

bool import_sheet(Import *import, const Text *text, Text *error) {
    Rows rows = {0};
    NameTable seen = {0};
    Text declarations = {0};
    if (strlen(text_string(text)) != text->length) {
        text_add(error, "it is not text; in your spreadsheet program, save or download it as CSV");
        return false;
    }
    if (!read_rows(text_string(text), &import->arena, &rows, error))
        return false;
    for (const Row *row = rows.items; row < END_OF(rows.items, rows.count); row++)
        if (!is_heading(row))
            import_row(import, rows, row, &seen, &declarations);
        else
            text_format(&import->notes, "row %d is taken for a heading or a total\n", row->number);
    note_cards_left_over(import, &seen);
    if (declarations.length)
        add_file(import, "words", &declarations);
    return true;
}

void import_describe(const Import *import, Text *out) {
    text_format(out, "%d new card%s", import->cards, import->cards == 1 ? "" : "s");
    if (import->clauses)
        text_format(out, ". Lines of text that became rules: %d; that are still drafts: %d",
                    import->clauses - import->drafts, import->drafts);
    if (import->kept)
        text_format(out, ". Cards that the set has already, which are left as they are: %d",
                    import->kept);
    text_add(out, ".");
}

void import_destroy(Import *import) {
    text_destroy(&import->notes);
    text_destroy(&import->problems);
    arena_destroy(&import->arena);
}
