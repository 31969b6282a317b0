#include "engine/decks/titles.h"

#include "interp/support/memory.h"

// Anything shorter is part of too many titles to say which was meant.
enum { MIN_FRAGMENT = 4 };

typedef struct FoldedTitle {
    TitleKey letters;
    TitleKey name;  // The letters before an identity's colon; for other cards, all of them.
    TitleKey words; // An identity's, after the initials of its name; for other cards, none.
} FoldedTitle;

typedef bool Fit(const FoldedTitle *title, const char *typed);

static TitleKey letters_of(TitleKey words) {
    TitleKey key = {{0}};
    char *out = key.letters;
    for (const char *at = words.letters; *at; at++)
        if (*at != ' ')
            *out++ = *at;
    return key;
}

static const char *next_word(const char *words) {
    words += strcspn(words, " ");
    return words + (*words == ' ');
}

static FoldedTitle fold_title(const char *title, bool identity) {
    FoldedTitle folded = {letters_of(words_of(title))};
    folded.name = folded.letters;
    if (!identity)
        return folded;
    TitleKey name = title_words(title, strcspn(title, ":"));
    Text spoken = {0};
    for (const char *word = name.letters; *word; word = next_word(word))
        text_add_bytes(&spoken, word, 1);
    text_format(&spoken, " %s", title);
    folded.name = letters_of(name);
    folded.words = words_of(spoken.bytes);
    text_destroy(&spoken);
    return folded;
}

Titles titles_create(const IwPool *pool) {
    FoldedTitle *folded = memory_allocate((size_t)pool->definition_count, sizeof *folded);
    for (int i = 0; i < pool->definition_count; i++)
        folded[i] = fold_title(pool_title(pool, i), pool->definitions[i].type == IDENTITY);
    return (Titles){pool, folded};
}

void titles_destroy(Titles *titles) {
    memory_free(titles->folded);
}

static bool has_letters(const FoldedTitle *title, const char *letters) {
    return same_text(title->letters.letters, letters);
}

static bool has_name(const FoldedTitle *title, const char *letters) {
    return same_text(title->name.letters, letters);
}

static bool has_words(const FoldedTitle *title, const char *words) {
    for (const char *own = title->words.letters; *own && *words; own = next_word(own)) {
        size_t length = strcspn(own, " ");
        if (length == strcspn(words, " ") && memcmp(own, words, length) == 0)
            words = next_word(words);
    }
    return !*words;
}

static int find_only(const Titles *titles, Fit *fits, TitleKey typed) {
    int found = NOT_FOUND;
    for (int i = 0; typed.letters[0] && i < titles->pool->definition_count; i++) {
        if (!fits(&titles->folded[i], typed.letters))
            continue;
        if (found != NOT_FOUND)
            return NOT_FOUND;
        found = i;
    }
    return found;
}

static int find_code(const IwPool *pool, const char *code) {
    Text unwanted = {0};
    int found = pool_find(pool, code, &unwanted);
    text_destroy(&unwanted);
    return found;
}

int titles_find(const Titles *titles, const char *typed) {
    if (*typed && !typed[strspn(typed, "0123456789")])
        return find_code(titles->pool, typed);
    for (int i = 0; i < titles->pool->definition_count; i++)
        if (same_text(typed, pool_title(titles->pool, i)))
            return i;
    TitleKey letters = letters_of(words_of(typed));
    int found = find_only(titles, has_letters, letters);
    return found != NOT_FOUND ? found : find_only(titles, has_name, letters);
}

int titles_find_nickname(const Titles *titles, const char *typed) {
    return find_only(titles, has_words, words_of(typed));
}

// One is the other with something left out.
static bool overlap(const char *a, const char *b) {
    return strlen(a) >= MIN_FRAGMENT && strlen(b) >= MIN_FRAGMENT && (strstr(a, b) || strstr(b, a));
}

const char *titles_nearest(const Titles *titles, const char *typed) {
    TitleKey letters = letters_of(words_of(typed));
    Suggestion suggestion = {.typed = letters.letters};
    const char *misspelt = NULL;
    const char *partial = NULL;
    for (int i = 0; i < titles->pool->definition_count; i++) {
        const FoldedTitle *title = &titles->folded[i];
        const char *before = suggestion.nearest;
        suggestion_consider(&suggestion, title->letters.letters);
        suggestion_consider(&suggestion, title->name.letters);
        if (suggestion.nearest != before)
            misspelt = pool_title(titles->pool, i);
        if (!partial && overlap(title->letters.letters, letters.letters))
            partial = pool_title(titles->pool, i);
    }
    return misspelt ? misspelt : partial;
}

void titles_explain(const Titles *titles, const char *typed, Text *out) {
    TitleKey words = words_of(typed);
    const char *nearest = titles_nearest(titles, typed);
    int identities = 0;
    text_add(out, "no card is called ");
    title_quote(typed, out);
    for (int i = 0; words.letters[0] && i < titles->pool->definition_count; i++)
        if (has_words(&titles->folded[i], words.letters))
            text_format(out, identities++ ? " or \"%s\"" : "; did you mean \"%s\"",
                        pool_title(titles->pool, i));
    if (identities)
        text_add(out, "?");
    else if (nearest)
        text_format(out, "; did you mean \"%s\"?", nearest);
}

int iw_identity_find(const IwPool *pool, const char *name, Text *error) {
    Titles titles = titles_create(pool);
    int found = titles_find(&titles, name);
    if (found == NOT_FOUND)
        found = titles_find_nickname(&titles, name);
    if (found == NOT_FOUND) {
        titles_explain(&titles, name, error);
    } else if (pool->definitions[found].type != IDENTITY) {
        text_format(error, "%s is not an identity", pool_title(pool, found));
        found = NOT_FOUND;
    }
    titles_destroy(&titles);
    return found;
}

void iw_pool_find_each(const IwPool *pool, char *const *names, int count, int *found) {
    Titles titles = titles_create(pool);
    for (int i = 0; i < count; i++)
        found[i] = titles_find(&titles, names[i]);
    titles_destroy(&titles);
}
