// Dealing the unknown cards of one side to the places that they could be in.
#include "engine/ai/sample.h"
#include "engine/procedures/cards/cards.h"

// A deal fails only if an early pick took the last card that could go somewhere else. If half of
// these do, an effect has let a card be advanced that does not say so itself.
enum { MAX_ATTEMPTS = 1000 };

// So many copies of each title are listed, which is one store; the next title overwrites the
// excess.
enum { BATCH = 4 };

typedef struct {
    Sample *sample;
    const Definition *definitions;
    Card *installed[MAX_CARDS]; // The places that only some cards could be in.
    Card *loose[MAX_CARDS];     // The others.
    int installed_count, loose_count;
    DefinitionId cards[MAX_CARDS + BATCH]; // The decklist, less what is known or dealt.
    uint32_t card_count;
} Deal;

static inline void imprint(Card *place, DefinitionId id, const Definition *printed) {
    place->definition = id;
    place->type = place->zone == ZONE_RIG ? NO_TYPE : printed->type; // There, it is facedown.
}

// Some cards listen from a hand or a deck, or while they are facedown.
static inline void settle(const Deal *deal, Card *place, DefinitionId id) {
    const Definition *printed = &deal->definitions[id];
    imprint(place, id, printed);
    if (printed->zones)
        audience_update(deal->sample->table, place);
}

// ---- Gathering

enum { WORD_BITS = 64 };

// How many copies there are of each card, which keeps no trace of where they were.
typedef struct {
    uint64_t present[MAX_POOL_ENTRIES / WORD_BITS + 1];
    uint8_t copies[MAX_POOL_ENTRIES];
} Tally;

static bool is_installed(const Card *card) {
    return card->server && !zone_in(card->zone, ZONES_CENTRAL);
}

static inline void count_in(Tally *tally, DefinitionId id) {
    tally->copies[id]++;
    tally->present[id / WORD_BITS] |= BIT(id % WORD_BITS);
}

static void gather_zone(Deal *deal, Tally *tally, Side owner, Zone zone) {
    Game *game = deal->sample->game;
    const bool *pinned = deal->sample->pinned;
    unsigned telling = telling_flags(deal->sample->viewer);
    Card **loose = deal->loose + deal->loose_count;
    FOR_EACH_CARD (card, game, zone) {
        if (card->flags & telling || card->owner != owner || pinned[card->id])
            continue;
        count_in(tally, card->definition);
        if (!zone_in(zone, ZONES_PILES) && is_installed(card))
            deal->installed[deal->installed_count++] = card;
        else
            *loose++ = card;
    }
    deal->loose_count = (int)(loose - deal->loose);
}

// A hand is in the order of its titles, so where a named card stands would hint at which it is.
static void mingle_named(Deal *deal, Card **places, int count) {
    Sample *sample = deal->sample;
    int named = 0;
    for (int i = 0; i < sample->named_count; i++) {
        for (int at = named; at < count; at++) {
            if (places[at]->id != sample->named[i])
                continue;
            places[at] = places[named];
            places[named++] = &sample->game->cards[sample->named[i]];
        }
    }
    for (uint32_t left = named ? (uint32_t)count : 0; left > 1; left--) {
        Card **picked = &places[random_below(&sample->random, left)];
        Card *place = *picked;
        *picked = places[left - 1];
        places[left - 1] = place;
    }
}

// "At least n of this title". Its zone is the last that was gathered, and did hold those copies.
static void deal_known(Deal *deal, Tally *tally, const Known *known) {
    int wanted = known->copies;
    FOR_EACH_CARD (card, deal->sample->game, known->zone)
        wanted -= card->definition == known->definition && card_is_mingled(card) &&
                  !is_unknown(deal->sample, card);
    for (; wanted > 0 && deal->loose_count > 0 && tally->copies[known->definition]; wanted--) {
        tally->copies[known->definition]--;
        settle(deal, deal->loose[--deal->loose_count], known->definition);
    }
}

static void list_cards(Deal *deal, const Tally *tally, int words) {
    DefinitionId *card = deal->cards;
    for (int word = 0; word < words; word++) {
        for (uint64_t left = tally->present[word]; left; left &= left - 1) {
            int id = word * WORD_BITS + __builtin_ctzll(left);
            int copies = tally->copies[id];
            for (int i = 0; i < BATCH; i++)
                card[i] = (DefinitionId)id;
            for (int i = BATCH; i < copies; i++)
                card[i] = (DefinitionId)id;
            card += copies;
        }
    }
    deal->card_count = (uint32_t)(card - deal->cards);
}

// Where a side can have cards that the viewer does not know.
static unsigned hiding_places(const Sample *sample, Side owner) {
    if (owner == sample->viewer)
        return owner_sees(sample->game, deck_of(owner)) ? 0 : BIT(deck_of(owner));
    unsigned corp_only = ZONES_CENTRAL | ZONES_IN_SERVERS;
    unsigned runner_only = BIT(ZONE_GRIP) | BIT(ZONE_STACK);
    return ZONES_ALL & ~(ZONES_ALWAYS_FACEUP | BIT(ZONE_OUTSIDE)) &
           ~(owner == CORP ? runner_only : corp_only);
}

static void gather(Deal *deal, Side owner) {
    const Game *game = deal->sample->game;
    int definitions = deal->sample->table->pool->definition_count;
    int words = definitions / WORD_BITS + 1;
    Tally tally; // Only as much of it is cleared as this pool can use.
    memset(tally.present, 0, (size_t)words * sizeof *tally.present);
    memset(tally.copies, 0, (size_t)definitions);
    for (unsigned zones = hiding_places(deal->sample, owner); zones; zones &= zones - 1) {
        Zone zone = (Zone)__builtin_ctz(zones);
        if (game->piles[zone].size == 0)
            continue;
        int earlier = deal->loose_count;
        gather_zone(deal, &tally, owner, zone);
        if (deal->sample->named_count)
            mingle_named(deal, deal->loose + earlier, deal->loose_count - earlier);
        for (int i = 0; zone_in(zone, ZONES_UNORDERED) && i < game->known_count; i++)
            if (game->known[i].zone == zone)
                deal_known(deal, &tally, &game->known[i]);
    }
    list_cards(deal, &tally, words);
}

// ---- Servers

// A root holds one asset or agenda, and one region (4.6.6e, 3.6.5).
typedef struct {
    bool occupied, has_region;
    uint8_t rivals;  // How many unknown cards are as likely as `occupant`.
    CardId occupant; // The one unknown card that may be its asset or agenda.
} Root;

typedef struct {
    unsigned types;
    bool region;      // Whether it can be one.
    bool advanceable; // Whether it must be.
} Vacancy;

static void survey_roots(const Deal *deal, Root roots[]) {
    Game *game = deal->sample->game;
    memset(roots, 0, game->server_end * sizeof *roots);
    FOR_EACH_CARD (card, game, ZONE_ROOT) {
        if (is_unknown(deal->sample, card))
            continue;
        roots[card->server].occupied |= card->type != UPGRADE && !card->host;
        roots[card->server].has_region |= is_region(deal->sample->table, card);
    }
}

// An occupant is one that has been advanced, if there is one.
static void pick_occupants(const Deal *deal, Root roots[]) {
    for (int i = 0; i < deal->installed_count; i++) {
        const Card *place = deal->installed[i];
        Root *root = &roots[place->server];
        if (place->position || place->host || place->server < FIRST_REMOTE || root->occupied)
            continue;
        int advantage = (place->flags & CARD_ADVANCED) -
                        (deal->sample->game->cards[root->occupant].flags & CARD_ADVANCED);
        if (advantage > 0)
            root->rivals = 0;
        if (advantage >= 0 && random_below(&deal->sample->random, ++root->rivals) == 0)
            root->occupant = place->id;
    }
}

static bool suits(const Definition *card, Vacancy vacancy) {
    Hooks statics = card->own_hooks[ABILITY_STATIC];
    return vacancy.types & BIT(card->type) && !(statics & HOOK(STATIC_ONLY_FACEUP)) &&
           (!vacancy.advanceable || card->type == AGENDA || statics & HOOK(STATIC_ADVANCEABLE)) &&
           (vacancy.region || !definition_has_subtype(card, SUBTYPE_REGION));
}

static inline DefinitionId swap_cards(Deal *deal, uint32_t a, uint32_t b) {
    DefinitionId id = deal->cards[a];
    deal->cards[a] = deal->cards[b];
    return deal->cards[b] = id;
}

// Turns up the undealt cards in a random order, until one could be in this place.
static bool fill(Deal *deal, Card *place, Vacancy vacancy) {
    for (uint32_t untried = deal->card_count; untried > 0; untried--) {
        DefinitionId id =
            swap_cards(deal, random_below(&deal->sample->random, untried), untried - 1);
        if (!suits(&deal->definitions[id], vacancy))
            continue;
        imprint(place, id, &deal->definitions[id]);
        if (!may_be_in(deal->sample->table, place, place->server))
            continue;
        swap_cards(deal, untried - 1, --deal->card_count);
        return true;
    }
    return false;
}

// It is one that its host would have taken, unless some other ability put it there.
static bool fill_guest(Deal *deal, Card *place, bool trusting_host) {
    Table *table = deal->sample->table;
    Occurrence about = about_card(STATIC_CAN_HOST, CORP, place);
    for (uint32_t untried = deal->card_count; untried > 0; untried--) {
        DefinitionId id =
            swap_cards(deal, random_below(&deal->sample->random, untried), untried - 1);
        imprint(place, id, &deal->definitions[id]);
        if (!zone_in(place->zone, zones_open_to(place->type, CORP)) ||
            (trusting_host && !is_covered_by(table, &about, &table->game->cards[place->host])))
            continue;
        swap_cards(deal, untried - 1, --deal->card_count);
        return true;
    }
    return false;
}

static bool deal_installed(Deal *deal, Card *place, Root *root, bool trusting_advances) {
    Vacancy vacancy = {BIT(ICE), true, trusting_advances && place->flags & CARD_ADVANCED};
    if (place->host)
        return fill_guest(deal, place, trusting_advances);
    if (place->position)
        return fill(deal, place, vacancy);
    vacancy.types = BIT(UPGRADE) | (root->occupant == place->id ? BIT(ASSET) | BIT(AGENDA) : 0);
    vacancy.region = !root->has_region;
    if (!fill(deal, place, vacancy))
        return false;
    root->has_region |= is_region(deal->sample->table, place);
    return true;
}

// The pickiest go first: those that must be upgrades or ice, and those that have been advanced.
static int round_of(const Card *place, const Root roots[]) {
    return 2 * (roots[place->server].occupant == place->id) + !(place->flags & CARD_ADVANCED);
}

static bool try_servers(Deal *deal, bool trusting_advances) {
    Root roots[SERVER_SLOTS + 1];
    survey_roots(deal, roots);
    pick_occupants(deal, roots);
    unsigned rounds = 0;
    for (int i = 0; i < deal->installed_count; i++)
        rounds |= BIT(round_of(deal->installed[i], roots));
    for (; rounds; rounds &= rounds - 1) {
        for (int i = 0; i < deal->installed_count; i++) {
            Card *place = deal->installed[i];
            if (round_of(place, roots) == __builtin_ctz(rounds) &&
                !deal_installed(deal, place, &roots[place->server], trusting_advances))
                return false;
        }
    }
    return true;
}

static bool deal_servers(Deal *deal) {
    uint32_t undealt = deal->card_count;
    for (int attempt = 0; !try_servers(deal, attempt < MAX_ATTEMPTS / 2); attempt++) {
        if (attempt == MAX_ATTEMPTS)
            return false;
        deal->card_count = undealt;
    }
    for (int i = 0; i < deal->installed_count; i++)
        settle(deal, deal->installed[i], deal->installed[i]->definition);
    return true;
}

// ---- The rest

// A pick multiplies a random fraction by its bound, and leaves what is after the point for the
// next. Four use up half of its bits at most, so no number of samples could show their bias.
enum { FRACTION_BITS = 56, PICKS_PER_FRACTION = 4 };

static void deal_loose(Deal *deal) {
    uint64_t fraction = random_next(&deal->sample->random);
    for (size_t left = deal->card_count; left > 0; left--) {
        if (left % PICKS_PER_FRACTION == 0)
            fraction = random_next(&deal->sample->random);
        fraction = fraction % BIT(FRACTION_BITS) * left;
        DefinitionId *picked = &deal->cards[fraction >> FRACTION_BITS];
        DefinitionId id = *picked;
        *picked = deal->cards[left - 1];
        settle(deal, deal->loose[left - 1], id);
    }
}

// ---- From a guess

static bool guess_servers(Deal *deal, bool spares) {
    Card *places[MAX_CARDS];
    memcpy(places, deal->installed, (size_t)deal->installed_count * sizeof(Card *));
    memcpy(places + deal->installed_count, deal->loose, (size_t)deal->loose_count * sizeof(Card *));
    deal->card_count = (uint32_t)list_suspects(
        deal->sample, places, deal->installed_count + deal->loose_count, spares, deal->cards);
    return deal_servers(deal);
}

// The real cards that were gathered are set aside unread.
static bool take_from_guess(Deal *deal) {
    Sample *sample = deal->sample;
    if (deal->installed_count && !guess_servers(deal, false) && !guess_servers(deal, true))
        return false;
    guess_cards(sample, deal->loose, deal->loose_count, deal->cards);
    deal->card_count = (uint32_t)deal->loose_count;
    forget_outside_cards(sample);
    for (int i = 0; i < sample->guess->size; i++)
        audience_expect(sample->table, &deal->definitions[sample->guess->cards[i]]);
    return true;
}

bool sample_cards(Sample *sample, Side owner) {
    Deal deal; // Its lists are long, and are left uncleared.
    deal.sample = sample;
    deal.definitions = sample->table->pool->definitions;
    deal.installed_count = deal.loose_count = 0;
    gather(&deal, owner);
    if (sample->guess && owner != sample->viewer ? !take_from_guess(&deal)
                                                 : deal.installed_count && !deal_servers(&deal))
        return false;
    deal_loose(&deal);
    for (unsigned zones = hiding_places(sample, owner) & ZONES_UNORDERED; zones; zones &= zones - 1)
        pile_sort(sample->game, (Zone)__builtin_ctz(zones));
    return true;
}
