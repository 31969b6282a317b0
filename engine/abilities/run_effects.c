// Effects that start a run or act within one.
#include "engine/abilities/host.h"
#include "engine/procedures/runs/runs.h"

static Server server_at(const Deed *deed, int index) {
    Value server = deed->arguments[index];
    return server > 0 && server < SERVER_SLOTS && server_exists(deed->game, (int)server)
               ? (Server)server
               : NO_SERVER;
}

bool possible_run(const Deed *deed) {
    return can_run(deed->table, deed->arguments[0], deed->arguments[1] ? PAID : 0);
}

void effect_run(const Deed *deed) {
    begin_run(deed->table, deed->arguments[0],
              (deed->arguments[1] ? PAID : 0) | (may_decline_costs(deed) ? 0 : WILLED));
}

void effect_identify_mark(const Deed *deed) {
    identify_mark(deed->table);
}

void effect_redirect(const Deed *deed) {
    redirect_run(deed->table, (int16_t)deed->arguments[0],
                 deed->arguments[1]   ? IW_ENCOUNTER
                 : deed->arguments[2] ? IW_MOVEMENT
                                      : IW_APPROACH);
}

void effect_attack(const Deed *deed) {
    if (server_at(deed, 0))
        attack_server(deed->table, server_at(deed, 0));
}

// ---- Subroutines

enum { LEAST, MOST, ICE_FITS, ONLY }; // The values of TYPE_SUBROUTINES.

bool possible_break_subroutines(const Deed *deed) {
    return deed->arguments[ICE_FITS] &&
           can_break(deed->table, deed->host->instance, (uint8_t)deed->arguments[ONLY]);
}

void effect_break_subroutines(const Deed *deed) {
    if (possible_break_subroutines(deed))
        begin_break(deed->table, amount_at(deed, LEAST), amount_at(deed, MOST),
                    (uint8_t)deed->arguments[ONLY]);
}

bool possible_pick_subroutine(const Deed *deed) {
    const Card *ice = card_at(deed, 0);
    return ice && ice->type == ICE && ice->flags & (CARD_FACEUP | CARD_REVEALED);
}

void effect_pick_subroutine(const Deed *deed) {
    if (possible_pick_subroutine(deed))
        begin_chosen_subroutine(deed->table, deed->actor, card_at(deed, 0),
                                deed->effect == EFFECT_RESOLVE_SUBROUTINE);
}

void effect_resolve_subroutine(const Deed *deed) {
    propose_subroutine(deed->table, deed->arguments[0]);
}

// ---- Breaches and accesses

bool possible_breach(const Deed *deed) {
    return !prohibited(deed->table, as_done_by(deed, breaching(server_at(deed, 0))));
}

void effect_breach(const Deed *deed) {
    Occurrence breach = breaching(server_at(deed, 0));
    breach.other = card_at(deed, 1) ? card_at(deed, 1)->id : 0;
    propose_breach(deed->table, as_done_by(deed, breach));
}

static bool can_be_accessed(const Deed *deed, const Card *card) {
    Occurrence access = about_card(EVENT_ACCESS, RUNNER, card);
    return amount_possible(deed->table, &access);
}

bool possible_access(const Deed *deed) {
    return has_targets(deed, deed->arguments[0], can_be_accessed);
}

void effect_access(const Deed *deed) {
    if (card_at(deed, 0))
        propose(deed->table, about_card(EVENT_ACCESS, RUNNER, card_at(deed, 0)));
    else
        begin_accesses(deed->table, deed->arguments[0]);
}

// It is no breach, so nothing that waits for one has a say in it.
void effect_access_from(const Deed *deed) {
    Occurrence counted = breaching(server_at(deed, 1));
    counted.detail = true;
    counted.amount = (int16_t)amount_at(deed, 0);
    happen(deed->table, &counted);
}

void effect_access_more(const Deed *deed) {
    if (deed->game->breach.server)
        deed->game->breach.limit =
            (int16_t)clamp_amount(deed->game->breach.limit + clamp_amount(deed->arguments[0]));
}
