#include "tests/support/multiplied.h"

#include "grammar/syntax/tokens.h"
#include "interp/support/memory.h"
#include "tests/support/support.h"
#include "toolkit/built_in/built_in.h"

typedef struct {
    const Token *first, *end;
    int braces;
    bool in_test, in_codes;
} Reader;

static void step_over(Reader *reader, const Token *token) {
    reader->braces += token_is(token, "{") - token_is(token, "}");
    reader->in_test = token_is(token, "test") ||
                      (reader->in_test && token->kind != TOKEN_NEWLINE) ||
                      (reader->in_test && reader->braces);
    if (token->kind == TOKEN_NAME || token->ends_statement)
        reader->in_codes = token_is(token, "code");
}

static bool is_defined_here(const Reader *reader, const Token *name) {
    for (const Token *token = reader->first; token + 1 < reader->end; token++)
        if (token->kind == TOKEN_KEYWORD && token_is(token, "define") &&
            token_length(token + 1) == token_length(name) &&
            memcmp(token_start(token + 1), token_start(name), token_length(name)) == 0)
            return true;
    return false;
}

// Where the number of the copy goes in a token, or 0 if the token is the same in every copy.
static uint32_t place_for_mark(const Reader *reader, const Token *token) {
    if (token->kind == TOKEN_STRING && reader->in_test == (reader->braces > 0))
        return token->span.start + 1; // The title of a card, or a text among a test's steps.
    if (token->kind == TOKEN_NUMBER && reader->in_codes)
        return token->span.start;
    return token->kind == TOKEN_NAME && is_defined_here(reader, token) ? token->span.end : 0;
}

static Source copy_of(const Source *original, int number) {
    int count;
    Token *tokens = tokens_scan(original, &count);
    Reader reader = {tokens, tokens + count};
    Text text = {0};
    uint32_t copied = 0;
    for (const Token *token = tokens; token < reader.end; token++) {
        step_over(&reader, token);
        uint32_t place = place_for_mark(&reader, token);
        if (!place)
            continue;
        text_format(&text, "%.*s%d", (int)(place - copied), original->text + copied, number);
        copied = place;
    }
    text_add(&text, original->text + copied);
    memory_free(tokens);
    return (Source){original->name, text.bytes, text.length, .set = original->set};
}

Multiplied multiplied_create(int times) {
    Source *originals = sources_as_authors();
    Multiplied multiplied = {0};
    for (int number = 0; number < times; number++)
        for (const Source *source = originals; source < originals + BUILT_IN_CARDS_COUNT; source++)
            if (number == 0 || !strstr(source->name, "/prelude/"))
                APPEND(multiplied.items, multiplied.count,
                       number ? copy_of(source, number) : *source);
    memory_free(originals);
    return multiplied;
}

void multiplied_destroy(Multiplied *multiplied) {
    for (int i = BUILT_IN_CARDS_COUNT; i < multiplied->count; i++)
        memory_free((char *)multiplied->items[i].text);
    memory_free(multiplied->items);
}
