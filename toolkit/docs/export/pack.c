// In the shape of NetrunnerDB's data: packs.json, and a file of cards for each set in pack/.
#include "interp/support/checksum.h"
#include "toolkit/authoring/printed/record.h"
#include "toolkit/docs/card/rules_text.h"
#include "toolkit/docs/export/studio.h"

#include <ctype.h>

// The data needs a code for each card, and no print has these.
enum { FIRST_SPARE_CODE = 80000, SPARE_CODES = 20000 };

// The data's text is HTML, but for the `&` of R&D.
static void add_escaped(const char *words, int length, Text *out) {
    for (const char *at = words; at < words + length; at++) {
        bool entity = *at == '&' && (at[1] == '#' || isalpha((unsigned char)at[1])) &&
                      (at[1] != 'D' || isalpha((unsigned char)at[2]));
        if (*at == '<' || *at == '>' || entity)
            text_add(out, *at == '<' ? "&lt;" : *at == '>' ? "&gt;" : "&amp;");
        else
            text_add_char(out, *at);
    }
}

static void add_string(cJSON *json, const char *key, const char *words) {
    Text escaped = {0};
    if (!words)
        return;
    add_escaped(words, (int)strlen(words), &escaped);
    cJSON_AddStringToObject(json, key, text_string(&escaped));
    text_destroy(&escaped);
}

// Brackets mark a reminder, as they do in print.
static void add_line(const RulesLine *line, Text *out) {
    bool bold = false;
    text_add(out, line->kind == LINE_REMINDER ? "<em>(" : "");
    for (const Run *run = line->runs; run < END_OF(line->runs, line->count); run++) {
        text_add(out, run->bold == bold ? "" : run->bold ? "<strong>" : "</strong>");
        bold = run->bold;
        add_escaped(run->words, run->symbol ? run->digits : run->length, out);
        for (int i = 0; i < run->copies; i++)
            text_add(out, mark_of(run->symbol));
    }
    text_add(out, bold ? "</strong>" : "");
    text_add(out, line->kind == LINE_REMINDER ? ")</em>\n" : "\n");
}

static void add_text(const Program *program, const CardTree *card, cJSON *json) {
    Text text = {0};
    for (int face = 0; face < card_face_count(card); face++) {
        RulesText rules = {0};
        if (face) {
            english_for_face_name(card, face, &text);
            text_add(&text, ":\n");
        }
        rules_add_face(&rules, program, card, face);
        for (int i = 0; i < rules.count; i++)
            add_line(&rules.lines[i], &text);
        rules_destroy(&rules);
    }
    text_truncate(&text, text.length - (text.length > 0));
    cJSON_AddStringToObject(json, "text", text_string(&text));
    text_destroy(&text);
}

// Null is X, or no limit to an identity's influence.
static void add_stats(const Definition *card, cJSON *json) {
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        bool unlimited =
            stat == STAT_INFLUENCE_LIMIT && card->type == IDENTITY && card->stats[stat] == NO_STAT;
        if (card->x_stats & BIT(stat) || unlimited)
            cJSON_AddNullToObject(json, record_key_of(stat));
        else if (card->stats[stat] != NO_STAT)
            cJSON_AddNumberToObject(json, record_key_of(stat), card->stats[stat]);
    }
    cJSON_AddBoolToObject(json, "uniqueness", card->flags & DEFINITION_UNIQUE);
}

static void add_names(const Program *program, const CardTree *card, cJSON *json) {
    Text words = {0};
    for (const char *at = card->faction->word; *at; at++)
        text_add_char(&words, *at == '_' ? '-' : *at);
    cJSON_AddStringToObject(json, "faction_code", words.bytes);
    cJSON_AddStringToObject(json, "side_code", SIDE_WORDS[card->printed.side]);
    cJSON_AddStringToObject(json, "type_code", CARD_TYPE_WORDS[card->printed.type]);
    text_truncate(&words, 0);
    for (int i = 0; i < card->printed.subtype_count; i++)
        text_format(&words, "%s%s", i ? " - " : "",
                    program->subtypes.items[card->printed.subtypes[i]].english);
    if (words.length)
        cJSON_AddStringToObject(json, "keywords", words.bytes);
    text_destroy(&words);
}

static bool is_taken(const Catalogue *catalogue, const cJSON *written, const char *code) {
    const cJSON *other;
    cJSON_ArrayForEach (other, written)
        if (same_text(json_string(other, "code"), code))
            return true;
    for (int i = 0; i < catalogue->entry_count; i++)
        if (same_text(pool_string(catalogue->pool, catalogue->entries[i].card->code), code))
            return true;
    return false;
}

// It is made from the title, so that adding a card to the set moves no other's.
static void add_spare_code(const Catalogue *catalogue, const cJSON *written, const char *title,
                           Text *code) {
    uint32_t number = checksum_add(CHECKSUM_START, title, strlen(title));
    do {
        text_truncate(code, 0);
        text_format(code, "%u", FIRST_SPARE_CODE + number++ % SPARE_CODES);
    } while (is_taken(catalogue, written, code->bytes));
}

static void add_card(const Catalogue *catalogue, const Entry *entry, cJSON *written) {
    cJSON *json = json_append_object(written);
    const CardTree *card = entry->tree;
    Text code = {0};
    text_add(&code, card->code ? card->code : "");
    if (!code.length)
        add_spare_code(catalogue, written, card->title, &code);
    cJSON_AddStringToObject(json, "code", code.bytes);
    cJSON_AddStringToObject(json, "title", card->title);
    cJSON_AddStringToObject(json, "pack_code", entry->set->slug);
    cJSON_AddNumberToObject(json, "position", (double)(entry - entry->set->entries + 1));
    cJSON_AddNumberToObject(json, "quantity", card->printed.type == IDENTITY ? 1 : USUAL_LIMIT);
    add_names(catalogue->program, card, json);
    add_stats(&card->printed, json);
    add_text(catalogue->program, card, json);
    add_string(json, "flavor", card->presentation.flavour);
    if (card->presentation.artist)
        cJSON_AddStringToObject(json, "illustrator", card->presentation.artist);
    text_destroy(&code);
}

static void add_pack(const Catalogue *catalogue, const CardSet *set, cJSON *pack, Folder *folder) {
    cJSON *cards = cJSON_CreateArray();
    Text path = {0};
    cJSON_AddStringToObject(pack, "code", set->slug);
    cJSON_AddStringToObject(pack, "name", set->name);
    cJSON_AddNumberToObject(pack, "position", (double)(set - catalogue->sets + 1));
    cJSON_AddNumberToObject(pack, "size", set->entry_count);
    for (int i = 0; i < set->entry_count; i++)
        add_card(catalogue, &set->entries[i], cards);
    text_format(&path, "pack/%s.json", set->slug);
    folder_add_json(folder, cards, path.bytes);
    text_destroy(&path);
}

bool export_pack(Export *export, Folder *folder, Text *error) {
    const Catalogue *catalogue = export->catalogue;
    cJSON *packs = cJSON_CreateArray();
    (void)error;
    for (int i = 0; i < catalogue->set_count; i++)
        add_pack(catalogue, &catalogue->sets[i], json_append_object(packs), folder);
    folder_add_json(folder, packs, "packs.json");
    return true;
}
