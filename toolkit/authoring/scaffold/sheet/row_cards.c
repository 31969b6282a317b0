// A row's cells as a card. What a card cannot do without is guessed, and a remark says so.
#include "grammar/card_stats.h"
#include "interp/support/memory.h"
#include "toolkit/authoring/printed/record.h"
#include "toolkit/authoring/scaffold/sheet/sheet.h"

#include <ctype.h>
#include <stdlib.h>

enum { USUAL_DECK_SIZE = 45, USUAL_INFLUENCE_LIMIT = 15, MAX_STAT_DIGITS = 3 };

static const char *const DIAMONDS[] = {"◆", "♦", "◊", "⬥", "⬩"};

typedef struct {
    Import *import;
    const Row *row;
    RowCard *card;
} RowReader;

static bool has_word(const char *cell, const char *word) {
    return list_has_word(words_of(cell).letters, word, strlen(word), strncmp);
}

static bool is_one_of(const char *cell, const char *words) {
    TitleKey name = title_as_name(cell, strlen(cell));
    return *name.letters && list_has_word(words, name.letters, strlen(name.letters), strncmp);
}

PRINTF_LIKE(2, 3) static void remark(const RowReader *reader, const char *format, ...) {
    Text words = {0};
    va_list values;
    va_start(values, format);
    text_format_list(&words, format, values);
    va_end(values);
    text_format(&reader->card->remarks, "In the sheet, %s.\n", words.bytes);
    text_format(&reader->import->notes, "row %d, %s: ", reader->row->number,
                reader->card->printed.title);
    text_add_printable(&reader->import->notes, words.bytes, MAX_TITLE);
    text_add(&reader->import->notes, "\n");
    text_destroy(&words);
}

static PrintedName name_of(Arena *arena, const char *english) {
    TitleKey word = title_as_name(english, strlen(english));
    return (PrintedName){record_keep(arena, word.letters), record_keep(arena, english)};
}

// ---- Title, type and subtypes

static void read_title(const RowReader *reader) {
    PrintedCard *card = &reader->card->printed;
    const char *title = tidy_text(reader->row->cells[COLUMN_TITLE], &reader->import->arena);
    const char *unique = reader->row->cells[COLUMN_UNIQUE];
    card->unique = is_one_of(unique, "yes y true 1 x unique") || same_text(unique, "✓");
    for (int i = 0; i < COUNT_OF(DIAMONDS); i++) {
        card->unique |= starts_with(title, DIAMONDS[i]) || starts_with(unique, DIAMONDS[i]);
        title += starts_with(title, DIAMONDS[i]) ? strlen(DIAMONDS[i]) : 0;
    }
    Text line = {0};
    for (const char *at = title + strspn(title, " "); *at && at[1]; at++) // To its last line end.
        text_add_char(&line, strchr("\n\t", *at) ? ' ' : *at);
    card->title = record_keep(&reader->import->arena, text_string(&line));
    card->key = title_key(card->title, strlen(card->title));
    text_destroy(&line);
}

// A hyphen with no space beside it is part of a name, as in G-mod.
static size_t name_length(const char *list) {
    size_t length = 0;
    while (list[length] && !strchr(",;:/\n", list[length]) && !starts_with(list + length, " -") &&
           !starts_with(list + length, "- ") && !starts_with(list + length, "–") &&
           !starts_with(list + length, "—"))
        length++;
    return length;
}

static const char *next_name(const char *list) {
    list += name_length(list);
    while (*list && (strchr(",;:/\n -", *list) || !name_length(list)))
        list += strchr(",;:/\n -", *list) ? 1 : strlen("–");
    return list;
}

static bool has_subtype(const PrintedCard *card, const char *word) {
    for (int i = 0; i < card->subtype_count; i++)
        if (same_text(card->subtypes[i].word, word))
            return true;
    return false;
}

static void add_subtypes(const RowReader *reader, const char *list) {
    Arena *arena = &reader->import->arena;
    PrintedCard *card = &reader->card->printed;
    for (; *list; list = next_name(list)) {
        size_t length = name_length(list);
        while (length && list[length - 1] == ' ')
            length--;
        PrintedName name = name_of(arena, arena_string(arena, list, length));
        if (*name.word && !has_subtype(card, name.word))
            ARENA_APPEND(arena, card->subtypes, card->subtype_count, name);
    }
}

// The cell may go on to subtypes, as in "Ice: Barrier". Gives CARD_TYPE_COUNT for what is no type.
static CardType type_in(const char *cell) {
    TitleKey words = title_words(cell, name_length(cell));
    CardType type = 0;
    while (type < CARD_TYPE_COUNT && !has_word(words.letters, CARD_TYPE_WORDS[type]))
        type++;
    return has_word(words.letters, "id")           ? IDENTITY
           : has_word(words.letters, "icebreaker") ? PROGRAM
                                                   : type;
}

static void read_subtypes(const RowReader *reader) {
    const char *type = reader->row->cells[COLUMN_TYPE];
    const char *listed = reader->row->cells[COLUMN_SUBTYPES];
    static const char *const BREAKERS[] = {"icebreaker", "fracter", "decoder", "killer"};
    for (int i = 0; reader->card->printed.type == PROGRAM && i < COUNT_OF(BREAKERS); i++)
        if (has_word(type, BREAKERS[i]) || has_word(listed, BREAKERS[i]))
            add_subtypes(reader, "Icebreaker");
    add_subtypes(reader, next_name(type));
    add_subtypes(reader, listed);
}

// ---- Faction and side

static bool is_neutral(const char *cell) {
    return !*words_of(cell).letters || has_word(cell, "neutral") || is_one_of(cell, "none n_a");
}

// By its word, its name or the first word of that.
static const Declared *find_faction(const Program *program, const char *cell) {
    TitleKey name = title_as_name(cell, strlen(cell));
    const char *word = same_text(name.letters, "hb") ? "haas" : name.letters;
    for (const Declared *faction = program->factions.items;
         faction < END_OF(program->factions.items, program->factions.count); faction++) {
        bool built_in = faction->span.source->built_in;
        if (same_text(faction->word, word) ||
            same_text(words_of(faction->english).letters, words_of(cell).letters) ||
            (built_in && starts_with(faction->word, word) && faction->word[strlen(word)] == '_'))
            return faction;
    }
    return NULL;
}

// One that the row does not tell goes by the other cards of its faction, or by whether it has link.
static Side side_of_identity(const Row *row, Rows rows, const Declared *faction) {
    const char *told[] = {row->cells[COLUMN_SIDE], row->cells[COLUMN_TYPE],
                          row->cells[COLUMN_FACTION]};
    for (int i = 0; !faction && i < COUNT_OF(told); i++)
        if (has_word(told[i], "runner") || has_word(told[i], "corp"))
            return has_word(told[i], "corp") ? CORP : RUNNER;
    for (const Row *other = rows.items; !faction && other < END_OF(rows.items, rows.count);
         other++) {
        CardType type = type_in(other->cells[COLUMN_TYPE]);
        if (type != IDENTITY && type != CARD_TYPE_COUNT &&
            !is_neutral(row->cells[COLUMN_FACTION]) &&
            same_but_for_case(other->cells[COLUMN_FACTION], row->cells[COLUMN_FACTION]))
            return side_of_type(type);
    }
    return faction ? faction->side : isdigit((unsigned char)*row->cells[STAT_LINK]) ? RUNNER : CORP;
}

static void read_faction(const RowReader *reader, Rows rows) {
    PrintedCard *card = &reader->card->printed;
    const char *cell = reader->row->cells[COLUMN_FACTION];
    const Declared *known = is_neutral(cell) ? NULL : find_faction(reader->import->program, cell);
    card->side = card->type == IDENTITY ? side_of_identity(reader->row, rows, known)
                                        : side_of_type(card->type);
    if (known)
        card->faction = (PrintedName){known->word, known->english};
    else if (is_neutral(cell))
        card->faction = (PrintedName){card->side == CORP ? "neutral_corp" : "neutral_runner", ""};
    else
        card->faction = name_of(&reader->import->arena, cell);
}

// ---- Stats

static int count_pips(const char *cell) {
    int pips = 0;
    for (; *cell; cell++)
        pips += starts_with(cell, "●") || starts_with(cell, "•") || *cell == '*';
    return pips;
}

static bool is_blank(const char *cell) {
    return !count_pips(cell) && !strchr(cell, '?') &&
           (!*words_of(cell).letters || is_one_of(cell, "n_a na none"));
}

// A number can have its unit after it, or the .0 that a spreadsheet adds.
static int16_t stat_in(const char *cell) {
    size_t digits = strspn(cell, "0123456789");
    const char *rest = cell + digits;
    if (!digits)
        return (int16_t)(is_one_of(cell, "x") ? STAT_X
                         : count_pips(cell)   ? count_pips(cell)
                                              : NO_STAT);
    bool whole = !*rest || same_text(rest, "¢") || is_one_of(rest, "0 00 c credit credits mu");
    return (int16_t)(whole && digits <= MAX_STAT_DIGITS ? strtol(cell, NULL, 10) : NO_STAT);
}

// Sheets often keep one column for what takes the same corner on different types of card.
static Stat column_for(const Row *row, CardType type, Stat stat) {
    if (!is_blank(row->cells[stat]))
        return stat;
    return type == AGENDA && stat == STAT_ADVANCEMENT         ? STAT_COST
           : type == IDENTITY && stat == STAT_INFLUENCE_LIMIT ? STAT_INFLUENCE
                                                              : stat;
}

static CardStats stats_for(const PrintedCard *card) {
    CardStats stats = stats_of(card->type);
    if (card->type == PROGRAM)
        stats.optional &= ~(unsigned)BIT(STAT_STRENGTH);
    if (card->type == PROGRAM && has_subtype(card, "icebreaker"))
        stats.required |= BIT(STAT_STRENGTH);
    if (card->type == IDENTITY)
        stats.required |= BIT(STAT_INFLUENCE_LIMIT);
    if (card->side == CORP)
        stats.optional &= ~(unsigned)BIT(STAT_LINK);
    return stats;
}

static int16_t stand_in_for(Stat stat) {
    return stat == STAT_DECK_SIZE         ? USUAL_DECK_SIZE
           : stat == STAT_INFLUENCE_LIMIT ? USUAL_INFLUENCE_LIMIT
                                          : 0;
}

static void read_stat(const RowReader *reader, Stat stat, const char *cell, bool required) {
    int16_t *value = &reader->card->printed.stats[stat];
    *value = stat_in(cell);
    if (*value == STAT_X && stat != STAT_COST && stat != STAT_STRENGTH && stat != STAT_ADVANCEMENT)
        *value = NO_STAT;
    bool unlimited =
        stat == STAT_INFLUENCE_LIMIT && (same_text(cell, "∞") || is_one_of(cell, "none unlimited"));
    if (*value != NO_STAT || unlimited || (!required && is_blank(cell)))
        return;
    if (!required) {
        remark(reader, "`%s` is “%s”, which is left out", STAT_WORDS[stat], cell);
        return;
    }
    *value = stand_in_for(stat);
    reader->card->stand_ins |= (unsigned)BIT(stat);
    remark(reader, "`%s` is %s%s%s, so %d stands in for it", STAT_WORDS[stat],
           is_blank(cell) ? "" : "“", is_blank(cell) ? "missing" : cell, is_blank(cell) ? "" : "”",
           *value);
}

static void read_stats(const RowReader *reader) {
    PrintedCard *card = &reader->card->printed;
    const char *const *cells = reader->row->cells;
    CardStats stats = stats_for(card);
    unsigned used = 0;
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        Stat column = column_for(reader->row, card->type, stat);
        card->stats[stat] = NO_STAT;
        if (!((stats.required | stats.optional) & BIT(stat)))
            continue;
        used |= BIT(column);
        read_stat(reader, stat, cells[column], stats.required & BIT(stat));
    }
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (!(used & BIT(stat)) && !is_blank(cells[stat]) && stat_in(cells[stat]) != 0 &&
            stat != STAT_LIMIT)
            remark(reader, "`%s` is “%s”, which this card cannot have", STAT_WORDS[stat],
                   cells[stat]);
    if (stats.optional & BIT(STAT_INFLUENCE) && card->stats[STAT_INFLUENCE] == NO_STAT &&
        is_neutral(cells[COLUMN_FACTION]))
        card->stats[STAT_INFLUENCE] = 0; // With none, no deck could have it.
}

// ---- The card

static bool refuse_row(Import *import, const Row *row, const char *problem, const char *cell) {
    text_format(&import->problems, "row %d: %s", row->number, problem);
    if (*cell)
        title_quote(cell, &import->problems);
    text_add(&import->problems, "\n");
    return false;
}

// A card with a made-up stat would be left as it is once the heading was mended, so none is made.
static bool lacks_column(const RowReader *reader, Rows rows) {
    const Row *row = reader->row;
    unsigned required = stats_for(&reader->card->printed).required;
    for (Stat stat = 0; row->stray && stat < STAT_COUNT; stat++) {
        if (!(required & BIT(stat)) ||
            rows.has_column[column_for(row, reader->card->printed.type, stat)] ||
            rows.has_column[stat])
            continue;
        text_format(
            &reader->import->problems,
            "row %d: no column is called `%s`; rename one so, or add it empty. This heading "
            "is not known: ",
            row->number, STAT_WORDS[stat]);
        title_quote(row->stray, &reader->import->problems);
        text_add(&reader->import->problems, "\n");
        return true;
    }
    return false;
}

static void read_code(const RowReader *reader) {
    enum { DIGITS = 5 };
    PrintedCard *card = &reader->card->printed;
    const char *cell = reader->row->cells[COLUMN_CODE];
    if (strlen(cell) == DIGITS && strspn(cell, "0123456789") == DIGITS)
        ARENA_APPEND(&reader->import->arena, card->codes, card->code_count, cell);
    else if (*cell)
        remark(reader, "`code` is “%s”, which is left out, as a code has five digits", cell);
}

bool card_of_row(Import *import, Rows rows, const Row *row, RowCard *card) {
    RowReader reader = {import, row, card};
    const char *type = row->cells[COLUMN_TYPE];
    *card = (RowCard){.printed.type = type_in(type)};
    read_title(&reader);
    if (!*words_of(card->printed.title).letters)
        return refuse_row(import, row, "it has no title", "");
    if (strlen(row->cells[COLUMN_TITLE]) > MAX_TITLE)
        return refuse_row(import, row, "its title is too long: ", card->printed.title);
    if (card->printed.type == CARD_TYPE_COUNT)
        return refuse_row(import, row, *type ? "no card has the type " : "there is no type for ",
                          *type ? type : card->printed.title);
    read_subtypes(&reader);
    read_faction(&reader, rows);
    if (lacks_column(&reader, rows))
        return false;
    read_stats(&reader);
    read_code(&reader);
    card->printed.plain = tidy_text(row->cells[COLUMN_TEXT], &import->arena);
    return true;
}
