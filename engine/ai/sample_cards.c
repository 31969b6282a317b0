// Dealing the unknown cards of one side to the places that they could be in.
#include "engine/ai/sample.h"

// A deal fails only if an early pick took the last card that could go somewhere else.
enum { MAX_ATTEMPTS = 1000 };

typedef struct {
    Sample *sample;
    Card *places[IW_MAX_DECK];
    int place_count;
    bool filled[MAX_CARDS + 1];
    DefinitionId cards[IW_MAX_DECK]; // The decklist, less what is known or dealt.
    int card_count;
} Deal;

static const Definition *printed(const Deal *deal, DefinitionId id) {
    return &deal->sample->table->pool->definitions[id];
}

static void gather(Deal *deal, Side owner) {
    for (Zone zone = 0; zone < ZONE_COUNT; zone++) {
        FOR_EACH_CARD (card, deal->sample->game, zone) {
            if (card->owner != owner || !is_unknown(deal->sample, card))
                continue;
            deal->places[deal->place_count++] = card;
            int at = deal->card_count++; // Sorted, so that the true order leaves no trace.
            for (; at > 0 && deal->cards[at - 1] > card->definition; at--)
                deal->cards[at] = deal->cards[at - 1];
            deal->cards[at] = card->definition;
        }
    }
}

static void give(Deal *deal, Card *place, int index) {
    place->definition = deal->cards[index];
    place->type = printed(deal, place->definition)->type;
    deal->filled[place->id] = true;
    deal->cards[index] = deal->cards[--deal->card_count];
}

static bool is_settled(const Deal *deal, const Card *card) {
    return deal->filled[card->id] || !is_unknown(deal->sample, card);
}

// ---- "At least n of this title"

static bool deal_known(Deal *deal, const Known *known) {
    int wanted = known->copies;
    FOR_EACH_CARD (card, deal->sample->game, known->zone)
        wanted -= card_is_mingled(card) && is_settled(deal, card) &&
                  card->definition == known->definition;
    FOR_EACH_CARD (card, deal->sample->game, known->zone) {
        if (wanted <= 0 || is_settled(deal, card))
            continue;
        int index = 0;
        while (index < deal->card_count && deal->cards[index] != known->definition)
            index++;
        if (index == deal->card_count)
            return false;
        give(deal, card, index);
        wanted--;
    }
    return wanted <= 0;
}

// ---- Servers

static bool is_in_root(const Card *card) {
    return card->server && !card->position && !zone_in(card->zone, ZONES_CENTRAL);
}

static bool prints_region(const Deal *deal, DefinitionId id) {
    return definition_has_subtype(printed(deal, id), SUBTYPE_REGION);
}

typedef struct {
    unsigned types;
    bool region;      // Whether it can be one.
    bool advanceable; // Whether it must be.
} Vacancy;

// A root holds one asset or agenda, and one region (4.6.6e, 3.6.5).
static Vacancy vacancy_at(const Deal *deal, const Card *place, bool may_occupy) {
    Vacancy vacancy = {BIT(ICE), true, place->flags & CARD_ADVANCED};
    if (!is_in_root(place))
        return vacancy;
    vacancy.types =
        BIT(UPGRADE) | (may_occupy && place->server >= FIRST_REMOTE ? BIT(ASSET) | BIT(AGENDA) : 0);
    FOR_EACH_CARD (other, deal->sample->game, ZONE_ROOT) {
        if (other->server != place->server || !is_settled(deal, other))
            continue;
        if (other->type != UPGRADE)
            vacancy.types = BIT(UPGRADE);
        vacancy.region &= !prints_region(deal, other->definition);
    }
    return vacancy;
}

// The place is tried on as this card, as it is about to be dealt one anyway.
static bool could_be_facedown_at(const Deal *deal, DefinitionId id, Card *place) {
    uint64_t statics = printed(deal, id)->own_hooks[ABILITY_STATIC];
    place->definition = id;
    return !(statics & BIT(STATIC_ONLY_FACEUP)) &&
           may_be_in(deal->sample->table, place, place->server);
}

static bool suits(const Deal *deal, DefinitionId id, Vacancy vacancy) {
    const Definition *card = printed(deal, id);
    bool advanceable =
        card->type == AGENDA || card->own_hooks[ABILITY_STATIC] & BIT(STATIC_ADVANCEABLE);
    return vacancy.types & BIT(card->type) && (advanceable || !vacancy.advanceable) &&
           (vacancy.region || !prints_region(deal, id));
}

static bool deal_installed(Deal *deal, Card *place, bool may_occupy) {
    Vacancy vacancy = vacancy_at(deal, place, may_occupy);
    uint8_t suitable[IW_MAX_DECK];
    uint32_t count = 0;
    for (int i = 0; i < deal->card_count; i++)
        if (suits(deal, deal->cards[i], vacancy) &&
            could_be_facedown_at(deal, deal->cards[i], place))
            suitable[count++] = (uint8_t)i;
    if (count)
        give(deal, place, suitable[iw_random_below(&deal->sample->random, count)]);
    return count;
}

// In each remote, picks the one unknown card that may be its asset or agenda: one that has been
// advanced, if there is one.
static void pick_occupants(Deal *deal, const Card *occupants[SERVER_SLOTS + 1]) {
    uint8_t rivals[SERVER_SLOTS + 1] = {0};
    for (int i = 0; i < deal->place_count; i++) {
        const Card *place = deal->places[i];
        if (!is_in_root(place) || place->server < FIRST_REMOTE)
            continue;
        const Card *held = occupants[place->server];
        int advantage = (place->flags & CARD_ADVANCED) - (held ? held->flags & CARD_ADVANCED : 0);
        if (advantage > 0)
            rivals[place->server] = 0;
        if (advantage >= 0 && iw_random_below(&deal->sample->random, ++rivals[place->server]) == 0)
            occupants[place->server] = place;
    }
}

// The pickiest go first: those that must be upgrades or ice, and those that have been advanced.
static bool deal_servers(Deal *deal) {
    const Card *occupants[SERVER_SLOTS + 1] = {0};
    pick_occupants(deal, occupants);
    for (int round = 0; round < 4; round++) {
        for (int i = 0; i < deal->place_count; i++) {
            Card *place = deal->places[i];
            if (!place->server || zone_in(place->zone, ZONES_CENTRAL))
                continue;
            bool may_occupy = occupants[place->server] == place &&
                              vacancy_at(deal, place, true).types & BIT(ASSET);
            if (round == 2 * may_occupy + !(place->flags & CARD_ADVANCED) &&
                !deal_installed(deal, place, may_occupy))
                return false;
        }
    }
    return true;
}

static bool try_deal(Deal deal, Side owner) {
    const Game *game = deal.sample->game;
    for (int i = 0; owner != deal.sample->viewer && i < game->known_count; i++)
        if (zone_in(game->known[i].zone, ZONES_CENTRAL) == (owner == CORP) &&
            !deal_known(&deal, &game->known[i]))
            return false;
    if (owner == CORP && !deal_servers(&deal))
        return false;
    for (int i = 0; i < deal.place_count; i++)
        if (!deal.filled[deal.places[i]->id])
            give(&deal, deal.places[i],
                 (int)iw_random_below(&deal.sample->random, (uint32_t)deal.card_count));
    return true;
}

bool sample_cards(Sample *sample, Side owner) {
    Deal deal = {sample};
    gather(&deal, owner);
    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++)
        if (try_deal(deal, owner))
            return true;
    return false;
}
