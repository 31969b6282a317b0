// Finds the phrases of phrases.def in a paragraph, and notes the facts that they state.
#include "toolkit/authoring/printed/facts.h"

#include "interp/support/memory.h"

#include <stdio.h>

const Phrase PHRASES[] = {
#define SPELLING(...)
#define FIRMNESS(...)
#define PHRASE(kind, ...) {DIFFERENT_##kind, false, __VA_ARGS__},
#define IDIOM(kind, ...) {DIFFERENT_##kind, true, __VA_ARGS__},
#include "toolkit/authoring/printed/phrases.def"
#undef IDIOM
#undef PHRASE
#undef FIRMNESS
#undef SPELLING
};
const int PHRASE_COUNT = COUNT_OF(PHRASES);

static const struct {
    Firmness firmness;
    const char *names;
} FIRMNESSES[] = {
#define SPELLING(...)
#define PHRASE(...)
#define IDIOM(...)
#define FIRMNESS(firmness, names) {firmness, names},
#include "toolkit/authoring/printed/phrases.def"
#undef FIRMNESS
#undef IDIOM
#undef PHRASE
#undef SPELLING
};

// Enough for "2 other installed non-virus programs".
enum { MAX_GAP = 5 };

typedef struct {
    const Program *program;
    Paragraph *paragraph;
    const Lemma *number;
    const char *captured;
    int captured_length;
    Extent extent; // Of all that matched, context included.
} Match;

// One of the space-separated parts of a pattern.
typedef struct {
    const char *start, *end; // Of its alternatives.
    const char *next;
    bool context, captured, optional;
} PatternPart;

static PatternPart read_part(const char *at) {
    PatternPart part = {.context = *at == '^'};
    at += part.context;
    part.captured = *at == '$';
    part.start = at + part.captured;
    part.end = part.start + strcspn(part.start, " ");
    part.next = part.end + (*part.end == ' ');
    part.optional = part.end[-1] == '?';
    part.end -= part.optional;
    return part;
}

// Whether the lemma is the word, or the word with the ending of a plural or a verb.
static bool is_form_of(const Lemma *lemma, const char *word, size_t length) {
    if (lemma->letters[0] != word[0] || strncmp(lemma->letters, word, length) != 0)
        return false;
    const char *ending = lemma->letters + length;
    return !*ending || same_text(ending, "s") || same_text(ending, "es");
}

// Returns how many lemmas from `first` spell a word such as `code_gate`, or 0.
static int match_declared(const Paragraph *paragraph, int first, const char *word) {
    for (int at = first; at < paragraph->lemma_count; at++) {
        if (paragraph->lemmas[at].letters[0] != *word)
            return 0;
        size_t length = strcspn(word, "_");
        if (!is_form_of(&paragraph->lemmas[at], word, length))
            return 0;
        if (!word[length])
            return at - first + 1;
        word += length + 1;
    }
    return 0;
}

static void capture(Match *match, const PatternPart *part, const char *word, size_t length) {
    if (part->captured) {
        match->captured = word;
        match->captured_length = (int)length;
    }
}

// The longest wins, as `security_protocol` must over `security`.
static int match_declarations(Match *match, const PatternPart *part, int at,
                              const Declarations *declarations) {
    int longest = 0;
    for (int i = 0; i < declarations->count; i++) {
        const char *word = declarations->items[i].word;
        int count = match_declared(match->paragraph, at, word);
        if (count > longest) {
            longest = count;
            capture(match, part, word, strlen(word));
        }
    }
    return longest;
}

// "It" can be the card itself only in a paragraph that has spoken of that.
static bool could_be_this_card(const Paragraph *paragraph, int at) {
    bool named = false;
    for (int i = 0; i + 1 < at; i++)
        named |= same_text(paragraph->lemmas[i].letters, "this") &&
                 !list_has_word("run server turn way", paragraph->lemmas[i + 1].letters,
                                strlen(paragraph->lemmas[i + 1].letters), strncmp);
    return named && same_text(paragraph->lemmas[at].letters, "it");
}

// Returns how many lemmas the part takes, or 0.
static int match_part(Match *match, const PatternPart *part, int at) {
    if (at == match->paragraph->lemma_count)
        return 0;
    const Lemma *lemma = &match->paragraph->lemmas[at];
    if (lemma->claimed && !part->context)
        return 0;
    if (*part->start == '#') {
        match->number = lemma;
        return lemma_is_number(lemma);
    }
    if (starts_with(part->start, "@it"))
        return could_be_this_card(match->paragraph, at);
    if (*part->start == '@')
        return match_declarations(match, part, at,
                                  part->start[1] == 'c'   ? &match->program->counters
                                  : part->start[1] == 'f' ? &match->program->factions
                                                          : &match->program->subtypes);
    for (const char *word = part->start, *end; word < part->end; word = end + 1) {
        end = memchr(word, '|', (size_t)(part->end - word));
        end = end ? end : part->end;
        if (is_form_of(lemma, word, (size_t)(end - word))) {
            capture(match, part, word, (size_t)(end - word));
            return 1;
        }
    }
    return 0;
}

static bool match_from(Match *match, const char *pattern, int at);

// A subroutine that is quoted is a clause of its own.
static bool ends_a_gap(const Lemma *lemma) {
    return lemma_is_punctuation(lemma) || lemma_is_number(lemma) || same_text(lemma->letters, "↳");
}

static bool match_after_gap(Match *match, const char *pattern, int first) {
    const Paragraph *paragraph = match->paragraph;
    for (int at = first; at <= first + MAX_GAP && at < paragraph->lemma_count; at++) {
        if (match_from(match, pattern, at))
            return true;
        if (ends_a_gap(&paragraph->lemmas[at]))
            break;
    }
    return false;
}

// Claims the lemmas if all of the pattern matches.
static bool match_from(Match *match, const char *pattern, int at) {
    if (!*pattern)
        return true;
    PatternPart part = read_part(pattern);
    if (strncmp(pattern, "...", 3) == 0)
        return match_after_gap(match, part.next, at);
    int count = match_part(match, &part, at);
    if (!count || !match_from(match, part.next, at + count))
        return part.optional && match_from(match, part.next, at);
    Lemma *lemmas = match->paragraph->lemmas + at;
    for (int i = 0; i < count; i++)
        lemmas[i].claimed |= !part.context;
    match->extent.start = lemmas[0].extent.start;
    if (!match->extent.end)
        match->extent.end = lemmas[count - 1].extent.end;
    return true;
}

// "1 card" is as often "a card", and "X credits" is as often "1 credit for each".
static bool goes_without_saying(const Lemma *number) {
    return same_text(number->letters, "1") || same_text(number->letters, "x");
}

static Firmness firmness_of(const char *name) {
    for (int i = 0; i < COUNT_OF(FIRMNESSES); i++) {
        for (const char *at = FIRMNESSES[i].names; *at; at += strspn(at, ", ")) {
            size_t length = strcspn(at, ",*");
            if (strncmp(at, name, length) == 0 && (at[length] == '*' || !name[length]))
                return FIRMNESSES[i].firmness;
            at += strcspn(at, ",");
        }
    }
    return USUAL;
}

static void add_facts(const Match *match, int phrase, const char *names, bool implied,
                      bool bracketed) {
    for (const char *at = names; at && *at; at += strspn(at, ", ")) {
        Fact fact = {.kind = PHRASES[phrase].kind, match->extent, phrase, .implied = implied};
        Text name = {0};
        for (; *at && *at != ','; at++) {
            if (*at == '#' && match->number) {
                fact.implied |=
                    goes_without_saying(match->number) && !same_text(text_string(&name), "-");
                text_add(&name, match->number->letters);
            } else if (*at == '$') {
                text_add_bytes(&name, match->captured, (size_t)match->captured_length);
            } else {
                text_add_bytes(&name, at, 1);
            }
        }
        snprintf(fact.name, sizeof fact.name, "%s", text_string(&name));
        fact.firmness = fact.kind == DIFFERENT_DAMAGE ? FIRM : firmness_of(fact.name);
        fact.implied |= bracketed && fact.firmness != BINDING;
        text_destroy(&name);
        APPEND(match->paragraph->facts, match->paragraph->fact_count, fact);
    }
}

Paragraph paragraph_read(const Program *program, const char *title, const char *text) {
    Paragraph paragraph = {.text = text};
    paragraph_split(&paragraph, title);
    for (int phrase = 0; phrase < PHRASE_COUNT; phrase++) {
        for (int at = 0; at < paragraph.lemma_count; at++) {
            Match match = {program, &paragraph, .captured = ""};
            if (!match_from(&match, PHRASES[phrase].pattern, at))
                continue;
            add_facts(&match, phrase, PHRASES[phrase].states, false, paragraph.lemmas[at].reminder);
            add_facts(&match, phrase, PHRASES[phrase].implies, true, false);
        }
    }
    return paragraph;
}

void paragraph_destroy(Paragraph *paragraph) {
    memory_free(paragraph->lemmas);
    memory_free(paragraph->facts);
}

static bool is_number_of(const Fact *bare, const Fact *other) {
    size_t length = strspn(bare->name, "-0123456789");
    return length && !bare->name[length] && strncmp(bare->name, other->name, length) == 0 &&
           other->name[length] == ' ';
}

bool facts_agree(const Fact *a, const Fact *b) {
    return same_text(a->name, b->name) || is_number_of(a, b) || is_number_of(b, a);
}
