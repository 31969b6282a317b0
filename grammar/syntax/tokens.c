#include "grammar/syntax/tokens.h"

bool token_is(const Token *token, const char *spelling) {
    if (token && token->kind == TOKEN_NAME)
        return token_length(token) == strlen(spelling) &&
               memcmp(token_start(token), spelling, token_length(token)) == 0;
    return token && token->spelling && same_text(token->spelling, spelling);
}

void token_add_string(const Token *token, Text *out) {
    const char *text = token_start(token);
    size_t quote = text[0] == '"' ? 1 : strlen("“");
    size_t end = token_length(token) - quote;
    for (size_t at = quote; at < end; at++) {
        at += text[at] == '\\' && at + 1 < end;
        text_add_bytes(out, &text[at], 1);
    }
}

void string_add_escaped(const char *text, Text *out) {
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            text_add(out, "\\");
        text_add_bytes(out, text, 1);
    }
}
