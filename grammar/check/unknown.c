#include "grammar/check/unknown.h"

// A look through every word that there is, for one that was typed.
typedef struct {
    Lexicon wanted;
    Type type; // Of a value, if one is wanted.
    Suggestion suggestion;
    const char *meaning; // What the typed word is, if it is a word of some kind.
} Search;

static void consider(Search *search, Lexicon lexicon, const char *word, const char *meaning) {
    if (!word)
        return;
    const char *typed = search->suggestion.typed;
    size_t length = strlen(typed);
    if (same_text(word, typed))
        search->meaning = search->meaning ? search->meaning : meaning;
    else if (search->wanted & lexicon)
        suggestion_consider(&search->suggestion, word);
    // As `weyland` is short for `weyland_consortium`.
    if (search->wanted & lexicon & (OF_FACTIONS | OF_SUBTYPES) && !search->suggestion.nearest &&
        compare_ignoring_case(word, typed, length) == 0 && word[length] == '_')
        search->suggestion.nearest = word;
}

static void consider_list(Search *search, Lexicon lexicon, const char *const *words, int count,
                          const char *meaning) {
    for (int i = 0; i < count; i++)
        consider(search, lexicon, words[i], meaning);
}

static void consider_item(Search *search, const Item *item) {
    const KeywordTree *keyword = item->meaning;
    if (item->class == NAME_SUBTYPE)
        consider(search, OF_SUBTYPES, item->name, "a subtype");
    else if (item->class == NAME_COUNTER)
        consider(search, OF_COUNTERS, item->name, "a kind of counter");
    else if (item->class == NAME_FACTION)
        consider(search, OF_FACTIONS, item->name, "a faction");
    else if (keyword->body->kind == NODE_BLOCK)
        consider(search, OF_EFFECTS | OF_ABILITIES, item->name, "a definition with a block");
    else
        consider(search, OF_VALUES, item->name, "a definition of a value");
}

static void consider_declared(Search *search, const Scopes *scopes, const Source *from) {
    for (NameClass class = NAME_KEYWORD; class <= NAME_FACTION; class ++)
        for (int i = 0; i < scopes->item_count; i++)
            if (scopes->items[i]->class == class && is_in_sight(scopes, from, scopes->items[i]))
                consider_item(search, scopes->items[i]);
}

static void consider_vocabulary(Search *search) {
    static const Lexicon LEXICONS[] = {
        [EVENTS] = OF_EVENTS, [EFFECTS] = OF_EFFECTS, [STATICS] = OF_ABILITIES};
    for (int row = 0; row < QUERY_COUNT; row++) {
        const Word *word = word_at(QUERIES, row);
        if (word->describes)
            consider(search, OF_ADJECTIVES, word->name, "an adjective");
        else
            consider(search, word->result == search->type ? OF_VALUES : 0, word->name,
                     TYPES[word->result].english);
    }
    for (WordClass class = 0; class < WORD_CLASS_COUNT; class ++)
        for (int row = 0; class != QUERIES && row < VOCABULARY[class].count; row++)
            consider(search, LEXICONS[class], word_at(class, row)->name, VOCABULARY[class].english);
}

static void consider_language(Search *search) {
    static const char *const FOLDS[] = {"any", "count"};
    static const char *const NOUNS[] = {"card", "cards", "server", "protecting", "copy_of"};
    static const char *const ITEMS[] = {"test",    "define", "subtype", "counter",
                                        "faction", "set",    "unique"};
    static const char *const HEADS[] = {"sub",  "as_agenda", "as_condition",
                                        "play", "draft",     "waive"};
    consider_list(search, OF_TYPES, CARD_TYPE_WORDS, CARD_TYPE_COUNT, "a card type");
    consider_list(search, OF_PLAYERS, SIDE_WORDS, SIDE_COUNT, "a player");
    consider_list(search, OF_DAMAGE, DAMAGE_WORDS, DAMAGE_KIND_COUNT, "a kind of damage");
    for (int zone = 0; zone < ZONE_COUNT; zone++)
        consider(search, OF_ZONES, ZONE_NAMES[zone].word, "a zone");
    consider_list(search, OF_VALUES, FOLDS, COUNT_OF(FOLDS), NULL);
    consider_list(search, OF_VALUES, FOLD_WORDS, FOLD_COUNT, NULL);
    consider_list(search, OF_ADJECTIVES, NOUNS, COUNT_OF(NOUNS), NULL);
    consider_list(search, OF_ITEMS, ITEMS, COUNT_OF(ITEMS), NULL);
    consider_list(search, OF_ABILITIES, HEADS, COUNT_OF(HEADS), NULL);
    consider_vocabulary(search);
}

static Search search_for(const Checker *checker, const char *typed, Span where, Lexicon wanted,
                         Type type) {
    Search search = {wanted, type, {.typed = typed}};
    for (const Binding *binding = checker->place.names.bindings; binding; binding = binding->outer)
        consider(&search, OF_NAMES, binding->name, NULL);
    if (checker->test)
        consider_list(&search, OF_NAMES, checker->labels, checker->test->test.position.card_count,
                      "a card");
    consider_language(&search);
    consider_declared(&search, &checker->program->scopes, where.source);
    return search;
}

// Just the word, without what comes before its dot or inside its brackets.
static Span span_of_word(const Node *node) {
    Span span = node->span;
    const char *text = span.source->text;
    uint32_t length = (uint32_t)strlen(node->text);
    uint32_t from = node->left && node->left->span.end > span.start ? node->left->span.end : 0;
    for (uint32_t at = span.start; at + length <= span.end && !strchr("\r\n", text[at]); at++)
        if (at >= from && strncmp(text + at, node->text, length) == 0)
            return (Span){span.source, at, at + length, span.line};
    return span;
}

// As `code gate` is, for `code_gate`.
static bool add_joined(const Checker *checker, const Node *node, Text *hint) {
    Text joined = {0};
    text_format(&joined, "%s_%s", node->text, is_bare_name(node->next) ? node->next->text : "");
    bool known = search_for(checker, joined.bytes, node->span, 0, TYPE_NOTHING).meaning;
    if (known)
        text_format(hint, "write it as one word: `%s`", joined.bytes);
    text_destroy(&joined);
    return known;
}

static void add_last_resort(const Search *search, const char *wanted, const char *example,
                            Text *hint) {
    const char *typed = search->suggestion.typed;
    if (search->wanted & OF_EVENTS)
        text_format(hint, "for example, `%s`; the manual's vocabulary page lists them", example);
    else if (search->wanted & OF_DAMAGE)
        text_add(hint, "the kinds of damage are `net`, `meat` and `core`");
    else if (search->type == TYPE_NUMBER && find_zone(typed) != UNSPECIFIED)
        text_format(hint, "for the number of cards there, write `%s.count`", typed);

    else if (search->type == TYPE_CARD && same_text(typed, "run"))
        text_add(hint, "to ask how a run went, write `successful_run this turn`");
    else if (search->meaning)
        text_format(hint, "for example, `%s`", example);
    else if (search->wanted == OF_FACTIONS)
        text_format(hint, "to add your own, write `faction %s \"Its Name\" corp` outside the card",
                    typed);
    else if (search->wanted == OF_COUNTERS || search->wanted == OF_SUBTYPES)
        text_format(hint, "to add your own, write `%s %s` outside the card",
                    search->wanted == OF_COUNTERS ? "counter" : "subtype", typed);
    else
        text_format(hint, "expected %s, such as `%s`", wanted, example);
}

static bool add_advice(const Checker *checker, const Node *node, const Search *search, Text *hint) {
    const char *advice = advice_for_word(node->text, search->wanted);
    const char *nearest = search->suggestion.nearest;
    int number = search->wanted & OF_VALUES ? number_in_words(node->text) : 0;
    if (advice)
        text_add(hint, advice);
    else if (search->type == TYPE_NUMBER &&
             find_declared(checker, node->span, NAME_COUNTER, node->text) != UNSPECIFIED)
        text_format(hint, "for the number on a card, write `.counters(%s)` after the card",
                    node->text);
    else if (number)
        text_format(hint, "write numbers in digits: `%d`", number);
    else if (search->wanted & OF_ABILITIES && strncmp(node->text, "on_", strlen("on_")) == 0)
        text_format(hint, "`on` is a word of its own: `on %s`", node->text + strlen("on_"));
    else if (nearest && same_but_for_case(nearest, node->text))
        text_format(hint, "capitals matter: write `%s`", nearest);
    else if (!add_joined(checker, node, hint) && nearest && !search->meaning)
        text_format(hint, "did you mean `%s`?", nearest);
    return hint->length;
}

static bool add_other_set(const Checker *checker, const Search *search, Text *hint) {
    const Scopes *scopes = &checker->program->scopes;
    for (int i = 0; i < scopes->item_count && !search->meaning; i++) {
        const Item *item = scopes->items[i];
        if (item->class > NAME_FACTION || !same_text(item->name, search->suggestion.typed))
            continue;
        text_format(hint,
                    "it belongs to the set `%s`, and a set's words are its own\ncopy its "
                    "declaration from %s:%u into this set",
                    without_bundle(item->scope->set), item->span.source->name, item->span.line);
        return true;
    }
    return false;
}

static bool was_named_earlier(const Checker *checker, const char *word) {
    return find_word(word, checker->lets, checker->let_count) != UNSPECIFIED;
}

static Term *report_search(Checker *checker, const Node *node, Lexicon lexicon, Type type,
                           const char *wanted, const char *example) {
    const KeywordTree *keyword = find_keyword(checker, node);
    if (keyword && keyword->body->kind == NODE_ERROR)
        return already_reported(checker, node->span);
    if (checker->trying) // Only the weight counts, and the search is slow.
        return report(checker, node->span, "unknown-word", "\n");
    if (lexicon & OF_NAMES && was_named_earlier(checker, node->text))
        return report(checker, node->span, "no-context",
                      "`%s` is no longer known here\na name lasts to the end of the block that its "
                      "`let` is in",
                      node->text);
    Search search = search_for(checker, node->text, node->span, lexicon, type);
    Text hint = {0};
    if (!add_other_set(checker, &search, &hint) && !add_advice(checker, node, &search, &hint))
        add_last_resort(&search, wanted, example, &hint);
    Term *error = search.meaning
                      ? report(checker, span_of_word(node), "wrong-type", "`%s` is %s, not %s\n%s",
                               node->text, search.meaning, wanted, hint.bytes)
                      : report(checker, span_of_word(node), "unknown-word", "unknown word `%s`\n%s",
                               node->text, hint.bytes);
    text_destroy(&hint);
    return error;
}

Term *report_unknown(Checker *checker, const Node *node, Lexicon lexicon, const char *wanted,
                     const char *example) {
    return report_search(checker, node, lexicon, TYPE_NOTHING, wanted, example);
}

Term *report_unknown_value(Checker *checker, const Node *node, Type type) {
    const Lexicon values = OF_NAMES | OF_VALUES;
    const Lexicon lexicons[TYPE_COUNT] = {
        [TYPE_PLAYER] = OF_PLAYERS,
        [TYPE_PILE] = OF_NAMES | OF_ZONES,
        [TYPE_SERVER] = values | OF_ZONES,
        [TYPE_COUNTER_KIND] = OF_COUNTERS,
        [TYPE_DAMAGE_KIND] = OF_DAMAGE,
        [TYPE_SUBTYPE] = OF_SUBTYPES,
        [TYPE_KIND] = OF_NAMES | OF_SUBTYPES | OF_TYPES | OF_FACTIONS,
        [TYPE_EVENT] = OF_EVENTS,
        [TYPE_SERVER_FILTER] = values | OF_ZONES | OF_ADJECTIVES,
        [TYPE_CARD_FILTER] =
            values | OF_ZONES | OF_ADJECTIVES | OF_TYPES | OF_SUBTYPES | OF_PLAYERS,
    };
    Type result = type == TYPE_CARD_FILTER     ? TYPE_CARD
                  : type == TYPE_SERVER_FILTER ? TYPE_SERVER
                                               : type;
    return report_search(checker, node, lexicons[type] ? lexicons[type] : values, result,
                         TYPES[type].english, TYPES[type].example);
}
