// What has changed in a set, card by card, as its players would notice it.
#include "toolkit/docs/card/card.h"
#include "toolkit/docs/docs.h"

typedef struct {
    const Catalogue *catalogue;
    const Entry *entry;
} Version;

// What a card has besides its text: its stats, and then these.
enum { TITLE = STAT_COUNT, TYPE, FACTION, SUBTYPES, UNIQUE, TRAIT_COUNT };

static const char *name_of(int trait) {
    static const char *const OTHERS[] = {"Title", "Type", "Faction", "Subtypes", "Unique"};
    return trait < STAT_COUNT ? STAT_NAMES[trait] : OTHERS[trait - STAT_COUNT];
}

// It adds nothing for one that the card lacks.
static void add_trait(Version version, int trait, Text *out) {
    const Definition *card = version.entry->card;
    const Declared *subtypes = version.catalogue->program->subtypes.items;
    switch (trait) {
    case TITLE: text_add(out, version.entry->title); break;
    case TYPE: text_add(out, CARD_TYPE_WORDS[card->type]); break;
    case FACTION: text_add(out, version.entry->tree->faction->english); break;
    case UNIQUE: text_add(out, card->flags & DEFINITION_UNIQUE ? "yes" : "no"); break;
    case SUBTYPES:
        for (int i = 0; i < card->subtype_count; i++)
            text_format(out, "%s%s", i ? ", " : "", subtypes[card->subtypes[i]].english);
        break;
    default:
        if (card->x_stats & BIT(trait))
            text_add(out, "X");
        else if (card->stats[trait] != NO_STAT)
            text_format(out, "%d", card->stats[trait]);
    }
}

static void add_item(const char *label, const char *words, Text *out) {
    text_format(out, "  - %s", label);
    markdown_add_text(words, out);
    text_add(out, "\n");
}

static void compare_trait(const Version pair[2], int trait, Text *out) {
    Text values[2] = {0};
    for (int i = 0; i < 2; i++)
        add_trait(pair[i], trait, &values[i]);
    if (!same_text(text_string(&values[0]), text_string(&values[1]))) {
        text_format(out, "  - %s: ", name_of(trait));
        for (int i = 0; i < 2; i++) {
            markdown_add_text(values[i].length ? values[i].bytes : "none", out);
            text_add(out, i ? "\n" : " → ");
        }
    }
    text_destroy(&values[0]);
    text_destroy(&values[1]);
}

// ---- Text

static const char *english_of(Version version) {
    return pool_string(version.catalogue->pool, version.entry->card->text);
}

static int count_lines(const char *text, const char *end, const Text *wanted) {
    Text line = {0};
    int count = 0;
    while (text != end && take_line(&text, &line))
        count += same_text(text_string(&line), text_string(wanted));
    text_destroy(&line);
    return count;
}

// A line that the text has more often than the other counts too, as a third subroutine does.
static void add_lines_missing_from(const char *other, const char *text, const char *label,
                                   Text *out) {
    Text line = {0};
    for (const char *at = text; take_line(&at, &line);)
        if (count_lines(text, at, &line) > count_lines(other, NULL, &line))
            add_item(label, text_string(&line), out);
    text_destroy(&line);
}

static void compare_lines(const char *before, const char *after, const char *const labels[2],
                          Text *out) {
    size_t start = out->length;
    add_lines_missing_from(after, before, labels[0], out);
    add_lines_missing_from(before, after, labels[1], out);
    if (out->length == start && !same_text(before, after)) // Only their order differs.
        add_lines_missing_from("", after, labels[1], out);
}

static const char *wording_of(Version version) {
    const char *wording = version.entry->tree->presentation.wording;
    return wording ? wording : "";
}

static void compare_cards(const Version pair[2], Text *out) {
    for (int trait = 0; trait < TRAIT_COUNT; trait++)
        compare_trait(pair, trait, out);
    compare_lines(english_of(pair[0]), english_of(pair[1]), (const char *[]){"Was: ", "Now: "},
                  out);
    compare_lines(wording_of(pair[0]), wording_of(pair[1]),
                  (const char *[]){"Was worded: ", "Now worded: "}, out);
    if (pair[0].entry->tree->draft_count && !pair[1].entry->tree->draft_count)
        add_item("", "It is no longer a draft.", out);
}

// ---- Cards

static const Entry *with_title(const Catalogue *catalogue, const Entry *entry) {
    for (int i = 0; i < catalogue->entry_count; i++)
        if (same_text(catalogue->entries[i].tree->key.letters, entry->tree->key.letters))
            return &catalogue->entries[i];
    return NULL;
}

static bool is_renaming(const Entry *a, const Entry *b) {
    return a->tree->code && *a->tree->code && b->tree->code &&
           same_text(a->tree->code, b->tree->code);
}

// The same card in the other version: by its title, or by its code if both titles are new.
static const Entry *counterpart(Version version, const Catalogue *other) {
    const Entry *found = with_title(other, version.entry);
    for (int i = 0; !found && i < other->entry_count; i++)
        if (is_renaming(version.entry, &other->entries[i]) &&
            !with_title(version.catalogue, &other->entries[i]))
            found = &other->entries[i];
    return found;
}

static void add_title(const Entry *entry, Text *out) {
    text_add(out, "- **");
    markdown_add_text(entry->title, out);
    text_add(out, "**\n");
}

static void add_changed(const Version pair[2], Text *out) {
    Text changes = {0};
    compare_cards(pair, &changes);
    if (changes.length) {
        add_title(pair[1].entry, out);
        text_add(out, changes.bytes);
    }
    text_destroy(&changes);
}

static void add_new(Version version, Text *out) {
    Text line = {0};
    add_trait(version, FACTION, &line);
    text_add(&line, version.entry->card->flags & DEFINITION_UNIQUE ? " unique " : " ");
    add_trait(version, TYPE, &line);
    text_add(&line, version.entry->card->subtype_count ? ": " : "");
    add_trait(version, SUBTYPES, &line);
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        int value = version.entry->card->stats[stat];
        if (value == NO_STAT || (stat == STAT_LIMIT && value == USUAL_LIMIT))
            continue;
        text_format(&line, ". %s ", name_of(stat));
        add_trait(version, stat, &line);
    }
    text_add(&line, ".");
    add_title(version.entry, out);
    add_item("", line.bytes, out);
    add_lines_missing_from("", english_of(version), "", out);
    text_destroy(&line);
}

static void add_set_name(const Catalogue *catalogue, Text *out) {
    for (const CardSet *set = catalogue->sets; set < END_OF(catalogue->sets, catalogue->set_count);
         set++) {
        text_add(out, set == catalogue->sets ? "" : ", ");
        markdown_add_text(set->name, out);
        text_add(out, set->version ? " " : "");
        markdown_add_text(set->version ? set->version : "", out);
    }
    text_add(out, catalogue->set_count ? "" : "No cards");
}

void changes_in_markdown(const Catalogue *before, const Catalogue *after, Text *out) {
    enum { NEW, CHANGED, REMOVED, HEADING_COUNT };
    static const char *const HEADINGS[] = {"New", "Changed", "Removed"};
    Text parts[HEADING_COUNT] = {0};
    for (int i = 0; i < after->entry_count; i++) {
        Version now = {after, &after->entries[i]};
        Version then = {before, counterpart(now, before)};
        if (then.entry)
            add_changed((Version[]){then, now}, &parts[CHANGED]);
        else
            add_new(now, &parts[NEW]);
    }
    for (int i = 0; i < before->entry_count; i++)
        if (!counterpart((Version){before, &before->entries[i]}, after))
            add_title(&before->entries[i], &parts[REMOVED]);
    text_add(out, "# ");
    add_set_name(before, out);
    text_add(out, " → ");
    add_set_name(after, out);
    bool same = !parts[NEW].length && !parts[CHANGED].length && !parts[REMOVED].length;
    text_add(out, same ? "\n\nNo card has other stats or text.\n" : "\n");
    for (int part = 0; part < HEADING_COUNT; part++) {
        if (parts[part].length)
            text_format(out, "\n## %s\n\n%s", HEADINGS[part], parts[part].bytes);
        text_destroy(&parts[part]);
    }
}
