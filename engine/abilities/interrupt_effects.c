// Effects that act on what is imminent (9.9.5 to 9.9.7).
#include "engine/abilities/host.h"
#include "engine/procedures/cards/cards.h"

#define FOR_EACH_ANSWERED(proposal, deed)                                   \
    for (Occurrence *proposal = NULL;                                       \
         ((proposal) = next_answered((deed)->table, (deed)->host->instance, \
                                     (deed)->host->occurrence, proposal));)

static bool can_be_stopped(const Occurrence *proposal) {
    return !(proposal->marks & (STOPPED | UNSTOPPABLE | BY_RULE | AS_COST));
}

// A guard is asked only about what its ability has a say in.
bool possible_prevent(const Deed *deed) {
    if (!deed->host->resolution)
        return !amounts_to_nothing(deed->host->occurrence);
    FOR_EACH_ANSWERED (proposal, deed)
        if (can_be_stopped(proposal) && !amounts_to_nothing(proposal))
            return true;
    return false;
}

// While it is imminent, an amount can be below 0 (9.9.7a). Returns the change to what would happen.
static int change_amount(Occurrence *proposal, int change) {
    int before = proposal->amount;
    proposal->amount = (int16_t)clamp_amount((int64_t)before + change);
    return (proposal->amount > 0 ? proposal->amount : 0) - (before > 0 ? before : 0);
}

// Returns how much of it was.
static int prevent(const Deed *deed, Occurrence *proposal, int most) {
    int prevented = has_amount(proposal) ? -change_amount(proposal, -most) : 1;
    if (!has_amount(proposal) || amount_at(deed, 0) == MAX_AMOUNT)
        proposal->marks |= STOPPED;
    if (has_amount(proposal) && prevented)
        LOG(deed->table, PREVENT, .side = deed->actor, .amount = prevented);
    else if (proposal->marks & STOPPED)
        LOG(deed->table, PREVENT_ALL, .side = deed->actor);
    if (prevented)
        raise_event(deed->table,
                    (Occurrence){proposal->card, (int16_t)prevented, .event = EVENT_PREVENT,
                                 .player = deed->actor, .server = proposal->server,
                                 .detail = proposal->detail,
                                 .purpose = deed->host->occurrence->event});
    return prevented;
}

void effect_prevent(const Deed *deed) {
    int prevented = 0;
    FOR_EACH_ANSWERED (proposal, deed)
        if (prevented < amount_at(deed, 0) && can_be_stopped(proposal))
            prevented += prevent(deed, proposal, amount_at(deed, 0) - prevented);
    deed->game->result = prevented;
}

void effect_increase(const Deed *deed) {
    FOR_EACH_ANSWERED (proposal, deed) {
        int raised = has_amount(proposal) ? change_amount(proposal, amount_at(deed, 0)) : 0;
        if (raised)
            LOG(deed->table, INCREASE, .side = deed->actor, .amount = raised);
    }
}

void effect_replace(const Deed *deed) {
    stop_answered(deed->table, deed->host->instance, deed->host->occurrence);
}

void effect_set_amount(const Deed *deed) {
    FOR_EACH_ANSWERED (proposal, deed) {
        if (!has_amount(proposal) ||
            (amount_at(deed, 0) < proposal->amount && !can_be_stopped(proposal)))
            continue;
        proposal->amount = (int16_t)amount_at(deed, 0);
        LOG(deed->table, SET_AMOUNT, .side = deed->actor, .amount = proposal->amount);
    }
}

static bool can_go_instead(const Occurrence *move, const Card *card, Zone zone) {
    return zone == ZONE_RIG
               ? move->event == EVENT_TRASH && card->owner == RUNNER && card->type != IDENTITY
               : !zone_in(zone, ZONES_SCORED);
}

// The imminent move of a card, if it can go elsewhere instead; or NULL.
static Occurrence *move_of(const Deed *deed, const Card *card) {
    Game *game = deed->game;
    for (Occurrence *move = game->proposals + game->proposals_claimed; move-- > game->proposals;)
        if ((move->marks & (IMMINENT | MOVING | STOPPED)) == (IMMINENT | MOVING) &&
            same_object(move->card, object_of(card)) && move->event != EVENT_SWAP &&
            can_go_instead(move, card, own_pile(card, deed->arguments[1])))
            return move;
    return NULL;
}

static bool can_be_diverted(const Deed *deed, const Card *card) {
    return move_of(deed, card);
}

bool possible_divert(const Deed *deed) {
    return has_targets(deed, deed->arguments[0], can_be_diverted);
}

void effect_divert(const Deed *deed) {
    for (int i = 0; i < group_size(deed->game, deed->arguments[0]); i++) {
        const Card *card = group_card(deed->game, deed->arguments[0], i);
        Occurrence *move = card ? move_of(deed, card) : NULL;
        if (!move)
            continue;
        move->zone = (uint8_t)own_pile(card, deed->arguments[1]);
        move->marks |= DIVERTED;
        if (move->event == EVENT_MOVE)
            move->detail = move->other = MOVE_PLAINLY;
        LOG(deed->table, DIVERT, .side = deed->actor, .card = mention(deed->game, card),
            .detail = move->zone);
    }
}

// The active player's interrupts come first, and so the selection is theirs (9.12.1c).
void effect_select_damage(const Deed *deed) {
    FOR_EACH_ANSWERED (damage, deed) {
        bool overruled = damage->other && damage->zone != deed->actor;
        if (overruled && deed->actor == CORP)
            FOR_EACH_CARD (card, deed->game, ZONE_GRIP)
                look_at_card(deed->table, CORP, card);
        if (damage->event != EVENT_DAMAGE || overruled)
            continue;
        int selected = damage->other + amount_at(deed, 0);
        damage->other = (uint8_t)(selected < MAX_CARDS ? selected : MAX_CARDS);
        damage->zone = (uint8_t)deed->actor;
    }
}
