// The one estimate of the damage that a breach could do. The Runner starts no run, and goes on with
// none, that it says could flatline them; so they never pay for a run only to turn back from a
// danger that they saw at the start.
#include "engine/ai/judgement/judgement.h"

// A facedown card in a remote is taken for an ambush that does this much, and 1 more for each
// advancement counter. That over-reads every advanced agenda, and is a chosen trade-off: the Runner
// lets some be scored, or draws up first, and in return is never killed by the usual bluff. A
// root holds one asset, so of several such cards only the worst counts.
enum { FEARED_DAMAGE = 2 };

void rehearse_access(Mind *mind, Card *card, Forecast *forecast) {
    if (!heard(mind->table, ABILITY_TRIGGER, HOOK(EVENT_ACCESS), card))
        return;
    Supposition before = suppose_access(mind, card);
    Occurrence access = about_card(EVENT_ACCESS, RUNNER, card);
    suppose_event(mind, &access);
    rehearse_triggers(mind, &access, forecast);
    unsuppose(mind, &before);
}

// The engine's own rule says whether the ability works where this copy is. Against an empty grip,
// a Corp that has a choice does all the damage that it can pay for.
static int known_damage(Mind *mind, Card *card, const Outcome *so_far) {
    Forecast forecast = {.outcome = {.cards[RUNNER] = (int16_t)-mind->hand[RUNNER],
                                     .credits[CORP] = so_far->credits[CORP]}};
    rehearse_access(mind, card, &forecast);
    if (has_stopped_rehearsing(mind) && has_effect(mind, card, EFFECT_DAMAGE))
        return more(forecast.outcome.damage, FEARED_DAMAGE + advancement_on(mind, card));
    return forecast.outcome.damage;
}

// The Runner knows "at least so many of this title", and any copy there will do to stand for them.
static int known_copies(const Mind *mind, const Card *card) {
    const Game *game = mind->game;
    for (int i = 0; i < game->known_count; i++)
        if (game->known[i].zone == card->zone && game->known[i].definition == card->definition)
            return game->known[i].copies;
    return 0;
}

bool is_known_to_be_there(const Mind *mind, const Card *card) {
    if (knows(mind, card))
        return true;
    int copies = card_is_mingled(card) ? known_copies(mind, card) : 0;
    const Card *cards = mind->game->cards;
    for (const Card *other = &cards[card->previous];
         copies > 0 && other->definition == card->definition && other->id;
         other = &cards[other->previous])
        copies -= card_is_mingled(other);
    return copies > 0;
}

// Every card in Archives is accessed, but of HQ only one, and of R&D the top.
static int central_damage(Mind *mind, Server server, const Outcome *so_far) {
    int damage = 0;
    FOR_EACH_CARD (card, mind->game, central_zone(server)) {
        int own = is_known_to_be_there(mind, card) ? known_damage(mind, card, so_far) : 0;
        damage = server == SERVER_ARCHIVES ? damage + own : more(damage, own);
        if (server == SERVER_RD)
            break;
    }
    return damage;
}

int access_damage(Mind *mind, Server server, const Outcome *so_far) {
    int damage = server < FIRST_REMOTE ? central_damage(mind, server, so_far) : 0;
    int feared = 0;
    FOR_EACH_CARD (card, mind->game, ZONE_ROOT) {
        if (card->server != server)
            continue;
        if (knows(mind, card))
            damage += known_damage(mind, card, so_far);
        else if (server >= FIRST_REMOTE)
            feared = more(feared, FEARED_DAMAGE + advancement_on(mind, card) + so_far->advanced);
    }
    return damage + feared;
}

int plain_access_damage(Mind *mind, Server server) {
    if (server >= COUNT_OF(mind->fears))
        return access_damage(mind, server, &(Outcome){0});
    if (!(mind->feared_servers & BIT(server)))
        mind->fears[server] = access_damage(mind, server, &(Outcome){0});
    mind->feared_servers |= (uint32_t)BIT(server);
    return mind->fears[server];
}
