// Splits card text into lemmas, so that symbols, tenses and typography make no difference.
#include "interp/support/memory.h"
#include "toolkit/authoring/printed/facts.h"

#include <ctype.h>

static const struct {
    const char *written, *lemmas;
} SPELLINGS[] = {
#define SPELLING(written, lemmas) {written, lemmas},
#define FIRMNESS(...)
#define PHRASE(...)
#define IDIOM(...)
#include "toolkit/authoring/printed/phrases.def"
#undef IDIOM
#undef PHRASE
#undef FIRMNESS
#undef SPELLING
};

static const char CLICK[] = "[click]";
static const char DIGITS[] = "0123456789";
static const char PUNCTUATION[] = ".,:;";

bool lemma_is_number(const Lemma *lemma) {
    return isdigit((unsigned char)lemma->letters[lemma->letters[0] == '-']) ||
           same_text(lemma->letters, "x");
}

bool lemma_is_punctuation(const Lemma *lemma) {
    return strchr(PUNCTUATION, lemma->letters[0]);
}

static void add_lemmas(Paragraph *paragraph, const char *lemmas, Lemma like) {
    for (const char *at = lemmas; *at; at += *at == ' ') {
        Lemma lemma = like;
        size_t length = strcspn(at, " ");
        memcpy(lemma.letters, at, length < MAX_LEMMA ? length : MAX_LEMMA);
        APPEND(paragraph->lemmas, paragraph->lemma_count, lemma);
        at += length;
    }
}

// In UTF-8, the Latin letters with accents are two bytes that start with these.
static size_t letter_length(const char *at) {
    if (*at && at[1] && strchr("\xC3\xC4\xC5", *at))
        return 2;
    return isalpha((unsigned char)*at) || *at == '&';
}

// A number, or a word without its case and accents.
static size_t read_word(const char *at, TitleKey *word) {
    size_t length = strspn(at, DIGITS);
    while (!isdigit((unsigned char)*at) && letter_length(at + length))
        length += letter_length(at + length);
    *word = title_key(at, length);
    return length;
}

// Each of these adds the lemmas of what it knows at `at` and returns its length, or else 0.

// Older cards put commas between them.
static size_t read_clicks(const char *at, Text *lemmas) {
    size_t count = 0;
    size_t length = 0;
    for (size_t gap = 0; starts_with(at + length + gap, CLICK); count++) {
        length += gap + strlen(CLICK);
        gap = at[length] == ',' ? strspn(at + length, ", ") : 0;
    }
    if (count < 2)
        return 0;
    text_format(lemmas, "%zu click", count);
    return length;
}

// "5-9" is two bounds.
static size_t read_range(const char *at, Text *lemmas) {
    int low = (int)strspn(at, DIGITS);
    int high = low && at[low] == '-' ? (int)strspn(at + low + 1, DIGITS) : 0;
    if (!high)
        return 0;
    text_format(lemmas, "at least %.*s and at most %.*s", low, at, high, at + low + 1);
    return (size_t)low + 1 + (size_t)high;
}

static size_t read_negative(const char *at, Text *lemmas) {
    static const char *const MINUS_SIGNS[] = {"-", "−", "–"};
    for (int i = 0; i < COUNT_OF(MINUS_SIGNS); i++) {
        size_t sign = starts_with(at, MINUS_SIGNS[i]) ? strlen(MINUS_SIGNS[i]) : 0;
        int digits = sign ? (int)strspn(at + sign, DIGITS) : 0;
        if (digits) {
            text_format(lemmas, "-%.*s", digits, at + sign);
            return sign + (size_t)digits;
        }
    }
    return 0;
}

static size_t read_title(const char *at, const char *title, Text *lemmas) {
    if (!*title || !starts_with(at, title) || isalnum((unsigned char)at[strlen(title)]))
        return 0;
    text_add(lemmas, "this card");
    return strlen(title);
}

static size_t read_spelling(const char *at, Text *lemmas) {
    TitleKey word;
    size_t length = read_word(at, &word);
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++) {
        const char *written = SPELLINGS[i].written;
        if (length ? same_text(word.letters, written) : starts_with(at, written)) {
            text_add(lemmas, SPELLINGS[i].lemmas);
            return length ? length : strlen(written);
        }
    }
    text_add(lemmas, word.letters);
    if (strchr(PUNCTUATION, *at))
        text_add_bytes(lemmas, at, 1);
    return length ? length : 1;
}

static size_t read_lemmas(const char *at, const char *title, Text *lemmas) {
    size_t length = *at == ' ' ? 1 : read_clicks(at, lemmas);
    length = length ? length : read_range(at, lemmas);
    length = length ? length : read_negative(at, lemmas);
    length = length ? length : read_title(at, title, lemmas);
    return length ? length : read_spelling(at, lemmas);
}

static void split_part(Paragraph *paragraph, const char *title, bool reminder) {
    Text lemmas = {0};
    int depth = 0;
    for (int start = 0, end; paragraph->text[start]; start = end) {
        const char *at = paragraph->text + start;
        depth += (*at == '(') - (*at == ')' && depth);
        text_truncate(&lemmas, 0);
        end = start + (int)read_lemmas(at, title, &lemmas);
        if (reminder == (depth > 0))
            add_lemmas(paragraph, text_string(&lemmas),
                       (Lemma){.extent = {start, end}, .reminder = reminder});
    }
    text_destroy(&lemmas);
}

void paragraph_split(Paragraph *paragraph, const char *title) {
    split_part(paragraph, title, false);
    if (strchr(paragraph->text, '('))
        split_part(paragraph, title, true);
}
