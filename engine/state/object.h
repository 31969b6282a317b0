// Objects and groups, as they are packed into VM values.
//
// Bytecode is untyped, so each of these functions accepts any value and stays within the game.
#pragma once

#include "engine/state/game.h"

#define NO_OBJECT ((Object){0})

enum {
    OBJECT_GENERATION_SHIFT = 8,
    OBJECT_ZONE_SHIFT = 16,
    OBJECT_SERVER_SHIFT = 24,
    OBJECT_POSITION_SHIFT = 32,
    OBJECT_FORM_SHIFT = 40,
    OBJECT_FLAGS_SHIFT = 48,
    OBJECT_GUISE_SHIFT =
        52, // 1 + the place of its subtypes among the game's guises; 0 if not noted.
    AS_PRINTED = MAX_GUISES + 1,
};

#define OBJECT_IDENTITY UINT64_C(0xFFFF) // The card and its generation.
#define OBJECT_FLIPPED ((uint64_t)FORM_FLIPPED << OBJECT_FORM_SHIFT)
#define OBJECT_DRAWN ((uint64_t)FORM_DRAWN << OBJECT_FORM_SHIFT)
#define OBJECT_FACEUP ((uint64_t)CARD_FACEUP << OBJECT_FLAGS_SHIFT)
#define OBJECT_ACCESSED ((uint64_t)CARD_ACCESSED << OBJECT_FLAGS_SHIFT)
#define OBJECT_CONVERTED ((uint64_t)CARD_CONVERTED << OBJECT_FLAGS_SHIFT)
#define OBJECT_FROZEN BIT(50)   // It keeps its facts even while the card is still that object.
#define OBJECT_DEPARTED BIT(51) // It also stands for the object that its card was just before.
#define OBJECT_GUISE ((uint64_t)AS_PRINTED << OBJECT_GUISE_SHIFT)

static inline Object object_of(const Card *card) {
    const uint64_t facts = (BIT(OBJECT_FORM_SHIFT) - 1) | OBJECT_FLIPPED | OBJECT_DRAWN |
                           OBJECT_FACEUP | OBJECT_ACCESSED | OBJECT_CONVERTED;
    _Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a card starts with its id");
    uint64_t word;
    memcpy(&word, card, sizeof word);
    return (Object){word & facts};
}

static inline CardId object_id(Object object) {
    return (CardId)object.bits;
}
static inline uint8_t object_generation(Object object) {
    return (uint8_t)(object.bits >> OBJECT_GENERATION_SHIFT);
}
static inline Zone object_zone(Object object) {
    return (Zone)(object.bits >> OBJECT_ZONE_SHIFT & 0x1F);
}
static inline Server object_server(Object object) {
    return (Server)(object.bits >> OBJECT_SERVER_SHIFT & 0x7F);
}
static inline uint8_t object_position(Object object) {
    return (uint8_t)(object.bits >> OBJECT_POSITION_SHIFT);
}

static inline int object_guise(Object object) {
    return (int)((object.bits & OBJECT_GUISE) >> OBJECT_GUISE_SHIFT);
}

static inline bool same_object(Object a, Object b) {
    return !((a.bits ^ b.bits) & OBJECT_IDENTITY);
}
// Other abilities see through the set-aside zone, to where a card came from (4.8.3).
static inline Object object_at_origin(const Card *card) {
    Card before = *card;
    if (card->zone == ZONE_ASIDE)
        before.zone = card->origin;
    return object_of(&before);
}

static inline Object object_frozen(Object object) {
    return (Object){object.bits | OBJECT_FROZEN};
}
static inline Object object_thawed(Object object) {
    return (Object){object.bits & ~OBJECT_FROZEN};
}

// The object that `card` has just become, described as it was before the move.
static inline Object object_departed(Object before, const Card *card) {
    return object_frozen((Object){(before.bits & ~OBJECT_IDENTITY) |
                                  (object_of(card).bits & OBJECT_IDENTITY) | OBJECT_DEPARTED});
}

// The object that a departed one was.
static inline Object object_before(Object departed) {
    uint32_t generation = (uint8_t)(object_generation(departed) - 1);
    return (Object){(departed.bits & ~(OBJECT_IDENTITY | OBJECT_DEPARTED)) |
                    generation << OBJECT_GENERATION_SHIFT | object_id(departed)};
}

// "An agenda that you scored and did not install" is one card on both sides of a move (1.12.2a).
static inline bool same_across_move(Object a, Object b) {
    return same_object(a, b) || (a.bits & OBJECT_DEPARTED && same_object(object_before(a), b)) ||
           (b.bits & OBJECT_DEPARTED && same_object(a, object_before(b)));
}

// The physical card, wherever it is now, for its printed properties. NULL for no object.
static inline Card *object_printed(Game *game, Object object) {
    CardId id = object_id(object);
    return (unsigned)id - 1 < game->card_count ? &game->cards[id] : NULL;
}

// The card if it is still this object, and so can be acted on. Otherwise NULL.
static inline Card *object_live(Game *game, Object object) {
    Card *card = object_printed(game, object);
    return card && card->generation == object_generation(object) ? card : NULL;
}

// The object with its present facts, or its last known ones.
static inline Object object_facts(Game *game, Object object) {
    const Card *card = object.bits & OBJECT_FROZEN ? NULL : object_live(game, object);
    return card ? object_of(card) : object;
}

// A group is several cards or servers. A group of one is that member itself and an empty group is
// 0; a larger one is negative, and names a stretch of the game's `grouped` array.
enum { GROUP_SIZE_BITS = 11 };

static inline Value group_at(int start, int size) {
    return ~((Value)start << GROUP_SIZE_BITS | size);
}
static inline int group_start(Value group) {
    return (uint16_t)(~group >> GROUP_SIZE_BITS);
}

static inline int group_size(const Game *game, Value group) {
    if (group >= 0)
        return group != 0;
    int size = (int)(~group & ((1 << GROUP_SIZE_BITS) - 1));
    int end =
        group_start(group) < MAX_GROUPED ? game->grouped_count : MAX_GROUPED + game->kept_count;
    return group_start(group) + size <= end ? size : 0;
}

static inline Value group_member(const Game *game, Value group, int index) {
    return group >= 0 ? group : game->grouped[group_start(group) + index];
}

static inline Object as_object(Value value) {
    return (Object){value < 0 ? 0 : (uint64_t)value};
}
static inline Value object_value(Object object) {
    return (Value)object.bits;
}
static inline Value card_value(const Card *card) {
    return card ? object_value(object_of(card)) : 0;
}

// A member of a group of cards, or NULL if it has moved on.
static inline Card *group_card(Game *game, Value group, int index) {
    return object_live(game, as_object(group_member(game, group, index)));
}
