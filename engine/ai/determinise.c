// Everything but the cards themselves that could carry a secret into a sample.
#include "engine/ai/sample.h"
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/players/players.h"
#include "engine/procedures/turns/turns.h"

// ---- Abilities in progress

// Their code belongs to what is printed on their source, so that cannot change.
static void pin(Sample *sample, const Instance *instance) {
    const Card *source = object_live(sample->game, instance->source);
    if (source)
        sample->pinned[source->id] = true;
}

static void pin_sources(Sample *sample) {
    const Game *game = sample->game;
    for (int i = 0; i < game->resolution_count; i++)
        pin(sample, &game->resolutions[i].instance);
    for (int i = 0; i < game->lingering_count; i++)
        pin(sample, &game->lingering[i].instance);
    for (int i = 0; i < game->pending_count; i++)
        if (game->pending[i].times > 0)
            pin(sample, &game->pending[i].instance);
}

static void note_named(Sample *sample, Value value) {
    const Card *card = object_live(sample->game, as_object(value));
    if (card && value == card_value(card) && card_is_mingled(card) && is_unknown(sample, card) &&
        !memchr(sample->named, card->id, (size_t)sample->named_count))
        sample->named[sample->named_count++] = card->id;
}

static void find_named_cards(Sample *sample) {
    const Game *game = sample->game;
    for (int i = game->resolution_count * MAX_LOCALS; i-- > 0;) {
        Value local = game->resolutions[i / MAX_LOCALS].vm.locals[i % MAX_LOCALS];
        for (int member = 0; member < group_size(game, local); member++)
            note_named(sample, group_member(game, local, member));
    }
}

// Some cards listen from a hand or a deck. They are taken off the list, and put back once dealt.
static void silence_unknown_cards(Sample *sample) {
    Game *game = sample->game;
    for (int i = game->listener_count - 1; i >= 0; i--)
        if (is_unknown(sample, &game->cards[game->listeners[i]]))
            audience_remove(sample->table, &game->cards[game->listeners[i]]);
}

// ---- Accesses that the Corp was not shown

// One that is in the zone and does not have the flag; or NULL.
static Card *any_card_in(Sample *sample, Zone zone, unsigned without) {
    Card *picked = NULL;
    uint32_t count = 0;
    FOR_EACH_CARD (card, sample->game, zone)
        if (!(card->flags & without) && random_below(&sample->random, ++count) == 0)
            picked = card;
    return picked;
}

// The same Corp card whatever the truth: the first in the sample's first zone that has one.
static const Card *stand_in(Game *game) {
    for (Zone zone = 0; zone < ZONE_COUNT; zone++)
        FOR_EACH_CARD (card, game, zone)
            if (card->owner == CORP)
                return card;
    return game->cards;
}

// A reference to a card with this printing, that has the facts given and no longer exists.
static Object former_object(const Card *card, Object facts) {
    return object_before(object_departed(facts, card));
}

static bool is_secret(const Sample *sample, const Access *access) {
    const Card *card = object_live(sample->game, access->card);
    return !(access->witnesses & BIT(sample->viewer)) && !(card && sample->pinned[card->id]);
}

static bool is_of_open_breach(const Game *game, const Access *access) {
    bool ongoing = game->accessed && access == &game->accesses[game->access_index];
    return ongoing ||
           (game->breach.server && access - game->accesses >= game->last_run.access_count &&
            access->moved_to == ZONE_COUNT);
}

static void repoint_occurrences(Game *game, Object from, Object to) {
    for (int i = 0; i < game->resolution_count; i++)
        if (same_object(game->resolutions[i].occurrence.card, from))
            game->resolutions[i].occurrence.card = object_frozen(to);
    for (int i = 0; i < game->pending_count; i++)
        if (same_object(game->pending[i].occurrence.card, from))
            game->pending[i].occurrence.card = object_frozen(to);
    for (int i = 0; i < game->proposal_count; i++)
        if (same_object(game->proposals[i].card, from))
            game->proposals[i].card = object_frozen(to);
    for (Frame *frame = game->frames; frame < game->frames + game->frame_count; frame++)
        if (frame->kind == FRAME_ACCESS && same_object(frame->access.card, from))
            frame->access.card = object_frozen(to);
}

// The accesses of one breach of HQ are of different cards (7.4.3).
static void reaccess_in_hq(Sample *sample, Access *access) {
    Game *game = sample->game;
    Card *card = any_card_in(sample, ZONE_HQ, CARD_CHOSEN);
    if (!card)
        return;
    Object old = access->card;
    bool ongoing = game->accessed && access == &game->accesses[game->access_index];
    card->flags |= CARD_CHOSEN | (ongoing ? CARD_ACCESSED : 0);
    access->card = (Object){object_of(card).bits | OBJECT_ACCESSED};
    knowledge_observe(game, card);
    if (!ongoing)
        return;
    game->accessed = card->id;
    repoint_occurrences(game, old, access->card);
}

static void resample_access(Sample *sample, Access *access) {
    Game *game = sample->game;
    Zone zone = object_zone(access->card);
    if (zone == ZONE_HQ && is_of_open_breach(game, access)) {
        reaccess_in_hq(sample, access);
    } else if (zone == ZONE_HQ || !object_live(game, access->card)) {
        const Card *card = any_card_in(sample, zone, 0);
        access->card = former_object(card ? card : stand_in(game), access->card);
    }
    access->definition = game->cards[object_id(access->card)].definition;
}

static void resample_accesses(Sample *sample) {
    Game *game = sample->game;
    for (Access *access = game->accesses; access < game->accesses + game->access_count; access++) {
        Card *card = is_secret(sample, access) && is_of_open_breach(game, access)
                         ? object_live(game, access->card)
                         : NULL;
        if (card && card->zone == ZONE_HQ)
            card->flags &= (uint16_t) ~(CARD_CHOSEN | CARD_ACCESSED);
    }
    pile_sort(game, ZONE_HQ);
    // Of what the Runner knows, only what the Corp knows that they know is kept.
    for (int i = 0; i < game->known_count; i++)
        game->known[i].copies = game->known[i].open_copies;
    knowledge_prune(game);
    FOR_EACH_CARD (card, game, ZONE_HQ)
        if (card->flags & CARD_CHOSEN)
            knowledge_observe(game, card);
    for (Access *access = game->accesses; access < game->accesses + game->access_count; access++)
        if (is_secret(sample, access))
            resample_access(sample, access);
}

// ---- An action that is paid for, and has yet to show its card

static bool suits_action(Table *table, const Frame *frame, const Card *card) {
    const Terms paid_for = {.by_ability = true};
    if (frame->action.choice.kind == IW_INSTALL)
        return can_install(table, frame->side, card, &paid_for);
    return PLAYABLE & BIT(card->type) && can_play(table, card, &paid_for);
}

// If the new hand has no card for it, it comes to nothing, as if its card had moved.
static void retarget_action(Sample *sample, Frame *frame) {
    Game *game = sample->game;
    const Card *picked = &game->cards[game->piles[hand_of(frame->side)].first];
    uint32_t count = 0;
    FOR_EACH_CARD (card, game, hand_of(frame->side))
        if (suits_action(sample->table, frame, card) && random_below(&sample->random, ++count) == 0)
            picked = card;
    Object target = count ? object_of(picked) : former_object(picked, object_of(picked));
    repoint_occurrences(game, frame->action.target, target);
    frame->action.target = target;
    frame->action.choice.card = picked->id;
}

static void resample_actions(Sample *sample) {
    Game *game = sample->game;
    for (Frame *frame = game->frames; frame < game->frames + game->frame_count; frame++)
        if (frame->side != sample->viewer && has_yet_to_show_card(frame))
            retarget_action(sample, frame);
}

// ---- History

static const Card *any_copy_of(Game *game, DefinitionId definition) {
    for (const Card *card = game->cards + 1; card <= game->cards + game->card_count; card++)
        if (card->definition == definition)
            return card;
    return stand_in(game); // A guess has left it out.
}

static bool is_secret_access(const Sample *sample, const Recollection *past) {
    return past->occurrence.event == EVENT_ACCESS && !(past->witnesses & BIT(sample->viewer));
}

// The viewer can follow a card that has stayed in its place, or that they can see.
static bool can_follow(const Sample *sample, const Recollection *past) {
    const Card *card = &sample->game->cards[object_id(past->occurrence.card)];
    if (!card_is_mingled(card) && card->generation == object_generation(past->occurrence.card))
        return true;
    return card_knowers(sample->game, card) & BIT(sample->viewer) &&
           !is_secret_access(sample, past);
}

static bool is_mingled_with_others(const Sample *sample, CardId id) {
    const Card *card = &sample->game->cards[id];
    return is_unknown(sample, card) && zone_in(card->zone, ZONES_PILES);
}

// Any other card in history becomes one that is gone: a copy of what they saw, if they saw it.
static void resample_history(Sample *sample, const Game *original) {
    Game *game = sample->game;
    for (Recollection *past = game->history; past < game->history + game->history_count; past++) {
        CardId id = object_id(past->occurrence.card);
        if (past->occurrence.cause && is_mingled_with_others(sample, past->occurrence.cause))
            past->occurrence.cause =
                any_copy_of(game, original->cards[past->occurrence.cause].definition)->id;
        if (!id || can_follow(sample, past))
            continue;
        const Card *card = past->witnesses & BIT(sample->viewer)
                               ? any_copy_of(game, original->cards[id].definition)
                               : stand_in(game);
        past->occurrence.card = former_object(card, past->occurrence.card);
    }
}

// The latest run's secret accesses are told again from the sample, so that the two agree.
static void retell_accesses(Sample *sample) {
    Game *game = sample->game;
    int kept = 0;
    for (int i = 0; i < game->history_count; i++)
        if (game->history[i].run != game->run_number ||
            !is_secret_access(sample, &game->history[i]))
            game->history[kept++] = game->history[i];
    if (kept == game->history_count)
        return;
    game->history_count = (uint16_t)kept;
    int first = game->run.phase == IW_NO_RUN ? 0 : game->last_run.access_count;
    for (const Access *access = game->accesses + first;
         access < game->accesses + game->access_count; access++) {
        Occurrence occurrence = {object_frozen(access->card), .event = EVENT_ACCESS,
                                 .player = RUNNER, .server = object_server(access->card)};
        if (!(access->witnesses & BIT(sample->viewer)) && game->history_count < MAX_HISTORY)
            game->history[game->history_count++] = (Recollection){
                occurrence, 1, .run = game->run_number, .witnesses = access->witnesses};
    }
}

// ---- Secret choices

static Value any_server(Sample *sample) {
    Server picked = NO_SERVER;
    uint32_t count = 0;
    for (Server server = SERVER_HQ; server; server = server_after(sample->game, server))
        picked = random_below(&sample->random, ++count) == 0 ? server : picked;
    return picked;
}

// One of those that the ability offers, which its code pushes two instructions before each offer.
static Value any_kind(Sample *sample, AbilityId asker) {
    const IwPool *pool = sample->table->pool;
    Block body = pool->abilities[asker].body;
    Value picked = 0;
    uint32_t count = 0;
    for (uint32_t at = body.start + 2; at < body.start + body.length; at++)
        if (pool->code[at].opcode == OP_EFFECT && pool->code[at].operand == EFFECT_OFFER_KIND &&
            random_below(&sample->random, ++count) == 0)
            picked = pool->code[at - 2].operand;
    return picked == EVERY_NAME && pool->name_count
               ? kind_of(KIND_NAME, (int)random_below(&sample->random, (uint32_t)pool->name_count))
               : picked;
}

static void resample_secrets(Sample *sample) {
    Game *game = sample->game;
    Player *other = &game->players[opponent(sample->viewer)];
    if (other->possible_reverses)
        other->reverse = (uint8_t)random_below(&sample->random, other->possible_reverses);
    if (other->hidden_bids)
        other->bid = (int16_t)random_below(&sample->random, (uint32_t)other->hidden_bids);
    for (Remembered *choice = game->remembered; choice < game->remembered + game->remembered_count;
         choice++)
        if (choice->secret && choice->side != sample->viewer)
            choice->chosen = choice->type == TYPE_SERVER ? any_server(sample)
                                                         : any_kind(sample, choice->ability);
}

bool iw_game_guess(IwTable *table, const IwGame *game, const IwDeck *guess, uint64_t seed) {
    if (game->decision.count == 0 || table->game == game ||
        (guess &&
         !(guess->size && deck_is_for(guess, table->pool, opponent(game->decision.side), true))))
        return false;
    iw_game_copy(table->game, game);
    Sample sample = {table, table->game, game->decision.side, iw_random_seeded(seed, 1), guess};
    pin_sources(&sample);
    find_named_cards(&sample);
    silence_unknown_cards(&sample);
    if (!sample_cards(&sample, CORP) || !sample_cards(&sample, RUNNER))
        return false;
    if (sample.viewer == CORP)
        resample_accesses(&sample);
    resample_actions(&sample);
    resample_history(&sample, game);
    retell_accesses(&sample);
    resample_secrets(&sample);
    sample.game->options.seed = seed;
    sample.game->random = iw_random_seeded(seed, 0);
    sample.game->outcome_count = 0;
    sample.game->answer = (IwChoice){0};
    sample.game->decisions_in_turn = 0; // It counts the opponent's hidden options too.
    return true;
}

bool iw_game_determinise(IwTable *table, const IwGame *game, uint64_t seed) {
    return iw_game_guess(table, game, NULL, seed);
}
