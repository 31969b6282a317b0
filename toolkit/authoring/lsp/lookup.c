// Which entries the word at the cursor stands for.
#include "toolkit/authoring/lsp/entries.h"

// How surely an entry is what is meant.
typedef enum { NOT_MEANT, ABBREVIATED, SPELT_ALIKE, FITTING, CERTAIN } Match;

// Whether the tokens from here are the words of the label.
static bool spell(const Token *token, const char *label) {
    for (; token->kind != TOKEN_NEWLINE; token++) {
        const char *text = token->spelling ? token->spelling : token_start(token);
        size_t length = token->spelling ? strlen(text) : token_length(token);
        if (strncmp(label, text, length) != 0 || (label[length] && label[length] != ' '))
            return false;
        if (!label[length])
            return true;
        label += length + 1;
    }
    return false;
}

static Match match_word(const Entry *entry, const Cursor *cursor) {
    const char *rest = entry_fits(entry, cursor);
    if (entry->roles & AS_TITLE || !spell(cursor->token, rest ? rest : entry->label))
        return NOT_MEANT;
    if (entry->roles & AS_LOCAL) {
        bool qualified = token_is(cursor->token - 1, ".") || cursor->token->called;
        return qualified ? NOT_MEANT : CERTAIN;
    }
    bool declared_here = entry->origin.source == cursor->analysis.own &&
                         entry->origin.start == cursor->token->span.start;
    bool key = rest && entry->icon == ICON_FIELD && token_is(cursor->token + 1, ":");
    return declared_here || key ? CERTAIN : rest ? FITTING : SPELT_ALIKE;
}

static Match match_title(const Entry *entry, const TitleKey *typed) {
    if (!entry->card)
        return NOT_MEANT;
    if (same_text(typed->letters, entry->card->key.letters))
        return FITTING;
    return title_key_abbreviates(typed, &entry->card->key) ? ABBREVIATED : NOT_MEANT;
}

static TitleKey key_of(const Token *token) {
    Text title = {0};
    token_add_string(token, &title);
    TitleKey key = title_key(text_string(&title), title.length);
    text_destroy(&title);
    return key;
}

void entries_keep_meant(Entries *entries, const Cursor *cursor) {
    bool title = cursor->token && cursor->token->kind == TOKEN_STRING;
    TitleKey typed = title ? key_of(cursor->token) : (TitleKey){""};
    Match best = NOT_MEANT;
    int kept = 0;
    for (int i = 0; cursor->token && i < entries->count; i++) {
        Entry entry = entries->items[i];
        Match match = title ? match_title(&entry, &typed) : match_word(&entry, cursor);
        bool overload = kept && match == best && entry.word && entry.kind == entries->items[0].kind;
        if (match > best)
            kept = 0;
        if (match > best || overload) {
            entries->items[kept++] = entry;
            best = match;
        }
    }
    entries->count = kept;
}
