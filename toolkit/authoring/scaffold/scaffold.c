#include "toolkit/authoring/scaffold/scaffold.h"

#include "interp/support/memory.h"
#include "toolkit/built_in/built_in.h"
#include "toolkit/files/files.h"

static const char PLACEHOLDER[] = "\"TITLE\"";

void scaffold_quoted(const char *text, size_t length, Text *out) {
    text_add(out, "\"");
    for (const char *at = text; at < text + length; at++) {
        if (*at == '"' || *at == '\\')
            text_add(out, "\\");
        text_add_bytes(out, (unsigned char)*at < ' ' || *at == '\x7F' ? " " : at, 1);
    }
    text_add(out, "\"");
}

void scaffold_file_name(const char *title, int copy, Text *out) {
    TitleKey name = title_as_name(title, strlen(title));
    text_format(out, "%s%s", name.letters, same_text(name.letters, "set") ? "_card" : "");
    text_format(out, copy > 1 ? "_%d.card" : ".card", copy);
}

const CardTree *scaffold_find_card(const Program *program, const char *title) {
    TitleKey key = title_key(title, strlen(title));
    for (int i = 0; i < program->card_count; i++)
        if (same_text(program->cards[i]->key.letters, key.letters))
            return program->cards[i];
    return NULL;
}

static const char *find_template(const char *kind) {
    for (int i = 0; i < BUILT_IN_TEMPLATES_COUNT; i++)
        if (starts_with(path_last_part(BUILT_IN_TEMPLATES[i].name), kind))
            return BUILT_IN_TEMPLATES[i].text;
    return "";
}

void scaffold_from_template(const char *kind, const char *title, Text *out) {
    const char *at = find_template(kind);
    for (const char *hole; (hole = strstr(at, PLACEHOLDER)); at = hole + strlen(PLACEHOLDER)) {
        text_add_bytes(out, at, (size_t)(hole - at));
        scaffold_quoted(title, strlen(title), out);
    }
    text_add(out, at);
}

// ---- From a printed card

static void add_names(const PrintedCard *card, Text *out) {
    text_add(out, "  ");
    for (int i = 0; i < card->code_count; i++)
        text_format(out, "%s%s",
                    i                      ? ", "
                    : card->code_count > 1 ? "code: ["
                                           : "code: ",
                    card->codes[i]);
    if (card->code_count)
        text_add(out, card->code_count > 1 ? "], " : ", ");
    text_format(out, "faction: %s", card->faction.word);
    if (card->stats[STAT_INFLUENCE] != NO_STAT)
        text_format(out, ", influence: %d", card->stats[STAT_INFLUENCE]);
    for (int i = 0; i < card->subtype_count; i++)
        text_format(out, "%s%s", i ? ", " : ", subtypes: [", card->subtypes[i].word);
    text_add(out, card->subtype_count ? "]\n" : "\n");
}

static bool needs_saying(const PrintedCard *card, Stat stat) {
    if (stat == STAT_LIMIT && (card->type == IDENTITY || card->stats[stat] == USUAL_LIMIT))
        return false;
    return stat != STAT_INFLUENCE && card->stats[stat] != NO_STAT;
}

// Only the cost of an event or an operation can be `x`. Any other X is a rule to be written.
static void add_stats(const PrintedCard *card, Text *out) {
    Text line = {0};
    Text notes = {0};
    if (card->type == IDENTITY && card->stats[STAT_INFLUENCE_LIMIT] == NO_STAT)
        text_add(&line, "  influence_limit: none");
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        if (!needs_saying(card, stat))
            continue;
        text_format(&line, "%s%s: ", line.length ? ", " : "  ", STAT_WORDS[stat]);
        if (card->stats[stat] != STAT_X) {
            text_format(&line, "%d", card->stats[stat]);
        } else if (stat == STAT_COST || stat == STAT_STRENGTH || stat == STAT_ADVANCEMENT) {
            text_add(&line, "x");
        } else {
            text_add(&line, "0");
            text_format(&notes, "  // Its %s is printed as X.\n", STAT_WORDS[stat]);
        }
    }
    text_format(out, "%s\n%s", text_string(&line), text_string(&notes));
    text_destroy(&line);
    text_destroy(&notes);
}

void scaffold_heading(const PrintedCard *card, Text *out) {
    text_format(out, "%s%s ", card->unique ? "unique " : "", CARD_TYPE_WORDS[card->type]);
    scaffold_quoted(card->title, strlen(card->title), out);
    text_add(out, " {\n");
    add_names(card, out);
    add_stats(card, out);
}

void scaffold_from_printed(const PrintedCard *card, Text *out) {
    scaffold_heading(card, out);
    for (const char *line = card->plain; *line; line += *line == '\n') {
        size_t length = strcspn(line, "\n");
        if (length) {
            text_add(out, line == card->plain ? "\n  draft(" : "  draft(");
            scaffold_quoted(line, length, out);
            text_add(out, ")\n");
        }
        line += length;
    }
    text_add(out, "}\n");
}

// `side` is NULL but for a faction.
static void declare(const char *what, PrintedName name, const char *side, Text *out) {
    Text start = {0};
    text_format(&start, "%s %s ", what, name.word);
    if (!strstr(text_string(out), start.bytes)) {
        text_add(out, start.bytes);
        scaffold_quoted(name.english, strlen(name.english), out);
        text_format(out, "%s%s\n", side ? " " : "", side ? side : "");
    }
    text_destroy(&start);
}

// The last source is one of the set's own, if it has any yet.
static bool is_declared(const Scopes *scopes, NameClass class, const char *word) {
    return scopes_find(scopes, &scopes->sources[scopes->source_count - 1], class, word);
}

void scaffold_declarations(const PrintedCard *card, const Program *program, Text *out) {
    if (*card->faction.word && !is_declared(&program->scopes, NAME_FACTION, card->faction.word))
        declare("faction", card->faction, SIDE_WORDS[card->side], out);
    for (int i = 0; i < card->subtype_count; i++)
        if (!is_declared(&program->scopes, NAME_SUBTYPE, card->subtypes[i].word))
            declare("subtype", card->subtypes[i], NULL, out);
}
