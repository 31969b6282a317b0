// Recognising the shape of a clause.
#include "grammar/syntax/mistakes.h"

#include "interp/support/memory.h"

enum { MAX_GAP = 60 }; // Tokens that `...` can stand for, which keeps a match quick.

static bool is_spelt(const char *text, size_t length, const char *spelling) {
    return strlen(spelling) == length && memcmp(text, spelling, length) == 0;
}

static bool is_token(const Token *token, const char *name, size_t length) {
    static const char *const KINDS[] = {[TOKEN_NAME] = "WORD",
                                        [TOKEN_NUMBER] = "NUMBER",
                                        [TOKEN_STRING] = "TEXT",
                                        [TOKEN_NEWLINE] = "EOL"};
    if ((int)token->kind < COUNT_OF(KINDS) && KINDS[token->kind] &&
        is_spelt(name, length, KINDS[token->kind]))
        return true;
    // A keyword of several words goes by its first.
    size_t first_word = token->spelling ? strcspn(token->spelling, " ") : token_length(token);
    return first_word == length && memcmp(token_start(token), name, length) == 0;
}

static bool is_one_of(const Token *token, const char *names, size_t length) {
    if (is_token(token, names, length)) // It may be `|` itself.
        return true;
    for (const char *name = names; name < names + length; name += strcspn(name, "| ") + 1)
        if (is_token(token, name, strcspn(name, "| ")))
            return true;
    return false;
}

static bool matches_from(const Token *token, const Token *stop, const char *pattern) {
    size_t length = strcspn(pattern, " ");
    const char *rest = pattern + length + (pattern[length] == ' ');
    if (is_spelt(pattern, length, "...")) {
        for (int gap = 0; !matches_from(token, stop, rest); gap++, token++)
            if (gap == MAX_GAP || ends_clause(token))
                return false;
        return true;
    }
    bool marked = pattern[0] == '@';
    if ((marked && token != stop) || !is_one_of(token, pattern + marked, length - marked))
        return false;
    return !*rest || (token_length(token) && matches_from(token + 1, stop, rest));
}

bool clause_matches(Clause clause, const char *pattern) {
    return matches_from(clause.first, clause.stop, pattern);
}
