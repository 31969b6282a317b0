#include "interp/vocabulary.h"

#include "interp/support/checksum.h"

#include <string.h>

const TypeInfo TYPES[] = {
#define TYPE(id, ...) [TYPE_##id] = {__VA_ARGS__},
#include "interp/vocabulary/types.def"
#undef TYPE
};

#define TAKES(...) .parameters = {__VA_ARGS__}

static const Word EVENT_WORDS[] = {
#define EVENT(ID, happen, room, ...) {.id = #ID, __VA_ARGS__},
#include "interp/vocabulary/events.def"
#undef EVENT
};

static const Word EFFECT_WORDS[] = {
#define EFFECT(ID, handler, possible, judge, ...) {.id = #ID, __VA_ARGS__},
#include "interp/vocabulary/effects.def"
#undef EFFECT
};

static const Word QUERY_WORDS[] = {
#define QUERY(ID, handler, ...) {.id = #ID, __VA_ARGS__},
#include "interp/vocabulary/queries.def"
#undef QUERY
};

static const Word STATIC_WORDS[] = {
#define STATIC(ID, ...) {.id = #ID, __VA_ARGS__},
#include "interp/vocabulary/statics.def"
#undef STATIC
};

const WordTable VOCABULARY[] = {
    [EVENTS] = {EVENT_WORDS, EVENT_COUNT, "an event"},
    [EFFECTS] = {EFFECT_WORDS, EFFECT_COUNT, "an effect"},
    [QUERIES] = {QUERY_WORDS, QUERY_COUNT, "a value"},
    [STATICS] = {STATIC_WORDS, STATIC_COUNT, "a static ability"},
};

int word_parameter_count(const Word *word) {
    int count = 0;
    while (count < MAX_PARAMETERS && word->parameters[count].name)
        count++;
    return count;
}

int word_arity(const Word *word) {
    int arity = word->width;
    for (int i = 0; i < word_parameter_count(word); i++)
        arity += TYPES[word->parameters[i].type].width;
    return arity;
}

uint32_t vocabulary_fingerprint(void) {
    uint32_t sum = CHECKSUM_START;
    for (int class = 0; class < WORD_CLASS_COUNT; class ++) {
        for (int i = 0; i < VOCABULARY[class].count; i++) {
            const Word *word = word_at((WordClass) class, i);
            uint8_t arity = (uint8_t)word_arity(word);
            sum = checksum_add(sum, word->id, strlen(word->id));
            sum = checksum_add(sum, &arity, sizeof arity);
        }
    }
    return sum;
}
