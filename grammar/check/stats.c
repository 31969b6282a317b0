// The numbers and names printed on a card, and which of them each type has (CR 2, 3).
#include "grammar/card_stats.h"
#include "grammar/check/declarations.h"
#include "grammar/check/unknown.h"

enum { MAX_STAT = 999, MAX_CODE_LENGTH = 9 };

enum {
    FIELD_CODE = STAT_COUNT,
    FIELD_FACTION,
    FIELD_SUBTYPES,
    FIELD_SHOWN,
    FIELD_END = FIELD_SHOWN + SHOWN_COUNT
};

enum { ON_EVERY_CARD = BIT(FIELD_END) - BIT(FIELD_CODE) };

static const char *field_word(int field) {
    static const char *const OTHERS[] = {"code",   "faction", "subtypes", "art",
                                         "artist", "flavour", "wording"};
    return field < STAT_COUNT ? STAT_WORDS[field] : OTHERS[field - STAT_COUNT];
}

static void list_fields(uint64_t fields, Text *out) {
    for (int field = 0; field < FIELD_END; field++)
        if (fields & BIT(field))
            text_format(out, "%s`%s`", out->length ? ", " : "", field_word(field));
}

// The words of `code gate`, `haas-bioroid` or `"Shaper"`, joined as a name's are.
static const char *as_one_word(Checker *checker, Span span) {
    TitleKey words = title_as_name(span.source->text + span.start, span.end - span.start);
    return arena_string(checker->arena, words.letters, strlen(words.letters));
}

static int check_declared(Checker *checker, const Node *node, NameClass class) {
    bool faction = class == NAME_FACTION;
    const char *what = faction ? "a faction" : "a subtype";
    const char *word = is_bare_name(node) ? node->text : as_one_word(checker, node->span);
    int found = find_declared(checker, node->span, class, word);
    if (found != UNSPECIFIED && is_bare_name(node))
        return found;
    if (found != UNSPECIFIED)
        report(checker, node->span, "wrong-type", "%s is one plain word\nwrite `%s`", what, word);
    else
        report_unknown(checker, &(Node){NODE_NAME, .span = node->span, .text = word},
                       faction ? OF_FACTIONS : OF_SUBTYPES, what, faction ? "shaper" : "barrier");
    return UNSPECIFIED;
}

static void check_subtypes(Checker *checker, Definition *printed, const Node *node) {
    if (node->kind != NODE_LIST) {
        report(checker, node->span, "wrong-type",
               "subtypes go in square brackets, even if there is only one\nfor example, "
               "`[barrier]` or `[barrier, bioroid]`");
        return;
    }
    FOR_EACH (item, node->list) {
        int subtype = check_declared(checker, item, NAME_SUBTYPE);
        if (subtype == UNSPECIFIED)
            continue;
        if (definition_has_subtype(printed, subtype))
            report(checker, item->span, "repeated", "this subtype is listed twice\nkeep one");
        else if (printed->subtype_count == MAX_SUBTYPES)
            report(checker, item->span, "out-of-range",
                   "this is one subtype too many\na card can have %d", MAX_SUBTYPES);
        else
            printed->subtypes[printed->subtype_count++] = (uint8_t)subtype;
    }
}

static void check_faction(Checker *checker, CardTree *card, const Node *node) {
    int found = check_declared(checker, node, NAME_FACTION);
    if (found == UNSPECIFIED)
        return;
    card->faction = &checker->program->factions.items[found];
    card->printed.faction_kind = (uint8_t)found;
    if (card->printed.type == IDENTITY)
        card->printed.side = (uint8_t)card->faction->side;
    if (card->faction->side != card->printed.side)
        report(checker, node->span, "wrong-side",
               "`%s` is a faction of %s\nthis %s is a card of %s", node->text,
               SIDE_NAMES[card->faction->side], CARD_TYPE_WORDS[card->printed.type],
               SIDE_NAMES[card->printed.side]);
}

// One code, or a list that starts with the card's own and goes on to its other printings.
static void check_codes(Checker *checker, CardTree *card, const Node *node) {
    const Node *first = node->kind == NODE_LIST && node->list ? node->list : node;
    for (const Node *code = first; code; code = first == node ? NULL : code->next) {
        if (code->kind == NODE_NUMBER && strlen(code->text) <= MAX_CODE_LENGTH)
            continue;
        report(checker, code->span, "wrong-type",
               "a code is up to %d digits\nleave it out if the card has none", MAX_CODE_LENGTH);
        return;
    }
    card->code = first->text;
    card->reprints = first == node ? NULL : first->next;
}

static void check_field_value(Checker *checker, CardTree *card, int field, const Node *value) {
    if (field >= FIELD_SHOWN) {
        check_presentation(checker, &card->presentation, field - FIELD_SHOWN, value);
    } else if (field == FIELD_FACTION) {
        check_faction(checker, card, value);
    } else if (field == FIELD_SUBTYPES) {
        check_subtypes(checker, &card->printed, value);
    } else if (field == FIELD_CODE) {
        check_codes(checker, card, value);
    } else if ((field == STAT_COST || field == STAT_STRENGTH || field == STAT_ADVANCEMENT) &&
               is_name(value, "x")) {
        card->printed.x_stats |= (uint16_t)BIT(field);
        card->printed.stats[field] = 0; // 1.16.2d
    } else if (field == STAT_INFLUENCE_LIMIT && is_name(value, "none")) {
        card->printed.stats[field] = NO_STAT;
    } else if (value->kind == NODE_NUMBER && value->number <= MAX_STAT) {
        card->printed.stats[field] = (int16_t)value->number;
    } else {
        report(checker, value->span, "wrong-type",
               "`%s` is a plain number from 0 to %d\nfor example, `%s: 2`", field_word(field),
               MAX_STAT, field_word(field));
    }
}

static void report_foreign_field(Checker *checker, const Node *name, CardType type,
                                 uint64_t allowed) {
    const char *word = is_bare_name(name) || name->kind == NODE_STRING ? name->text : "";
    const char *advice = advice_for_word(word, OF_STATS);
    bool of_other_type =
        find_word(word, STAT_WORDS, STAT_COUNT) != UNSPECIFIED && is_bare_name(name);
    Suggestion suggestion = {.typed = word};
    for (int field = 0; field < FIELD_END && !of_other_type; field++)
        if (allowed & BIT(field))
            suggestion_consider(&suggestion, field_word(field));
    Text hint = {0};
    if (advice)
        text_add(&hint, advice);
    else if (suggestion.nearest)
        text_format(&hint, "did you mean `%s`%s?", suggestion.nearest,
                    name->kind == NODE_STRING ? ", without quotes" : "");
    else
        list_fields(allowed & (BIT(FIELD_SHOWN) - 1), &hint);
    report(checker, name->span, "wrong-stat", "this %s %s\n%s%s", CARD_TYPE_WORDS[type],
           of_other_type ? "cannot have this stat" : "has no stat of this name",
           advice || suggestion.nearest ? "" : "it can have ", hint.bytes);
    text_destroy(&hint);
}

// Returns the field as a set of one, or no field.
static uint64_t check_field(Checker *checker, CardTree *card, const Node *node, uint64_t given) {
    CardType type = card->printed.type;
    uint64_t allowed = stats_of(type).required | stats_of(type).optional | ON_EVERY_CARD;
    for (int field = 0; field < FIELD_END; field++) {
        if (!(allowed & BIT(field)) || !is_name(node->left, field_word(field)))
            continue;
        if (given & BIT(field))
            report(checker, node->left->span, "repeated", "`%s` is given twice\nkeep one",
                   field_word(field));
        else
            check_field_value(checker, card, field, node->right);
        return BIT(field);
    }
    report_foreign_field(checker, node->left, type, allowed);
    return 0;
}

static void check_complete(Checker *checker, const CardTree *card, uint64_t given) {
    const Definition *printed = &card->printed;
    bool icebreaker =
        printed->type == PROGRAM && definition_has_subtype(printed, SUBTYPE_ICEBREAKER);
    Text missing = {0};
    uint64_t absent = (stats_of(printed->type).required | BIT(FIELD_FACTION) |
                       (icebreaker ? BIT(STAT_STRENGTH) : 0)) &
                      ~given;
    int first = absent ? __builtin_ctzll(absent) : 0;
    list_fields(absent, &missing);
    if (missing.length)
        report(checker, card->span, "missing-stat",
               "this %s needs %s\nstats go at the top of the card, as in `%s: %s`",
               CARD_TYPE_WORDS[printed->type], text_string(&missing), field_word(first),
               first != FIELD_FACTION  ? "2"
               : printed->side == CORP ? "neutral_corp"
                                       : "neutral_runner");
    else if (printed->type == PROGRAM && !icebreaker && given & BIT(STAT_STRENGTH))
        report(checker, card->span, "wrong-stat",
               "a program has strength only if it is an icebreaker\nadd the subtype `icebreaker`, "
               "or drop `strength`");
    else if (printed->side == CORP && given & BIT(STAT_LINK))
        report(checker, card->span, "wrong-stat", "only a Runner's identity has link\ndrop `link`");
    else if (printed->type == IDENTITY && !(given & BIT(STAT_INFLUENCE_LIMIT)) &&
             source_is_asked_about(card->span.source))
        caution(
            checker, card->span, "missing-stat",
            "this identity's decks can spend any amount of influence\nadd `influence_limit: 15`, "
            "or if that is meant, `influence_limit: none`");
    text_destroy(&missing);
}

void check_stats(Checker *checker, CardTree *card) {
    int blame = checker->blame;
    uint64_t given = 0;
    bool parsed = true;
    for (int stat = 0; stat < STAT_COUNT; stat++)
        card->printed.stats[stat] = NO_STAT;
    if (card->printed.type != IDENTITY)
        card->printed.stats[STAT_LIMIT] = USUAL_LIMIT;
    FOR_EACH (line, card->node->body->list) {
        parsed &= line->kind != NODE_ERROR;
        if (line->kind == NODE_FIELDS)
            FOR_EACH (field, line->list)
                given |= check_field(checker, card, field, given);
    }
    if (card->faction && same_text(card->faction->english, NEUTRAL_FACTION) &&
        card->printed.type != IDENTITY && !(given & BIT(STAT_INFLUENCE)))
        card->printed.stats[STAT_INFLUENCE] = 0; // With none at all, no deck could hold it (1.4.4).
    if (parsed && checker->blame == blame)
        check_complete(checker, card, given);
    card->sound = parsed && checker->blame == blame;
}
