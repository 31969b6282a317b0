// The steps of a run (6.9). Ending or redirecting a run only leaves a mark in `diverted_to`: what
// is open above the run winds up by its own rules, and the run then jumps.
#include "engine/procedures/runs/runs.h"
#include "engine/procedures/windows/windows.h"

enum {
    ANNOUNCE,        // 6.9.1a
    BEGIN,           // 6.9.1b, c
    TAKE_POSITION,   // 6.9.1d, e
    APPROACH,        // 6.9.1f, 6.9.2a
    APPROACH_WINDOW, // 6.9.2b
    ENCOUNTER,       // 6.9.2c, 6.9.3
    PASS_ICE,        // 6.9.4a
    MOVEMENT_WINDOW, // 6.9.4b
    ASK_JACK_OUT,    // 6.9.4c
    MOVE_INWARD,     // 6.9.4d, e
    MOVED,           // 6.9.4f, g
    SUCCEED,         // 6.9.5a
    BREACH,          // 6.9.5b
    COMPLETE,        // 6.9.6
};

static bool is_eligible(const Run *run, Server server) {
    return run->eligible[server / 64] & BIT(server % 64);
}

static Occurrence about_run(const Game *game, Event event) {
    return (Occurrence){.event = (uint8_t)event, .player = RUNNER, .server = game->run.server};
}

void begin_run(Table *table, Value servers) {
    Game *game = table->game;
    Run run = {.server = game->run.server};
    for (int i = 0; i < group_size(game, servers); i++) {
        Value server = group_member(game, servers, i);
        if (server_exists(game, server))
            run.eligible[server / 64] |= BIT(server % 64);
    }
    if (game->run.phase != IW_NO_RUN || game->encounter_count || game->accessed ||
        !(run.eligible[0] | run.eligible[1])) {
        lingering_expire(table, FOR_THE_COMING_RUN);
        return;
    }
    game->run = run;
    Frame *frame = push_frame(table, FRAME_RUN, RUNNER);
    if (servers < 0)
        return;
    game->answer.value = (uint16_t)servers; // One server leaves nothing to ask.
    frame->step = BEGIN;
}

static void ask_server(Table *table) {
    const Game *game = table->game;
    for (Server server = SERVER_HQ; server < game->server_end; server++)
        if (is_eligible(&game->run, server))
            offer(table, (IwChoice){.kind = IW_RUN, .value = server});
    ask(table, RUNNER, IW_DECIDE_SERVER);
}

static void begin(Table *table) {
    Game *game = table->game;
    history_begin_run(table);
    accesses_forget_strays(game);
    game->run.phase = IW_INITIATION;
    game->run.server = (Server)game->answer.value;
    game->run.fund = game->bad_publicity;
    for (int i = 0; i < game->lingering_count; i++)
        if (game->lingering[i].duration == FOR_THE_COMING_RUN)
            game->lingering[i].duration = FOR_THIS_RUN;
    LOG(table, RUN, .side = RUNNER, .detail = game->run.server);
    announce(table, about_run(game, EVENT_RUN_BEGINS));
}

static void enter_phase(Game *game, IwRunPhase phase) {
    game->run.phase = (uint8_t)phase;
    game->run.ice = NO_OBJECT;
    game->run.fully_broken = false;
}

static Card *ice_here(Game *game) {
    return game->run.position ? ice_at(game, game->run.server, game->run.position) : NULL;
}

static void approach(Table *table, Frame *frame) {
    Game *game = table->game;
    const Card *ice = ice_here(game);
    frame->run.passing = ice != NULL;
    if (!ice) {
        frame->step = PASS_ICE;
        return;
    }
    enter_phase(table->game, IW_APPROACH);
    game->run.ice = object_of(ice);
    LOG(table, APPROACH_ICE, .card = mention(game, ice));
    announce(table, about_card(EVENT_APPROACH_ICE, RUNNER, ice));
}

static void encounter(Table *table) {
    const Card *ice = approached_ice(table->game);
    if (!ice || !card_is_rezzed(ice))
        return;
    table->game->run.phase = IW_ENCOUNTER;
    begin_encounter(table, ice, false);
}

static void pass_ice(Table *table, const Frame *frame) {
    const Run *run = &table->game->run;
    const Card *ice = frame->run.passing ? ice_here(table->game) : NULL;
    bool fully_broken = ice && run->fully_broken && same_object(run->ice, object_of(ice));
    enter_phase(table->game, IW_MOVEMENT);
    if (!ice)
        return;
    LOG(table, PASS, .card = mention(table->game, ice));
    Occurrence pass = about_card(EVENT_PASS, RUNNER, ice);
    pass.detail = fully_broken ? FIRST_SWITCH : 0;
    announce(table, pass);
}

static void move_inward(Table *table) {
    Game *game = table->game;
    if (!passed(game)) {
        jack_out(table);
        return;
    }
    int position = game->run.position;
    runner_leave_position(game);
    if (position)
        game->run.position = (uint8_t)(position - 1);
    open_paid_window(table, MAY_REZ);
}

static void attempt_on_server(Table *table, Event event) {
    Occurrence imminent = about_run(table->game, event);
    imminent.amount = 1;
    attempt(table, imminent);
}

void approach_server(Table *table) {
    LOG(table, APPROACH_SERVER, .detail = table->game->run.server);
    announce(table, about_run(table->game, EVENT_APPROACH_SERVER));
}

static void finish_movement(Table *table, Frame *frame) {
    Game *game = table->game;
    if (game->run.position)
        frame->step = APPROACH;
    else
        attempt_on_server(table, EVENT_APPROACH_SERVER);
}

void declare_successful(Table *table) {
    Game *game = table->game;
    if (prohibited(table, about_run(game, EVENT_SUCCESSFUL_RUN)))
        return; // The server may have changed.
    game->run.successful = true;
    LOG(table, SUCCESS, .detail = game->run.server);
    if (is_eligible(&game->run, game->run.server))
        raise_event(table, about_run(game, EVENT_SUCCESS)); // 6.7.4a
    announce(table, about_run(game, EVENT_SUCCESSFUL_RUN));
}

// The checkpoint after this is the caller's, and so falls outside the run (10.3.6).
static void complete(Table *table) {
    Game *game = table->game;
    if (game->run.phase != IW_SUCCESS && server_exists(game, game->run.server))
        raise_event(table, about_run(game, EVENT_UNSUCCESSFUL_RUN)); // 6.8.4
    enter_phase(table->game, IW_RUN_ENDING);
    runner_leave_position(game);
    game->run.fund = 0;
    accesses_finish_run(game, game->run.successful);
    LOG(table, RUN_ENDS, .detail = game->run.server);
    Occurrence ending = about_run(game, EVENT_RUN_ENDS);
    ending.amount = game->run_number;
    raise_event(table, ending);
    lingering_expire(table, FOR_THIS_RUN);
    lingering_expire(table, PROLONGED);
    game->run.phase = game->run.diverted_to = IW_NO_RUN;
    pop_frame(table);
}

static void follow_diversion(Table *table, Frame *frame) {
    Run *run = &table->game->run;
    if (!server_exists(table->game, run->server))
        end_run(table->game); // 4.6.8e
    if (run->diverted_to == IW_RUN_ENDING) {
        frame->step = COMPLETE;
    } else if (run->diverted_to) {
        frame->step = APPROACH; // Which leads straight to the movement phase if there is no ice.
        run->diverted_to = IW_NO_RUN;
    }
}

void run_step(Table *table, Frame *frame) {
    Game *game = table->game;
    if (frame->step > BEGIN)
        follow_diversion(table, frame);
    switch (frame->step++) {
    case ANNOUNCE: ask_server(table); break;
    case BEGIN: begin(table); break;
    case TAKE_POSITION:
        game->run.position = game->servers[game->run.server].positions;
        open_paid_window(table, MAY_REZ);
        break;
    case APPROACH: approach(table, frame); break;
    case APPROACH_WINDOW:
        if (approached_ice(game))
            open_paid_window(table, MAY_REZ | MAY_REZ_ICE);
        break;
    case ENCOUNTER: encounter(table); break;
    case PASS_ICE: pass_ice(table, frame); break;
    case MOVEMENT_WINDOW: open_paid_window(table, 0); break;
    case ASK_JACK_OUT: ask_whether(table, RUNNER, IW_DECIDE_JACK_OUT, IW_JACK_OUT); break;
    case MOVE_INWARD: move_inward(table); break;
    case MOVED: finish_movement(table, frame); break;
    case SUCCEED:
        enter_phase(game, IW_SUCCESS);
        attempt_on_server(table, EVENT_SUCCESSFUL_RUN);
        break;
    case BREACH: attempt_on_server(table, EVENT_BREACH); break;
    default: complete(table); break;
    }
}
