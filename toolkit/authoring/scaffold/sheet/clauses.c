// A line of text as rules. Where only its opening or its cost is a stock phrase, the rest stays a
// draft inside that ability, so that a game stops for it at the right moment.
#include "grammar/card_stats.h"
#include "grammar/compiler.h"
#include "interp/support/memory.h"
#include "toolkit/authoring/scaffold/sheet/sheet.h"
#include "toolkit/built_in/built_in.h"

typedef enum { OPENING, COST, EFFECT, RULE } PhraseKind;

static const struct {
    PhraseKind kind;
    const char *words, *source;
} PHRASES[] = {
#define PHRASE(kind, words, source) {kind, words, source},
#include "toolkit/authoring/scaffold/sheet/phrases.def"
#undef PHRASE
};

#define ON_SUCCESS ". if successful , "

// ---- Proposing rules

// Gives the length of the phrase, or 0.
static size_t match(const char *words, const char *text, Text *number) {
    const char *at = text;
    for (; *words; words++) {
        size_t digits = *words == '#' ? strspn(at, "0123456789") : 0;
        if (!digits && *words != *at)
            return 0;
        text_add_bytes(number, at, digits);
        at += digits ? digits : 1;
    }
    return (size_t)(at - text);
}

// A noun after 1 loses its plural.
static void add_source(const char *source, const char *number, Text *out) {
    bool counting_one = false;
    for (; *source; source++) {
        bool plural = *source == 's' && (!source[1] || source[1] == ')');
        if (*source == '#')
            text_add(out, number);
        else if (!plural || !counting_one)
            text_add_char(out, *source);
        counting_one |= *source == '#' && same_text(number, "1");
    }
}

// It takes the longest that fits.
static bool take_phrase(PhraseKind kind, const char **at, Text *out) {
    size_t longest = 0;
    size_t start = out->length;
    for (int i = 0; i < COUNT_OF(PHRASES); i++) {
        Text number = {0};
        size_t length = PHRASES[i].kind == kind ? match(PHRASES[i].words, *at, &number) : 0;
        if (length > longest) {
            longest = length;
            text_truncate(out, start);
            add_source(PHRASES[i].source, text_string(&number), out);
        }
        text_destroy(&number);
    }
    *at += longest;
    return out->length > start;
}

static bool take_words(const char **at, const char *words, const char *source, Text *out) {
    if (!starts_with(*at, words))
        return false;
    *at += strlen(words);
    text_add(out, source);
    return true;
}

static bool take_joint(PhraseKind kind, const char **at, Text *out) {
    if (kind == COST)
        return take_words(at, ", ", ", ", out);
    return kind == EFFECT && !starts_with(*at, ON_SUCCESS) &&
           (take_words(at, "and ", " and ", out) || take_words(at, ". ", "; ", out));
}

// Whether all of some text is such phrases.
static bool propose(PhraseKind kind, const char *text, size_t length, const PrintedCard *card,
                    Text *out) {
    Text words = {0};
    add_plain_words(text, length, card, &words);
    const char *at = text_string(&words);
    bool fits;
    bool linked = false; // The rest is a part of the run before it.
    do {
        if (kind == EFFECT)
            take_words(&at, "you may ", "may ", out);
        fits = take_phrase(kind, &at, out);
    } while (fits &&
             (take_joint(kind, &at, out) ||
              (!linked && (linked = take_words(&at, ON_SUCCESS, " { on success { ", out)))));
    text_add(out, linked ? " } }" : "");
    fits = fits && !*at;
    text_destroy(&words);
    return fits;
}

// Adds what comes before an ability's braces, and gives the rest of the line; or else NULL.
static const char *propose_head(const char *line, const PrintedCard *card, Text *out) {
    if (take_words(&line, "[subroutine] ", "sub", out))
        return line;
    size_t length = strcspn(line, ",");
    if (line[length] && propose(OPENING, line, length, card, out))
        return line + length + 1;
    text_truncate(out, 0);
    if (!take_words(&line, "Interface → ", "interface ", out))
        text_add(out, "ability ");
    length = strcspn(line, ":");
    return line[length] && propose(COST, line, length, card, out) ? line + length + 1 : NULL;
}

// ---- Trying them

typedef struct {
    const PrintedCard *card;
    Source *sources; // The prelude, and then the card on trial.
    int count;
} Trial;

static Trial trial_create(const PrintedCard *card) {
    Trial trial = {card};
    for (int i = 0; i < BUILT_IN_CARDS_COUNT; i++)
        if (same_text(BUILT_IN_CARDS[i].set, PRELUDE_SET))
            APPEND(trial.sources, trial.count, BUILT_IN_CARDS[i]);
    APPEND(trial.sources, trial.count, (Source){"trial.card", .set = "trial"});
    return trial;
}

// Of the card's own type, but with no word that its set would have to declare. A draft stands
// for its other lines.
static void write_stand_in(const PrintedCard *card, const char *rules, Text *out) {
    bool icebreaker = card->type == PROGRAM && card->stats[STAT_STRENGTH] != NO_STAT;
    text_format(out, "%s \"On Trial\" { faction: neutral_%s%s", CARD_TYPE_WORDS[card->type],
                SIDE_WORDS[card->side], icebreaker ? ", subtypes: [icebreaker], strength: 1" : "");
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (stats_of(card->type).required & BIT(stat))
            text_format(out, ", %s: 1", STAT_WORDS[stat]);
    text_format(out, "\n%s\ndraft(\"And so on.\")\n}", rules);
}

static bool read_alike(const char *english, const char *line, const PrintedCard *card) {
    Text words[2] = {0};
    add_plain_words(english, strcspn(english, "\n"), card, &words[0]);
    add_plain_words(line, strlen(line), card, &words[1]);
    bool alike = same_text(text_string(&words[0]), text_string(&words[1]));
    text_destroy(&words[0]);
    text_destroy(&words[1]);
    return alike;
}

static bool rules_say(const Trial *trial, const char *rules, const char *line) {
    Text text = {0};
    write_stand_in(trial->card, rules, &text);
    trial->sources[trial->count - 1].text = text.bytes;
    trial->sources[trial->count - 1].length = text.length;
    Compilation *compilation = compilation_create(trial->sources, trial->count, false);
    const Pool *pool = compilation->pool;
    bool says =
        pool && read_alike(pool_string(pool, pool->definitions[pool->definition_count - 1].text),
                           line, trial->card);
    compilation_destroy(compilation);
    text_destroy(&text);
    return says;
}

// ---- A card's lines

typedef enum { ALL_WORDS, PARTLY_RULES, ALL_RULES } Progress;

static void add_draft(const char *words, Text *out) {
    text_add(out, "draft(");
    scaffold_quoted(words, strlen(words), out);
    text_add(out, ")");
}

static Progress write_ability(const Trial *trial, const char *line, Text *rules) {
    const char *body = propose_head(line, trial->card, rules);
    if (!body || !*(body += strspn(body, " ")))
        return ALL_WORDS;
    text_add(rules, " { ");
    size_t head = rules->length;
    bool proposed = propose(EFFECT, body, strlen(body), trial->card, rules);
    text_add(rules, " }");
    if (proposed && rules_say(trial, rules->bytes, line))
        return ALL_RULES;
    text_truncate(rules, head);
    add_draft(body, rules);
    text_add(rules, " }");
    return rules_say(trial, rules->bytes, line) ? PARTLY_RULES : ALL_WORDS;
}

static Progress write_line(const Trial *trial, const char *line, bool may_play, Text *rules) {
    if (propose(RULE, line, strlen(line), trial->card, rules) &&
        rules_say(trial, rules->bytes, line))
        return ALL_RULES;
    text_truncate(rules, 0);
    text_add(rules, "play { ");
    bool proposed = may_play && propose(EFFECT, line, strlen(line), trial->card, rules);
    text_add(rules, " }");
    if (proposed && rules_say(trial, rules->bytes, line))
        return ALL_RULES;
    text_truncate(rules, 0);
    return write_ability(trial, line, rules);
}

// Every console has that rule by its subtype.
static bool goes_without_saying(const char *line, const PrintedCard *card) {
    bool console = false;
    for (int i = 0; i < card->subtype_count; i++)
        console |= same_text(card->subtypes[i].word, "console");
    return console && same_text(words_of(line).letters, "limit 1 console per player");
}

// A list is part of the line before it, and what is on another face does not always work.
// An event's drafts are resolved after its rules, so no effect that follows one becomes a rule.
void add_clauses(Import *import, const PrintedCard *card, Text *out) {
    Trial trial = trial_create(card);
    Text line = {0};
    bool may_play = card->type == EVENT || card->type == OPERATION;
    bool front = true;
    text_add(out, *card->plain ? "\n" : "");
    for (const char *at = card->plain; take_line(&at, &line); import->clauses++) {
        Text rules = {0};
        if (goes_without_saying(text_string(&line), card))
            continue;
        front = front && !face_heading_length(line.bytes);
        bool whole = front && !starts_with(at, "•") && !starts_with(at, "- ");
        Progress progress =
            whole ? write_line(&trial, text_string(&line), may_play, &rules) : ALL_WORDS;
        if (progress == ALL_WORDS) {
            text_truncate(&rules, 0);
            add_draft(line.bytes, &rules);
        }
        may_play = may_play && progress == ALL_RULES;
        import->drafts += progress != ALL_RULES;
        text_format(out, "  %s\n", rules.bytes);
        text_destroy(&rules);
    }
    text_destroy(&line);
    memory_free(trial.sources);
}
