#include "toolkit/authoring/lsp/cursor.h"

#include "interp/support/memory.h"

bool token_among(const Token *token, const char *spellings) {
    if (!token || (!token->spelling && token->kind != TOKEN_NAME))
        return false;
    const char *text = token->spelling ? token->spelling : token_start(token);
    size_t length = token->spelling ? strlen(text) : token_length(token);
    for (const char *at = spellings; *at; at += *at == '|') {
        size_t size = strcspn(at, "|");
        if (size == length && memcmp(at, text, length) == 0)
            return true;
        at += size;
    }
    return false;
}

static CardType card_type_named(const Token *token) {
    CardType type = 0;
    while (type < CARD_TYPE_COUNT && !token_is(token, CARD_TYPE_WORDS[type]))
        type++;
    return type;
}

CardType cursor_card_type(const Cursor *cursor) {
    const Token *word = cursor->item.first;
    while (word < cursor->item.end && token_among(word, "unique|starter"))
        word++;
    return card_type_named(word);
}

// Whether a line starts here that could only be at the top level, whatever braces are open.
static bool starts_item(const Token *token) {
    if (token->span.start == 0 || !strchr("\r\n", token_start(token)[-1]))
        return false;
    return token_among(token, "test|define|unique|starter") ||
           (card_type_named(token) < CARD_TYPE_COUNT && token[1].kind == TOKEN_STRING) ||
           (token_among(token, "subtype|counter|faction") && token[1].kind == TOKEN_NAME);
}

// Keeps the tokens that matter, and two line ends after them, so that looking ahead is safe.
static void read_tokens(Cursor *cursor, uint32_t offset) {
    int count = 0;
    Token *all =
        cursor->source.length <= MAX_SOURCE_BYTES ? tokens_scan(&cursor->source, &count) : NULL;
    cursor->tokens = memory_allocate((size_t)count + 2, sizeof(Token));
    for (int i = 0; i < count; i++) {
        Span span = all[i].span;
        if (all[i].kind == TOKEN_COMMENT)
            cursor->in_comment |= span.start < offset && offset <= span.end;
        else if (all[i].kind != TOKEN_NEWLINE || all[i].ends_statement)
            cursor->tokens[cursor->token_count++] = all[i];
    }
    uint32_t length = (uint32_t)cursor->source.length;
    for (int i = 0; i < 2; i++)
        cursor->tokens[cursor->token_count + i] =
            (Token){TOKEN_NEWLINE, {&cursor->source, length, length}};
    memory_free(all);
}

// Closes what is still open at the next item, so that neither is lost to the compiler. Nothing may
// move, so the braces go over the blanks before that item, and a block that there is no room to
// close loses its `{` instead.
static void mend(Cursor *cursor) {
    text_add_bytes(&cursor->mended, cursor->source.text, cursor->source.length);
    char *text = cursor->mended.bytes;
    uint32_t *braces = NULL;
    int open = 0;
    uint32_t gap = 0;
    for (const Token *token = cursor->tokens; token < END_OF(cursor->tokens, cursor->token_count);
         token++) {
        if (open && starts_item(token)) {
            uint32_t room = token->span.start > gap ? token->span.start - gap - 1 : 0;
            while ((uint32_t)open > room)
                text[braces[--open]] = ' ';
            memset(text + gap, ' ', room);
            memset(text + gap, '}', (size_t)open);
            open = 0;
        }
        if (token_is(token, "{"))
            APPEND(braces, open, token->span.start);
        open -= open && token_is(token, "}");
        gap = token->kind == TOKEN_NEWLINE ? gap : token->span.end;
    }
    for (text_add(&cursor->mended, "\n"); open > 0; open--)
        text_add(&cursor->mended, "}");
    memory_free(braces);
}

// Returns the first token that is not wholly before the cursor's own.
static const Token *find_token(Cursor *cursor, uint32_t offset, bool typing) {
    const Token *end = END_OF(cursor->tokens, cursor->token_count);
    const Token *token = cursor->tokens;
    for (; token < end && token->span.start <= offset; token++) {
        bool word = token->kind <= TOKEN_NUMBER;
        bool at_start = token->span.start == offset;
        bool at_end = token->span.end == offset;
        bool inside = token->span.end > offset && (!at_start || word || !typing);
        if ((word || is_quoted(token)) &&
            (inside || (at_end && (token->kind != TOKEN_STRING || !typing))))
            return cursor->token = token;
        if (token->span.end > offset)
            break;
    }
    return token;
}

static BlockKind kind_of_item(const Token *first) {
    return token_is(first, "test")            ? AMONG_STEPS
           : token_is(first, "define")        ? IN_DEFINITION
           : token_is(first, "set")           ? IN_MANIFEST
           : token_is(first, "test_defaults") ? IN_GIVEN
                                              : IN_CARD;
}

static BlockKind kind_of_block(BlockKind outer, Stretch heading) {
    if (outer == AT_TOP)
        return kind_of_item(heading.first);
    if (outer == AMONG_STEPS)
        return IN_GIVEN;
    const Token *first = heading.first + token_among(heading.first, "may|persistent");
    for (const Token *token = first; token < heading.end; token++)
        if (token_is(token, "and") && token_among(token + 1, "run|install"))
            first = token + 1;
    bool lasting = heading.end - heading.first >= 3 && token_is(heading.end - 3, "for") &&
                   token_is(heading.end - 2, "this");
    bool linked =
        first->called && token_among(first, "run|install") && token_is(heading.end - 1, ")");
    return lasting || linked || token_among(first, "while|as_agenda") ? AMONG_ABILITIES
                                                                      : AMONG_EFFECTS;
}

// What was so outside a block.
typedef struct {
    BlockKind block;
    const Token *statement;
    int local_count;
} Outside;

static void note_local(Cursor *cursor, const Token *token) {
    const Token *first = cursor->statement.first;
    bool named = token > first && token_is(token - 1, "let");
    bool parameter =
        cursor->block == AT_TOP && token_is(first, "define") && token_is(token + 1, ":");
    if (token->kind == TOKEN_NAME && (named || parameter))
        APPEND(cursor->locals, cursor->local_count, (int)(token - cursor->tokens));
}

static void walk_to(Cursor *cursor, const Token *end) {
    Outside *outside = NULL;
    int depth = 0;
    cursor->item.first = cursor->statement.first = cursor->tokens;
    for (const Token *token = cursor->tokens; token <= end; token++) {
        if (starts_item(token) && (token < end || cursor->token)) {
            cursor->item.first = cursor->statement.first = token;
            cursor->block = AT_TOP;
            cursor->local_count = depth = 0;
        }
        note_local(cursor, token);
        if (token == end)
            break;
        if (token_is(token, "{")) {
            APPEND(outside, depth,
                   (Outside){cursor->block, cursor->statement.first, cursor->local_count});
            cursor->block = kind_of_block(cursor->block, (Stretch){cursor->statement.first, token});
            cursor->statement.first = token + 1;
        } else if (token_is(token, "}") && depth) {
            cursor->block = outside[--depth].block;
            cursor->statement.first = outside[depth].statement;
            cursor->local_count = outside[depth].local_count;
        } else if (token->ends_statement) {
            cursor->statement.first = token + 1;
            cursor->item.first = depth ? cursor->item.first : token + 1;
            cursor->local_count = depth ? cursor->local_count : 0;
        }
    }
    cursor->statement.end = end;
    memory_free(outside);
}

// A label can be used before the place that gives it.
static void finish_item(Cursor *cursor) {
    const Token *first = cursor->item.first;
    const Token *token = first;
    for (int depth = 0; token < cursor->tokens + cursor->token_count; token++) {
        if ((depth <= 0 && token->ends_statement) || (token > first && starts_item(token)))
            break;
        depth += token_is(token, "{") - token_is(token, "}");
        if (token_is(first, "test") && token_is(token, "as") && token[1].kind == TOKEN_NAME)
            APPEND(cursor->locals, cursor->local_count, (int)(token + 1 - cursor->tokens));
    }
    cursor->item.end = token;
}

Cursor *cursor_create(const Request *request, bool typing) {
    Cursor *cursor = memory_allocate(1, sizeof *cursor);
    cursor->source = document_source(request->document);
    read_tokens(cursor, request->offset);
    mend(cursor);
    cursor->analysis =
        analysis_create(request->workspace, request->document, &cursor->mended, false);
    walk_to(cursor, find_token(cursor, request->offset, typing));
    finish_item(cursor);
    if (!cursor->in_comment)
        find_roles(cursor);
    return cursor;
}

void cursor_destroy(Cursor *cursor) {
    analysis_destroy(&cursor->analysis);
    text_destroy(&cursor->mended);
    text_destroy(&cursor->lead);
    memory_free(cursor->locals);
    memory_free(cursor->tokens);
    memory_free(cursor);
}
