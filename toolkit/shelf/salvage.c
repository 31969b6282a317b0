#include "toolkit/shelf/salvage.h"

#include "grammar/format/format.h"
#include "grammar/syntax/tokens.h"
#include "interp/support/memory.h"
#include "toolkit/files/files.h"
#include "toolkit/shelf/shelf.h"

// Errors come a stage at a time: in syntax, in words, in cards, and in what names those.
enum { MAX_ROUNDS = 8 };

// A source's items are told apart by their tokens, since it may not parse.
typedef struct {
    Salvage *salvage;
    Source *source;
    char *text; // The source's own, to be blanked out.
    Token *tokens;
    int count;
    bool changed;
} Cutting;

static bool starts_card(const Token *token, const Token *end) {
    for (CardType type = 0;
         token + 1 < end && token[1].kind == TOKEN_STRING && type < CARD_TYPE_COUNT; type++)
        if (token_is(token, CARD_TYPE_WORDS[type]))
            return true;
    return false;
}

// The likeliest starts are taken even inside braces, which may never have been closed.
static bool starts_item(const Token *token, const Token *end, int depth) {
    if (token[-1].kind != TOKEN_NEWLINE)
        return false;
    bool at_margin = token[-1].span.end == token->span.start;
    return starts_card(token + token_is(token, "unique"), end) || token_is(token, "define") ||
           (token_is(token, "test") && token + 1 < end && token[1].kind == TOKEN_STRING) ||
           (depth <= 0 && at_margin && token->kind == TOKEN_NAME);
}

static const Token *end_of_item(const Token *first, const Token *end) {
    const Token *token = first;
    int depth = 0;
    do {
        depth += token_is(token, "{") - token_is(token, "}");
    } while (++token < end && !starts_item(token, end, depth));
    return token;
}

static void note_broken(Salvage *salvage, const Token *title, const char *reason) {
    Text words = {0};
    token_add_string(title, &words);
    ARENA_APPEND(
        &salvage->arena, salvage->cards, salvage->count,
        (BrokenCard){arena_string(&salvage->arena, text_string(&words), words.length), reason});
    text_destroy(&words);
}

// Its line ends stay, so that what follows keeps its place.
static void cut(Cutting *cutting, const Token *first, const Token *end, const Diagnostic *error,
                uint32_t line) {
    Arena *arena = &cutting->salvage->arena;
    Text reason = {0};
    text_format(&reason, "%s, line %u: %s", path_last_part(cutting->source->name), line,
                error->message);
    for (const Token *token = first; token < end; token++)
        if (starts_card(token, end))
            note_broken(cutting->salvage, token + 1,
                        arena_string(arena, reason.bytes, reason.length));
    for (uint32_t at = first->span.start; at < end[-1].span.end; at++)
        cutting->text[at] =
            (char)(cutting->text[at] == '\n' || cutting->text[at] == '\r' ? cutting->text[at]
                                                                          : ' ');
    cutting->changed = true;
    text_destroy(&reason);
}

// A missing brace is reported far from its item, so each is parsed by itself.
static void cut_if_unsound(Cutting *cutting, const Token *first, const Token *end) {
    Text text = {0};
    Diagnostics errors = {0};
    text_add_bytes(&text, token_start(first), end[-1].span.end - first->span.start);
    Source alone = {cutting->source->name, text.bytes, text.length};
    if (!syntax_is_sound(&alone, &errors))
        cut(cutting, first, end, errors.items, first->span.line + errors.items->span.line - 1);
    diagnostics_destroy(&errors);
    text_destroy(&text);
}

static void cut_if_blamed(Cutting *cutting, const Token *first, const Token *end,
                          const Source *compiled, const Diagnostics *found) {
    for (const Diagnostic *error = found->items; error < END_OF(found->items, found->count);
         error++) {
        if (error->warning || error->span.source != compiled ||
            error->span.start < first->span.start || error->span.start >= end[-1].span.end)
            continue;
        cut(cutting, first, end, error, error->span.line);
        return;
    }
}

static bool has_error_in(const Diagnostics *found, const Source *source) {
    for (int i = 0; i < found->count; i++)
        if (!found->items[i].warning && found->items[i].span.source == source)
            return true;
    return false;
}

// Returns whether anything was cut.
static bool cut_errors(Salvage *salvage, Source *source, const Source *compiled,
                       const Diagnostics *found) {
    Cutting cutting = {salvage, source,
                       arena_string(&salvage->arena, source->text, source->length)};
    Diagnostics ignored = {0};
    bool parses = syntax_is_sound(source, &ignored);
    cutting.tokens = tokens_scan(source, &cutting.count);
    const Token *end = END_OF(cutting.tokens, cutting.count);
    for (const Token *first = cutting.tokens, *next; first < end; first = next) {
        next = end_of_item(first, end);
        if (parses)
            cut_if_blamed(&cutting, first, next, compiled, found);
        else
            cut_if_unsound(&cutting, first, next);
    }
    source->text = cutting.text;
    diagnostics_destroy(&ignored);
    memory_free(cutting.tokens);
    return cutting.changed;
}

// Gives NULL if there is nothing to leave out. The built-in cards' errors are not the author's.
static Compilation *compile_without_errors(Salvage *salvage, const Compilation *failed,
                                           bool with_tests) {
    const Scopes *scopes = &failed->program.scopes;
    size_t size = (size_t)scopes->source_count * sizeof(Source);
    Source *sources = memcpy(arena_reserve(&salvage->arena, size), scopes->sources, size);
    bool changed = false;
    for (int i = 0; i < scopes->source_count; i++)
        if (!sources[i].built_in && has_error_in(&failed->diagnostics, &scopes->sources[i]))
            changed |= cut_errors(salvage, &sources[i], &scopes->sources[i], &failed->diagnostics);
    return changed ? compilation_create(sources, scopes->source_count, with_tests) : NULL;
}

Compilation *salvage_compile(Salvage *salvage, const Compilation *failed, bool with_tests) {
    Compilation *compilation = compile_without_errors(salvage, failed, with_tests);
    for (int round = 1; compilation && !compilation->pool; round++) {
        Compilation *next =
            round < MAX_ROUNDS ? compile_without_errors(salvage, compilation, with_tests) : NULL;
        compilation_destroy(compilation);
        compilation = next;
    }
    return compilation;
}

void salvage_destroy(Salvage *salvage) {
    arena_destroy(&salvage->arena);
    *salvage = (Salvage){0};
}

// ---- Decks

// A list that could not be read is searched for the title's words.
static bool is_listed(const char *list, const char *title) {
    TitleKey words = words_of(title);
    Text line = {0};
    bool listed = false;
    while (!listed && take_line(&list, &line))
        listed = strstr(words_of(text_string(&line)).letters, words.letters);
    text_destroy(&line);
    return listed;
}

static bool is_in_deck(const IwDeck *deck, const IwPool *pool, const char *title) {
    TitleKey key = title_key(title, strlen(title));
    for (int card = 0; card < pool->definition_count; card++) {
        const char *own = pool_title(pool, card);
        if (deck_comes_with(deck, card) &&
            same_text(title_key(own, strlen(own)).letters, key.letters))
            return true;
    }
    return false;
}

bool salvage_import_deck(const Salvage *salvage, IwDeck *deck, const IwPool *pool,
                         IwDecklist *list) {
    bool imported = iw_deck_import(deck, pool, list);
    Text broken = {0};
    for (const BrokenCard *card = salvage->cards; card < END_OF(salvage->cards, salvage->count);
         card++) {
        if (imported ? !is_in_deck(deck, pool, card->title) : !is_listed(list->text, card->title))
            continue;
        text_format(&broken, "%s: ", list->name);
        text_add_printable(&broken, card->title, MAX_TITLE);
        text_format(&broken, " has an error, and cannot be played until that is mended: %s\n",
                    card->reason);
    }
    if (!broken.length)
        return imported;
    text_destroy(&list->errors); // They would call it unknown.
    list->errors = broken;
    list->has_unknown_card = list->lacks_identity = false;
    return false;
}
