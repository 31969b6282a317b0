// Source text, highlighted by the compiler's own scanner.
#include "toolkit/docs/site/site.h"

#include "interp/support/memory.h"

void scanned_destroy(Scanned *scanned) {
    memory_free(scanned->tokens);
    *scanned = (Scanned){0};
}

static void scan(Scanned *scanned, const Source *source) {
    if (scanned->source == source)
        return;
    scanned_destroy(scanned);
    scanned->source = source;
    scanned->tokens = tokens_scan(source, &scanned->count);
}

static bool starts_line(const Token *tokens, int at) {
    return at == 0 || tokens[at - 1].kind == TOKEN_NEWLINE;
}

// Takes in the comments that stand directly above.
static int first_token(const Scanned *scanned, Span head) {
    const Token *tokens = scanned->tokens;
    int at = 0;
    while (at + 1 < scanned->count && tokens[at].span.end <= head.start)
        at++;
    while (!starts_line(tokens, at) && !tokens[at - 1].ends_statement)
        at--;
    while (at >= 2 && tokens[at - 2].kind == TOKEN_COMMENT && starts_line(tokens, at - 2))
        at -= 2;
    return at;
}

static int depth_change(const Token *token) {
    if (token->kind != TOKEN_PUNCTUATION)
        return 0;
    return strchr("{[(", *token->spelling) ? 1 : strchr("}])", *token->spelling) ? -1 : 0;
}

// `next` can be NULL.
static const char *class_of(const Token *token, const Token *next) {
    switch (token->kind) {
    case TOKEN_KEYWORD: return "keyword";
    case TOKEN_NUMBER: return "number";
    case TOKEN_STRING: return "string";
    case TOKEN_COMMENT: return "comment";
    case TOKEN_NAME: return token->called ? "call" : token_is(next, ":") ? "label" : NULL;
    default: return NULL;
    }
}

void page_add_source(Page *page, Span head, Span last) {
    Scanned *scanned = &page->site->scanned;
    scan(scanned, head.source);
    const Token *end = END_OF(scanned->tokens, scanned->count);
    const Token *token = scanned->tokens + first_token(scanned, head);
    uint32_t done = token->span.start;
    html(&page->out, "<pre class=\"source\"><code>");
    for (int depth = 0; token < end && (depth > 0 || done < last.end); token++) {
        const char *class = class_of(token, token + 1 < end ? token + 1 : NULL);
        html(&page->out, "%.*s", (int)(token->span.start - done), head.source->text + done);
        if (class)
            html(&page->out, "<span class=\"%s\">", class);
        html(&page->out, class ? "%.*s</span>" : "%.*s", (int)token_length(token),
             token_start(token));
        depth += depth_change(token);
        done = token->span.end;
    }
    html(&page->out, "</code></pre>\n");
}
