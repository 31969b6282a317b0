#include "toolkit/authoring/lsp/entries.h"

#include "interp/support/memory.h"

static void add(Entries *entries, Entry entry) {
    APPEND(entries->items, entries->count, entry);
}

static void add_vocabulary_word(Entries *entries, WordClass table, const Word *word) {
    Entry entry = {word->name, 0, ICON_FUNCTION, VOCABULARY[table].english, word->help, word};
    const Parameter *subject = &word->parameters[0];
    if (table == EVENTS) {
        entry.roles = AS_EVENT;
        entry.icon = ICON_EVENT;
    } else if (table == EFFECTS) {
        entry.roles = (word->flags & NEVER_A_COST ? 0 : AS_COST) |
                      (word->flags & COST_ONLY && !word->result ? 0 : AS_EFFECT);
    } else if (table == STATICS) {
        entry.roles = AS_ABILITY;
    } else {
        bool stands_alone =
            !subject->name || subject->presence != REQUIRED || subject->type == TYPE_PILE;
        entry.roles = (word->describes ? AS_TRAIT
                       : stands_alone  ? AS_VALUE
                                       : 0) |
                      (subject->name ? AS_PROPERTY : 0);
        entry.icon = ICON_PROPERTY;
        entry.types = BIT(subject->type);
    }
    add(entries, entry);
}

static bool names_static(const char *name) {
    for (int i = 0; i < STATIC_COUNT; i++)
        if (word_at(STATICS, i)->name && same_text(word_at(STATICS, i)->name, name))
            return true;
    return false;
}

// What a definition stands for shows in how it starts.
static Roles roles_of_definition(const Node *body) {
    if (body->kind != NODE_BLOCK)
        return AS_VALUE;
    switch (body->list ? body->list->kind : NODE_ERROR) {
    case NODE_PAID:
    case NODE_WHILE:
    case NODE_CANNOT:
    case NODE_ADDED_COST:
    case NODE_PERSISTENT: return AS_ABILITY;
    case NODE_ERROR:
    case NODE_TRIGGER:
    case NODE_HEADED: return AS_ABILITY | AS_EFFECT;
    case NODE_USE: {
        const Node *use = body->list->left;
        bool ability = body->list->body || (use->kind == NODE_NAME && names_static(use->text));
        return AS_EFFECT | (ability ? AS_ABILITY : 0);
    }
    default: return AS_EFFECT;
    }
}

static void add_declared(Entries *entries, const Declared *declared, Roles roles,
                         const char *kind) {
    add(entries, (Entry){declared->word, roles, ICON_MEMBER, kind,
                         declared->reminder ? declared->reminder : declared->english,
                         .origin = declared->span});
}

// Those of the other side are known, but do not fit.
static Roles roles_of_faction(const Cursor *cursor, const Declared *faction) {
    CardType type = cursor_card_type(cursor);
    bool fits = type == IDENTITY || type == CARD_TYPE_COUNT || faction->side == side_of_type(type);
    return fits ? AS_FACTION : 0;
}

static void add_keyword(Entries *entries, const KeywordTree *keyword) {
    add(entries, (Entry){keyword->word.name, roles_of_definition(keyword->body), ICON_FUNCTION,
                         "a definition", keyword->word.reminder, &keyword->word, keyword->body,
                         .origin = keyword->span});
}

static void add_item(Entries *entries, const Cursor *cursor, const Item *item) {
    if (item->class == NAME_KEYWORD)
        add_keyword(entries, item->meaning);
    else if (item->class == NAME_SUBTYPE)
        add_declared(entries, item->meaning, AS_SUBTYPE, "a subtype");
    else if (item->class == NAME_COUNTER)
        add_declared(entries, item->meaning, AS_COUNTER, "a kind of counter");
    else if (item->class == NAME_FACTION)
        add_declared(entries, item->meaning, roles_of_faction(cursor, item->meaning), "a faction");
}

static void add_program(Entries *entries, const Cursor *cursor) {
    const Program *program = &cursor->analysis.compilation->program;
    const Scopes *scopes = &program->scopes;
    for (int i = 0; i < scopes->item_count; i++)
        if (is_in_sight(scopes, cursor->analysis.own, scopes->items[i]))
            add_item(entries, cursor, scopes->items[i]);
    for (int i = 0; i < program->card_count; i++) {
        const CardTree *card = program->cards[i];
        add(entries,
            (Entry){card->title, AS_TITLE, ICON_REFERENCE, CARD_TYPE_WORDS[card->printed.type],
                    .card = card, .origin = card->span});
    }
    for (int i = 0; i < program->unlinked_count; i++)
        add(entries, (Entry){program->unlinked[i]->title, AS_TITLE, ICON_REFERENCE,
                             CARD_TYPE_WORDS[program->unlinked[i]->type]});
}

static void add_locals(Entries *entries, const Cursor *cursor) {
    for (int i = cursor->local_count; i-- > 0;) {
        const Token *name = &cursor->tokens[cursor->locals[i]];
        const char *kind = token_is(name - 1, "let")  ? "a named value"
                           : token_is(name - 1, "as") ? "a label"
                                                      : "a parameter";
        add(entries, (Entry){arena_string(&entries->arena, token_start(name), token_length(name)),
                             AS_LOCAL, ICON_VARIABLE, kind, .origin = name->span});
    }
}

// The names of the call's parameters, but for a plain first one, which nobody writes.
static void add_labels(Entries *entries, const Token *call) {
    for (int i = 0, count = entries->count; i < count; i++) {
        const Word *word = entries->items[i].word;
        for (int p = 0; word && token_is(call, word->name) && p < word_parameter_count(word); p++) {
            const Parameter *parameter = &word->parameters[p];
            bool is_switch = parameter->type == TYPE_SWITCH;
            if (p > 0 || parameter->presence != REQUIRED || parameter->type == TYPE_EVENTS)
                add(entries,
                    (Entry){parameter->name, AS_LABEL, is_switch ? ICON_KEYWORD : ICON_FIELD,
                            TYPES[parameter->type].english});
        }
    }
}

Entries entries_create(const Cursor *cursor) {
    Entries entries = {0};
    add_locals(&entries, cursor);
    add_program(&entries, cursor);
    for (WordClass table = 0; table < WORD_CLASS_COUNT; table++)
        for (int i = 0; i < VOCABULARY[table].count; i++)
            if (word_at(table, i)->name)
                add_vocabulary_word(&entries, table, word_at(table, i));
    add_labels(&entries, cursor->call);
    add_language_words(&entries, cursor);
    return entries;
}

void entries_destroy(Entries *entries) {
    memory_free(entries->items);
    arena_destroy(&entries->arena);
}

// For a phrase such as `this turn`, whose first word has been written.
static const char *rest_of_phrase(const Entry *entry, const Token *last) {
    size_t length = strcspn(entry->label, " ");
    bool begun = last && token_length(last) == length &&
                 memcmp(token_start(last), entry->label, length) == 0;
    return begun && entry->label[length] && !(entry->roles & (AS_TITLE | AS_STEP | AS_MOVE))
               ? entry->label + length + 1
               : NULL;
}

const char *entry_fits(const Entry *entry, const Cursor *cursor) {
    Roles roles = entry->roles & cursor->roles;
    const Token *last =
        cursor->statement.end > cursor->statement.first ? cursor->statement.end - 1 : NULL;
    const char *rest = rest_of_phrase(entry, last);
    if (rest && !cursor->in_comment && !cursor->lead.length && !is_quoted(cursor->token))
        return rest;
    if (token_is(last, ".") && !entry->word)
        roles &= AS_PROPERTY;
    if (entry->types && cursor->types && !(entry->types & cursor->types))
        roles &= ~(Roles)(AS_UNIT | AS_PROPERTY);
    if (entry->word && entry->word->spared & cursor->power)
        roles &= ~(Roles)AS_EVENT;
    if (entry->word && entry->word->needs & IN_TEST && cursor->block != AMONG_STEPS)
        return NULL;
    if (!roles || roles & ~(Roles)(AS_STEP | AS_MOVE))
        return roles ? entry->label : NULL;
    bool led_to = strncmp(entry->label, text_string(&cursor->lead), cursor->lead.length) == 0;
    return led_to ? entry->label + cursor->lead.length : NULL;
}

void entry_add_signature(const Entry *entry, Text *out) {
    text_add(out, entry->label);
    int count = entry->word ? word_parameter_count(entry->word) : 0;
    for (int i = 0; i < count; i++) {
        const Parameter *parameter = &entry->word->parameters[i];
        text_format(out, "%s%s%s", i ? ", " : "(", parameter->name,
                    parameter->presence == REQUIRED ? "" : "?");
        if (parameter->type != TYPE_SWITCH)
            text_format(out, ": %s", TYPES[parameter->type].english);
    }
    text_add(out, count ? ")" : "");
}
