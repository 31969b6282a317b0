// Sorting choices into the kinds that `rules` has leanings about.
#include "engine/ai/rules/leanings.h"

static bool is_profitable(const Mind *mind) {
    return mind->aim.outcome.credits[mind->side] > 0;
}

static Ploy playing(const Mind *mind) {
    if (mind->side == CORP)
        return is_profitable(mind) ? PLOY_PLAY_PROFIT : PLOY_PLAY_OPERATION;
    return is_profitable(mind) ? PLOY_PLAY_WINDFALL : PLOY_PLAY_EVENT;
}

static Ploy using(const Mind *mind) {
    if (mind->side == CORP)
        return is_profitable(mind) ? PLOY_CORP_INCOME : PLOY_CORP_ABILITY;
    return is_profitable(mind) ? PLOY_RUNNER_INCOME : PLOY_RUNNER_ABILITY;
}

static Ploy installing(Mind *mind, const Card *card, Server server) {
    switch (card->type) {
    case ICE:
        return server == SERVER_HQ   ? PLOY_INSTALL_HQ_ICE
               : server == SERVER_RD ? PLOY_INSTALL_RD_ICE
                                     : PLOY_INSTALL_OTHER_ICE;
    case AGENDA: return PLOY_INSTALL_AGENDA;
    case ASSET: return appraise(mind, card)->ambush > 0 ? PLOY_INSTALL_AMBUSH : PLOY_INSTALL_ASSET;
    case UPGRADE: return PLOY_INSTALL_UPGRADE;
    case PROGRAM: return is_breaker(mind, card) ? PLOY_INSTALL_BREAKER : PLOY_INSTALL_PROGRAM;
    case HARDWARE: return PLOY_INSTALL_HARDWARE;
    default: return PLOY_INSTALL_RESOURCE;
    }
}

static Ploy placing(Mind *mind, const Card *card, Server server) {
    bool guarded = mind->game->servers[server].positions;
    if (card->type == AGENDA)
        return guarded ? PLOY_GUARD_AGENDA : NO_PLOY;
    if (card->type != ICE)
        return guarded && installing(mind, card, server) == PLOY_INSTALL_ASSET ? PLOY_GUARD_ASSET
                                                                               : NO_PLOY;
    return server == SERVER_HQ              ? PLOY_ICE_HQ
           : server == SERVER_RD            ? PLOY_ICE_RD
           : server == SERVER_ARCHIVES      ? PLOY_ICE_ARCHIVES
           : server == scoring_server(mind) ? PLOY_ICE_SCORING_REMOTE
                                            : PLOY_ICE_OTHER_REMOTE;
}

static Ploy running(const Mind *mind, Server server) {
    return server == SERVER_HQ                     ? PLOY_RUN_HQ
           : server == SERVER_RD                   ? PLOY_RUN_RD
           : server == SERVER_ARCHIVES             ? PLOY_RUN_ARCHIVES
           : mind->game->servers[server].positions ? PLOY_RUN_GUARDED_REMOTE
                                                   : PLOY_RUN_OPEN_REMOTE;
}

static Ploy discarding(const Mind *mind, const Card *card) {
    return card->type == EVENT      ? PLOY_DISCARD_EVENT
           : is_breaker(mind, card) ? PLOY_DISCARD_BREAKER
                                    : NO_PLOY;
}

static Ploy acting(Mind *mind, IwChoice choice, const Card *card, Server server) {
    bool corp = mind->side == CORP;
    if (!corp && mind->aim.server) // One that cannot get in is made for what it sets off.
        return mind->aim.run.chance > 0 ? running(mind, server) : PLOY_RUNNER_ABILITY;
    switch (choice.kind) {
    case IW_GAIN_CREDIT: return corp ? PLOY_CORP_CREDIT : PLOY_RUNNER_CREDIT;
    case IW_DRAW: return corp ? PLOY_CORP_DRAW : PLOY_RUNNER_DRAW;
    case IW_USE: return using(mind);
    case IW_PLAY: return playing(mind);
    case IW_INSTALL: return installing(mind, card, server);
    case IW_ADVANCE: return card->type == AGENDA ? PLOY_ADVANCE_AGENDA : PLOY_ADVANCE_OTHER;
    case IW_TRASH: return PLOY_TRASH_RESOURCE;
    case IW_PURGE: return PLOY_PURGE;
    case IW_REMOVE_TAG: return PLOY_REMOVE_TAG;
    default: return NO_PLOY;
    }
}

static Ploy rezzing(const Card *card) {
    return card->type != ICE             ? PLOY_REZ_IN_ROOT
           : card->server < FIRST_REMOTE ? PLOY_REZ_CENTRAL_ICE
                                         : PLOY_REZ_REMOTE_ICE;
}

Ploy ploy_of(Mind *mind, IwChoice choice, const Card *card, Server server) {
    switch (mind->game->decision.kind) {
    case IW_DECIDE_ACTION: return acting(mind, choice, card, server);
    case IW_DECIDE_DESTINATION:
        return choice.kind == IW_INSTALL_AT ? placing(mind, card, server) : NO_PLOY;
    case IW_DECIDE_PAID_WINDOW: return choice.kind == IW_REZ ? rezzing(card) : NO_PLOY;
    case IW_DECIDE_DISCARD: return discarding(mind, card);
    case IW_DECIDE_JACK_OUT: return choice.kind == IW_PASS ? PLOY_GO_ON : NO_PLOY;
    case IW_DECIDE_MID_ACCESS:
        return choice.kind == IW_PASS || choice.kind == IW_USE ? NO_PLOY
               : card->zone == ZONE_ROOT                       ? PLOY_TRASH_INSTALLED
                                                               : PLOY_TRASH_IN_CENTRAL;
    default:
        return choice.kind != IW_PASS ? NO_PLOY
               : mind->side == CORP   ? PLOY_CORP_KEEP
                                      : PLOY_RUNNER_KEEP;
    }
}

bool has_leanings(const Game *game) {
    const uint64_t kinds = BIT(IW_DECIDE_ACTION) | BIT(IW_DECIDE_DESTINATION) |
                           BIT(IW_DECIDE_DISCARD) | BIT(IW_DECIDE_JACK_OUT) |
                           BIT(IW_DECIDE_MID_ACCESS) | BIT(IW_DECIDE_MULLIGAN);
    return kinds & BIT(game->decision.kind) ||
           (game->decision.kind == IW_DECIDE_PAID_WINDOW && game->decision.side == CORP &&
            !game->encounter_count);
}
