// What cards say that a player must do, if able (9.12.3).
#include "engine/procedures/machine/machine.h"

static bool would_satisfy(Table *table, const Listener *must, Prospect prospect) {
    prospect.deed.event = STATIC_MUST;
    for (Hooks events = prospect.events; events; events &= events - 1) {
        prospect.deed.purpose = (uint8_t)first_hook(events);
        if (share_of(table, must, &prospect.deed) > 0)
            return true;
    }
    return false;
}

static void narrow_to(Table *table, Side side, const Listener *must, ProspectOf *prospect_of) {
    IwDecision *decision = &table->game->decision;
    bool binds = false;
    int kept = 0;
    for (int i = 0; i < decision->count && !binds; i++) {
        Prospect prospect = prospect_of(table, side, decision->choices[i]);
        binds = !prospect.declinable && would_satisfy(table, must, prospect);
    }
    for (int i = 0; i < decision->count; i++)
        if (!binds || would_satisfy(table, must, prospect_of(table, side, decision->choices[i])))
            decision->choices[kept++] = decision->choices[i];
    decision->count = kept;
}

void narrow_to_musts(Table *table, Side side, ProspectOf *prospect_of) {
    Listener musts[MAX_LISTENERS];
    int count = find_listeners(table, ABILITY_STATIC, HOOK(STATIC_MUST), NO_OBJECT, musts);
    for (int i = 0; i < count; i++)
        narrow_to(table, side, &musts[i], prospect_of);
}
