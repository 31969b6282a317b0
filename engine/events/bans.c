// What cards say cannot happen, or cannot happen more than so often (1.2.2).
#include "engine/events/events.h"

// A cap counts history, which does not yet have the rest of the instruction.
static int already_proposed(Table *table, const Instance *ban, Event event) {
    const Game *game = table->game;
    int amount = 0;
    for (int i = game->proposals_claimed; i < game->proposal_count; i++) {
        Occurrence earlier = game->proposals[i];
        bool alike = hooks_of(&earlier) & HOOK(event);
        earlier.event = (uint8_t)event;
        if (alike && evaluate_guard(table, ban, &earlier))
            amount += size_of(&earlier);
    }
    return amount;
}

static int amount_left(Table *table, const Occurrence *about, int allowed) {
    Listener bans[MAX_LISTENERS];
    int count = find_listeners(table, ABILITY_PROHIBITION, HOOK(about->event), about->card, bans);
    for (const Listener *ban = bans; ban < bans + count; ban++) {
        int verdict = clamp_amount(evaluate_guard(table, &ban->instance, about));
        TRACE(table, verdict, &ban->instance, verdict ? IW_APPLIES : IW_UNMET);
        if (!verdict)
            continue;
        watch_ability(table, ban->instance.ability);
        int left =
            verdict > 1 ? verdict - 1 - already_proposed(table, &ban->instance, about->event) : 0;
        allowed = left < allowed ? left : allowed;
    }
    return allowed;
}

int amount_left_by_bans(Table *table, Occurrence about) {
    int allowed = MAX_AMOUNT;
    if (about.marks & BY_RULE)
        return allowed;
    attribute(table, &about);
    for (Hooks hooks = hooks_of(&about); hooks; hooks &= hooks - 1) {
        about.event = (uint8_t)first_hook(hooks);
        allowed = amount_left(table, &about, allowed);
    }
    return allowed;
}
