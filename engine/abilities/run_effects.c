// Effects that start a run or act within one.
#include "engine/abilities/host.h"
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/runs/runs.h"
#include "engine/procedures/windows/windows.h"

void effect_run(const Deed *deed) {
    begin_run(deed->table, deed->arguments[0]);
}

void effect_end_run(const Deed *deed) {
    if (can_end_run(deed->game))
        attempt(deed->table, about_player(EVENT_END_RUN, deed->actor, 1)); // 6.1.4c
}

void effect_identify_mark(const Deed *deed) {
    identify_mark(deed->table);
}

void effect_jack_out(const Deed *deed) {
    if (deed_is_possible(EFFECT_JACK_OUT, deed))
        jack_out(deed->table);
}

void effect_redirect(const Deed *deed) {
    if (server_exists(deed->game, deed->arguments[0]))
        redirect_run(deed->table, (Server)deed->arguments[0]);
}

void effect_attack(const Deed *deed) {
    if (server_exists(deed->game, deed->arguments[0]))
        attack_server(deed->table, (Server)deed->arguments[0]);
}

void effect_encounter(const Deed *deed) {
    Card *ice = card_at(deed, 0);
    if (!ice || !deed_is_possible(EFFECT_ENCOUNTER, deed))
        return;
    if (!(ice->flags & (CARD_FACEUP | CARD_REVEALED)))
        reveal_card(deed->table, CORP, ice);
    begin_encounter(deed->table, ice, true);
}

void effect_bypass(const Deed *deed) {
    bypass_ice(deed->table);
}

void effect_resolve_subroutine(const Deed *deed) {
    if (deed_is_possible(EFFECT_RESOLVE_SUBROUTINE, deed) && card_at(deed, 0))
        begin_chosen_subroutine(deed->table, card_at(deed, 0));
}

void effect_access(const Deed *deed) {
    if (deed_is_possible(EFFECT_ACCESS, deed) && card_at(deed, 0))
        begin_access(deed->table, card_at(deed, 0));
}

void effect_break_subroutines(const Deed *deed) {
    if (deed_is_possible(EFFECT_BREAK, deed))
        begin_break(deed->table, object_id(deed->host->instance->source), amount_at(deed, 0),
                    amount_at(deed, 1));
}

void effect_access_more(const Deed *deed) {
    if (deed->game->breach.server)
        adjust(&deed->game->breach.limit, amount_at(deed, 0));
}
