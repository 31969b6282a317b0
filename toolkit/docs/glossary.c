#include "toolkit/docs/glossary.h"

#include "interp/support/memory.h"
#include "toolkit/files/files.h"

static const struct {
    const char *file, *heading;
} TOPICS[TOPIC_COUNT] = {
    [NO_TOPIC] = {"", "Use the words that these sets define"},
#define TOPIC(id, ...) [ON_##id] = {__VA_ARGS__},
#include "interp/vocabulary/topics.def"
#undef TOPIC
};

const char *topic_heading(Topic topic) {
    return TOPICS[topic].heading;
}

// ---- Definitions

static Topic topic_of(const Source *source) {
    const char *file = path_last_part(source->name);
    for (Topic topic = NO_TOPIC + 1; source->built_in && topic < TOPIC_COUNT; topic++)
        if (starts_with(file, TOPICS[topic].file) && file[strlen(TOPICS[topic].file)] == '.')
            return topic;
    return NO_TOPIC;
}

static const char *start_of_line(const char *text, const char *at) {
    while (at > text && at[-1] != '\n')
        at--;
    return at;
}

// The comment lines just above a definition, as one.
static const char *comment_above(Span span, Arena *arena) {
    const char *text = span.source->text;
    const char *end = start_of_line(text, text + span.start);
    const char *line = end;
    while (line > text && starts_with(start_of_line(text, line - 1), "//"))
        line = start_of_line(text, line - 1);
    Text comment = {0};
    for (; line < end; line += strcspn(line, "\n") + 1) {
        const char *words = line + strspn(line, "/ ");
        text_add(&comment, comment.length ? " " : "");
        text_add_bytes(&comment, words, strcspn(words, "\r\n"));
    }
    const char *kept = arena_string(arena, text_string(&comment), comment.length);
    text_destroy(&comment);
    return kept;
}

static bool holds_a_card(const Program *program, const Source *source) {
    for (int i = 0; i < program->card_count; i++)
        if (program->cards[i]->span.source == source)
            return true;
    return false;
}

// Those beside a card are its own shorthand, unless they have a reminder.
static void add_keywords(Glossary *glossary, const Program *program) {
    for (int i = 0; program && i < program->keyword_count; i++) {
        const KeywordTree *keyword = program->keywords[i];
        const Source *source = keyword->span.source;
        if (keyword->word.reminder || !holds_a_card(program, source))
            ARENA_APPEND(&glossary->arena, glossary->items, glossary->count,
                         (Gloss){&keyword->word, keyword, topic_of(source), "shorthand",
                                 comment_above(keyword->span, &glossary->arena)});
    }
}

// ---- The cards that use a word

typedef struct {
    Glossary *glossary;
    const Entry *entry;
} User;

static size_t length_of(const Entry *entry) {
    return strlen(entry->tree->node->text);
}

static void keep_if_short(Gloss *gloss, const Entry *entry) {
    for (int i = 0; i < MAX_EXAMPLES && entry; i++) {
        if (gloss->examples[i] && length_of(gloss->examples[i]) <= length_of(entry))
            continue;
        const Entry *longer = gloss->examples[i];
        gloss->examples[i] = entry;
        entry = longer;
    }
}

// A word inside a definition is not written on the card, which is then no example of it.
static void note_user(const Term *term, void *context) {
    const User *user = context;
    const Word *word = term->kind == TERM_DEFINED || term->kind == TERM_WORD ? term->word : NULL;
    if (!word || !word->name || term->span.source != user->entry->tree->span.source)
        return;
    for (Gloss *gloss = user->glossary->items;
         gloss < END_OF(user->glossary->items, user->glossary->count); gloss++) {
        if (gloss->word != word || gloss->last_user == user->entry)
            continue;
        gloss->last_user = user->entry;
        gloss->users++;
        keep_if_short(gloss, user->entry);
    }
}

Glossary glossary_create(const Catalogue *catalogue) {
    static const char *const KINDS[] = {
        [EVENTS] = "event", [EFFECTS] = "effect", [QUERIES] = "value", [STATICS] = "static"};
    Glossary glossary = {0};
    for (WordClass class = 0; class < WORD_CLASS_COUNT; class ++) {
        for (int row = 0; row < VOCABULARY[class].count; row++) {
            const Word *word = word_at(class, row);
            ASSERT(!word->name == !word->topic, "each word that authors use has a topic");
            if (word->name)
                ARENA_APPEND(&glossary.arena, glossary.items, glossary.count,
                             (Gloss){word, NULL, word->topic,
                                     word->describes ? "adjective" : KINDS[class], word->help});
        }
    }
    add_keywords(&glossary, catalogue->program);
    for (int i = 0; catalogue->program && i < catalogue->entry_count; i++)
        term_walk(catalogue->entries[i].tree->abilities, note_user,
                  &(User){&glossary, &catalogue->entries[i]});
    return glossary;
}

void glossary_destroy(Glossary *glossary) {
    arena_destroy(&glossary->arena);
}

// ---- How a word is used

static const struct {
    unsigned flag;
    const char *note;
} NOTES[] = {
    {COST_ONLY, "only as a cost"},   {NEVER_A_COST, "never a cost"},  {TAKES_ALL, "takes `all`"},
    {TAKES_CHOICE, "takes `up to`"}, {AN_ACTION, "can be an action"},
};

// By the powers that an event is spared.
static const char *const SPARED[ALL_POWERS + 1] = {
    [FORBIDDING] = "no `cannot`",
    [INTERRUPTING] = "no `before`",
    [CHARGING] = "no cost",
    [FORBIDDING | INTERRUPTING] = "no `cannot` or `before`",
    [FORBIDDING | CHARGING] = "no `cannot` or cost",
    [INTERRUPTING | CHARGING] = "no `before` or cost",
    [ALL_POWERS] = "only `on`",
};

void describe_parameters(const Word *word, Text *out) {
    int count = word_parameter_count(word);
    for (int i = 0; i < count; i++) {
        const Parameter *parameter = &word->parameters[i];
        const char *presence = parameter->presence == REQUIRED   ? ""
                               : parameter->presence == OPTIONAL ? ", optional"
                                                                 : ", or `this`";
        if (parameter->type == TYPE_SWITCH)
            text_format(out, "%s the word `%s`%s", i ? ";" : "", parameter->name, presence);
        else
            text_format(out, "%s `%s`: %s%s", i ? ";" : "", parameter->name,
                        TYPES[parameter->type].english, presence);
    }
}

static void add_note(const char *note, size_t start, Text *out) {
    text_format(out, "%s%s", out->length > start ? "; " : " ", note);
}

void describe_uses(const Word *word, Text *out) {
    size_t start = out->length;
    if (word->spared)
        add_note(SPARED[word->spared], start, out);
    for (int i = 0; i < COUNT_OF(NOTES); i++)
        if (word->flags & NOTES[i].flag)
            add_note(NOTES[i].note, start, out);
}
