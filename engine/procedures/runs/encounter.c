// The steps of an encounter (6.9.3), whether in the course of a run or forced (6.5.9).
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/runs/runs.h"
#include "engine/procedures/windows/windows.h"

enum { WINDOW, ASK_ORDER, TAKE_ORDER, SUBROUTINES };

Card *approached_ice(Game *game) {
    return game->run.phase == IW_APPROACH && !run_was_ended(game) ? object_live(game, game->run.ice)
                                                                  : NULL;
}

Card *encountered_ice(Game *game) {
    const Encounter *encounter = current_encounter(game);
    return encounter && !encounter->aborted && !encounter->derezzed
               ? object_live(game, encounter->ice)
               : NULL;
}

// Moving the Runner ends the encounter at their position, but not a forced one (6.1.3d, 6.5.9d).
bool encounter_goes_on(Game *game) {
    return encountered_ice(game) && (current_encounter(game)->forced || !game->run.diverted_to);
}

int room_encounter(Table *table, const Occurrence *encounter) {
    const Card *ice = object_live(table->game, encounter->card);
    return ice && ice->type == ICE && (card_is_rezzed(ice) || ice->flags & CARD_ACCESSED) &&
           !run_was_ended(table->game);
}

void happen_encounter(Table *table, const Occurrence *beginning) {
    Game *game = table->game;
    Card *ice = object_live(game, beginning->card);
    if (!(ice->flags & (CARD_FACEUP | CARD_REVEALED)))
        reveal_card(table, CORP, ice);
    if (game->encounter_count == MAX_ENCOUNTERS) {
        fault(table, FAULT_ENCOUNTERS);
        return;
    }
    Encounter *encounter = &game->encounters[game->encounter_count++];
    memset(encounter, 0, offsetof(Encounter, done));
    encounter->ice = object_of(ice);
    encounter->forced = beginning->detail == FORCED;
    period_begin(game, THIS_ENCOUNTER);
    encounter->began = game->moment;
    push_frame(table, FRAME_ENCOUNTER, RUNNER);
    LOG(table, ENCOUNTER, .card = mention(game, ice));
    announce(table, *beginning);
}

int room_bypass(Table *table, const Occurrence *bypass) {
    const Card *ice = encountered_ice(table->game);
    return ice && same_object(object_of(ice), bypass->card);
}

void happen_bypass(Table *table, const Occurrence *bypass) {
    LOG(table, BYPASS, .card = mention(table->game, encountered_ice(table->game)));
    current_encounter(table->game)->aborted = true;
    raise_event(table, *bypass);
}

static void end(Table *table) {
    Game *game = table->game;
    ASSERT(game->encounter_count > 0, "each frame of an encounter has its state");
    const Encounter *encounter = current_encounter(game);
    Object ice = object_frozen(object_facts(game, encounter->ice));
    Occurrence ending = {ice, .event = EVENT_ENCOUNTER_ENDS, .player = RUNNER,
                         .server = object_server(ice)};
    if (is_awaited(table, &ending))
        ending.amount = (int16_t)count_unbroken(table);
    raise_event(table, ending);
    if (game->lingering_count)
        expire_unless_prolonged(table, FOR_THIS_ENCOUNTER);
    if (!encounter->forced) {
        game->run.encountered = (encounter->fully_broken ? FIRST_SWITCH : 0) | SECOND_SWITCH;
        game->run.breaker = encounter->breaker;
    }
    if (--game->encounter_count)
        game->began[THIS_ENCOUNTER] = current_encounter(game)->began;
    pop_frame(table);
    checkpoint(table);
}

void encounter_step(Table *table, Frame *frame) {
    if (!encounter_goes_on(table->game)) {
        end(table);
    } else if (frame->step == WINDOW) {
        frame->step = ASK_ORDER;
        check_fully_broken(table); // 6.5.7c
        open_paid_window(table, 0);
    } else if (frame->step == TAKE_ORDER) {
        frame->step = ASK_ORDER;
        take_subroutine_order(table);
    } else if (frame->step == ASK_ORDER && ask_subroutine_order(table)) {
        frame->step = TAKE_ORDER;
    } else {
        frame->step = SUBROUTINES;
        if (!resolve_next_subroutine(table))
            end(table);
    }
}
