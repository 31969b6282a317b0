// Compares all of a card but its text.
#include "toolkit/authoring/printed/comparer.h"

// Where a field is written, or else the card.
static Span span_of(const CardTree *card, const char *name) {
    FOR_EACH (line, card->node->body->list) {
        FOR_EACH (field, line->kind == NODE_FIELDS ? line->list : NULL) {
            if (is_name(field->left, name)) {
                Span span = field->left->span;
                span.end = field->right->span.end;
                return span;
            }
        }
    }
    return card->span;
}

// The values are as a card file has them, and empty for a field that is left out.
static void note_field(Comparer *comparer, Difference kind, const char *name, const char *printed,
                       const char *ours) {
    Finding *finding = add_finding(comparer, kind, span_of(comparer->card, name));
    if (*printed) {
        text_format(&finding->message, "the printed card has `%s: %s`", name, printed);
        text_format(&finding->hint, "write `%s: %s`", name, printed);
    } else {
        text_format(&finding->message, "the printed card has no `%s`", name);
        text_format(&finding->hint, "drop `%s`", name);
    }
    text_format(&finding->message, ", and this has %s", *ours ? ours : "none");
}

// For what stands before the card's braces.
static void note_heading(Comparer *comparer, Difference kind, const char *printed) {
    Finding *finding = add_finding(comparer, kind, comparer->card->span);
    text_format(&finding->message, "the printed card is %s", printed);
    text_format(&finding->hint, "start it with `%s%s \"%s\"`",
                comparer->printed->unique ? "unique " : "",
                CARD_TYPE_WORDS[comparer->printed->type], comparer->printed->title);
}

static void compare_title(Comparer *comparer) {
    if (same_text(comparer->card->key.letters, comparer->printed->key.letters))
        return;
    Finding *finding = add_finding(comparer, DIFFERENT_TITLE, comparer->card->span);
    text_format(&finding->message, "the printed card with the code %s is \"%s\"",
                comparer->card->code, comparer->printed->title);
    text_add(&finding->hint, "correct the title or the code");
}

// One code in common will do, as the data may hold only some of a card's printings.
static void compare_codes(Comparer *comparer) {
    const CardTree *card = comparer->card;
    const PrintedCard *printed = comparer->printed;
    if (!*card->code || !printed->code_count || printed_card_has_code(printed, card->code))
        return;
    FOR_EACH (reprint, card->reprints)
        if (printed_card_has_code(printed, reprint->text))
            return;
    note_field(comparer, DIFFERENT_CODE, "code", printed->codes[printed->code_count - 1],
               card->code);
}

static void compare_subtypes(Comparer *comparer) {
    const Definition *card = &comparer->card->printed;
    const PrintedCard *printed = comparer->printed;
    Text theirs = {0};
    Text ours = {0};
    int shared = 0;
    for (int i = 0; i < printed->subtype_count; i++)
        text_format(&theirs, "%s%s%s", i ? ", " : "[", printed->subtypes[i].word,
                    i + 1 == printed->subtype_count ? "]" : "");
    for (int i = 0; i < card->subtype_count; i++) {
        const char *word = comparer->program->subtypes.items[card->subtypes[i]].word;
        text_format(&ours, "%s%s%s", i ? ", " : "[", word, i + 1 == card->subtype_count ? "]" : "");
        for (int j = 0; j < printed->subtype_count; j++)
            shared += same_text(word, printed->subtypes[j].word);
    }
    if (shared != card->subtype_count || shared != printed->subtype_count)
        note_field(comparer, DIFFERENT_SUBTYPES, "subtypes", text_string(&theirs),
                   text_string(&ours));
    text_destroy(&theirs);
    text_destroy(&ours);
}

static void write_stat(int value, Text *out) {
    if (value == STAT_X)
        text_add(out, "x");
    else if (value != NO_STAT)
        text_format(out, "%d", value);
}

static bool stats_agree(const PrintedCard *card, Stat stat, int ours) {
    int printed = card->stats[stat];
    if (stat == STAT_LIMIT && (printed == NO_STAT || card->type == IDENTITY))
        return true;
    if (stat == STAT_LINK || stat == STAT_INFLUENCE) // Shapes of data differ on giving a 0 here.
        return printed == ours || (printed <= 0 && ours <= 0);
    // Only a play cost can be written `x`. Any other X is 0, with an ability that adds to it.
    bool played = stat == STAT_COST && (card->type == EVENT || card->type == OPERATION);
    return printed == ours || (printed == STAT_X && !played && ours == 0);
}

static void compare_stat(Comparer *comparer, Stat stat) {
    const Definition *card = &comparer->card->printed;
    int value = card->x_stats & BIT(stat) ? STAT_X : card->stats[stat];
    if (stats_agree(comparer->printed, stat, value))
        return;
    Text printed = {0};
    Text ours = {0};
    write_stat(comparer->printed->stats[stat], &printed);
    write_stat(value, &ours);
    note_field(comparer, DIFFERENT_STAT, STAT_WORDS[stat], text_string(&printed),
               text_string(&ours));
    text_destroy(&printed);
    text_destroy(&ours);
}

bool compare_stats(Comparer *comparer) {
    const CardTree *card = comparer->card;
    const PrintedCard *printed = comparer->printed;
    compare_title(comparer);
    if (comparer->finding_count && !count_waivers(card, DIFFERENT_TITLE))
        return false;
    if (card->printed.type != printed->type) {
        note_heading(comparer, DIFFERENT_TYPE, "of another type");
        return false;
    }
    if (printed->unique != (bool)(card->printed.flags & DEFINITION_UNIQUE))
        note_heading(comparer, DIFFERENT_UNIQUE, printed->unique ? "unique" : "not unique");
    if (*printed->faction.word && !same_text(printed->faction.word, card->faction->word))
        note_field(comparer, DIFFERENT_FACTION, "faction", printed->faction.word,
                   card->faction->word);
    compare_codes(comparer);
    compare_subtypes(comparer);
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        compare_stat(comparer, stat);
    return true;
}
