// The subtypes that a card has: those printed, gained and copied, less those lost (9.12.1b).
#include "engine/characteristics/characteristics.h"

typedef int16_t Counts[MAX_DECLARATIONS + 1]; // How many times it has each.

static bool is_featureless(Object object) {
    return object.bits & OBJECT_CONVERTED ||
           (object_zone(object) == ZONE_RIG && !(object.bits & OBJECT_FACEUP));
}

static bool includes(const Subtypes *subtypes, int subtype) {
    return subtypes->bits[(uint8_t)subtype / 64] & BIT(subtype % 64);
}

static void count_changes(Table *table, const Card *card, Static word, int each, Counts counts) {
    if (!heard(table, ABILITY_STATIC, HOOK(word), card))
        return;
    Occurrence about = about_card(word, card->owner, card);
    Share shares[MAX_LISTENERS];
    for (int i = find_shares(table, &about, shares); i-- > 0;)
        if ((shares[i].amount - 1) / KINDS_IN_CLASS == KIND_SUBTYPE)
            counts[(uint8_t)(shares[i].amount - 1)] += each;
}

static Subtypes subtypes_of(Table *table, const Card *card);

static void count_copies(Table *table, const Card *card, Counts counts) {
    Game *game = table->game;
    for (const Card *model = game->cards + 1; model <= game->cards + game->card_count; model++) {
        if (!copies_from(table, card, model, PART_SUBTYPES, NULL))
            continue;
        Subtypes copied = subtypes_of(table, model);
        for (int subtype = 0; subtype < table->pool->subtype_count; subtype++)
            counts[(uint8_t)subtype] += includes(&copied, subtype);
    }
}

// Where cards copy from one another, each is copied as it is without that (9.12.1e). The same goes
// for what an ability asks about the very card whose subtypes it changes.
static Subtypes subtypes_of(Table *table, const Card *card) {
    const Definition *printed = definition_of(table, card);
    Counts counts = {0};
    Subtypes subtypes = {0};
    if (card->type == NO_TYPE)
        return subtypes;
    for (int i = 0; i < printed->subtype_count && !(card->flags & CARD_CONVERTED); i++)
        counts[printed->subtypes[i]]++;
    if (!(card->form & FORM_COPYING)) {
        Card *marked = &table->game->cards[card->id];
        marked->form |= FORM_COPYING;
        count_changes(table, card, STATIC_SUBTYPE, +1, counts);
        count_changes(table, card, STATIC_LOST_SUBTYPE, -1, counts);
        if (heard(table, ABILITY_STATIC, HOOK(STATIC_COPIES), NULL))
            count_copies(table, card, counts);
        marked->form &= (uint8_t)~FORM_COPYING;
    }
    for (int subtype = 0; subtype < table->pool->subtype_count && subtype <= MAX_DECLARATIONS;
         subtype++)
        subtypes.bits[subtype / 64] |= (uint64_t)(counts[subtype] > 0) << subtype % 64;
    return subtypes;
}

bool card_has_subtype(Table *table, const Card *card, int subtype) {
    if (!subtypes_can_change(table, card))
        return definition_has_subtype(definition_of(table, card), subtype) &&
               !is_featureless(object_of(card));
    Subtypes subtypes = subtypes_of(table, card);
    return includes(&subtypes, subtype);
}

bool object_has_subtype(Table *table, Object object, int subtype) {
    Game *game = table->game;
    const Card *card = object_live(game, object);
    int guise = object_guise(object);
    if (card && !((guise || is_featureless(object)) && object.bits & OBJECT_FROZEN))
        return card_has_subtype(table, card, subtype);
    if (guise && guise <= game->guise_count)
        return includes(&game->guises[guise - 1], subtype);
    card = object_printed(game, object);
    return card && !is_featureless(object) &&
           definition_has_subtype(definition_of(table, card), subtype);
}

Object object_in_full(Table *table, Object object, const Card *card) {
    if (!subtypes_can_change(table, card) || !(card->flags & CARD_FACEUP))
        return (Object){object.bits | OBJECT_GUISE};
    Subtypes subtypes = subtypes_of(table, card);
    Subtypes printed = {0};
    const Definition *definition = definition_of(table, card);
    for (int i = 0; i < definition->subtype_count; i++)
        printed.bits[definition->subtypes[i] / 64] |= BIT(definition->subtypes[i] % 64);
    return memcmp(&subtypes, &printed, sizeof printed) == 0
               ? (Object){object.bits | OBJECT_GUISE}
               : history_disguise(table, object, &subtypes);
}
