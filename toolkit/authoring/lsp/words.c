#include "toolkit/authoring/lsp/entries.h"

#include "grammar/card_stats.h"
#include "interp/support/memory.h"

static const Entry WORDS[] = {
#define WORD(spelling, roles, text) \
    {spelling, roles,               \
     (roles) & (AS_FIELD | AS_SET_FIELD | AS_POSITION) ? ICON_FIELD : ICON_KEYWORD, .help = text},
#define TYPED(spelling, role, type, text) \
    {spelling, role, ICON_PROPERTY, .help = text, .types = BIT(TYPE_##type)},
#include "toolkit/authoring/lsp/words.def"
#undef WORD
#undef TYPED
};

static const char *const STAT_HELP[STAT_COUNT] = {
    [STAT_COST] = "What it costs to play, install or rez.",
    [STAT_STRENGTH] = "The strength of ice or an icebreaker.",
    [STAT_TRASH_COST] = "What the Runner can pay to trash it while accessing it.",
    [STAT_MEMORY] = "The memory units that it takes.",
    [STAT_ADVANCEMENT] = "The advancement counters needed to score it.",
    [STAT_POINTS] = "The agenda points that it is worth.",
    [STAT_LINK] = "A Runner's base link.",
    [STAT_INFLUENCE] = "The influence that it costs in another faction's deck.",
    [STAT_LIMIT] = "How many copies a deck can hold, if not 3.",
    [STAT_DECK_SIZE] = "The fewest cards that its deck can have.",
    [STAT_INFLUENCE_LIMIT] = "The most influence that its deck can spend.",
};

// Whether the card has the field already, anywhere but at the cursor.
static bool has_field(const Cursor *cursor, const char *name) {
    int depth = 0;
    for (const Token *token = cursor->item.first; token < cursor->item.end; token++) {
        depth += token_among(token, "{|(") - token_among(token, "}|)");
        if (depth == 1 && token != cursor->token && token_is(token, name) &&
            token_is(token + 1, ":"))
            return true;
    }
    return false;
}

// What this card cannot take is known, but does not fit.
static void add(Entries *entries, const Cursor *cursor, Entry entry) {
    CardType type = cursor_card_type(cursor);
    if (entry.roles & (AS_FIELD | AS_SET_FIELD) && has_field(cursor, entry.label))
        entry.roles = 0;
    bool foreign = (same_text(entry.label, "sub") && type != ICE) ||
                   (same_text(entry.label, "play") && type != EVENT && type != OPERATION) ||
                   (same_text(entry.label, "interface") && type != PROGRAM);
    if (foreign && cursor->block == IN_CARD && type != CARD_TYPE_COUNT)
        entry.roles = 0;
    if (entry.roles == AS_OPERATOR && strncmp(entry.label, "can", 3) == 0 &&
        cursor->block != AMONG_STEPS)
        entry.roles = 0;
    entry.needed |= entry.roles == AS_FIELD && same_text(entry.label, "faction");
    APPEND(entries->items, entries->count, entry);
}

static void add_stats(Entries *entries, const Cursor *cursor) {
    CardType type = cursor_card_type(cursor);
    CardStats stats = type == CARD_TYPE_COUNT ? (CardStats){0, ~0U} : stats_of(type);
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        add(entries, cursor,
            (Entry){STAT_WORDS[stat], (stats.required | stats.optional) & BIT(stat) ? AS_FIELD : 0,
                    ICON_FIELD, "a stat", STAT_HELP[stat], .needed = stats.required & BIT(stat)});
}

static void add_waivers(Entries *entries, const Cursor *cursor) {
    static const char *const KINDS[] = {
#define DIFFERENCE(id, word) word,
#include "toolkit/authoring/printed/differences.def"
#undef DIFFERENCE
    };
    for (int i = 0; i < COUNT_OF(KINDS) && token_is(cursor->call, "waive"); i++)
        add(entries, cursor, (Entry){KINDS[i], AS_LABEL, ICON_MEMBER, "a kind of difference"});
}

void add_language_words(Entries *entries, const Cursor *cursor) {
    add_stats(entries, cursor);
    add_waivers(entries, cursor);
    for (int i = 0; i < COUNT_OF(WORDS); i++)
        add(entries, cursor, WORDS[i]);
    for (CardType type = 0; type < CARD_TYPE_COUNT; type++)
        add(entries, cursor,
            (Entry){CARD_TYPE_WORDS[type], AS_CARD_TYPE | AS_TRAIT, ICON_CLASS, "a card type"});
    for (DamageKind kind = 0; kind < DAMAGE_KIND_COUNT; kind++)
        add(entries, cursor,
            (Entry){DAMAGE_WORDS[kind], AS_DAMAGE, ICON_MEMBER, "a kind of damage"});
    for (Zone zone = 0; zone < ZONE_COUNT; zone++)
        if (ZONE_NAMES[zone].word)
            add(entries, cursor,
                (Entry){ZONE_NAMES[zone].word,
                        AS_ZONE | (zone_in(zone, ZONES_CENTRAL) ? AS_SERVER : 0), ICON_MEMBER,
                        ZONE_NAMES[zone].english});
    for (Type type = 0; type < TYPE_COUNT; type++)
        if (TYPES[type].word)
            add(entries, cursor,
                (Entry){TYPES[type].word, AS_PARAMETER_TYPE, ICON_CLASS, TYPES[type].english,
                        TYPES[type].example});
}
