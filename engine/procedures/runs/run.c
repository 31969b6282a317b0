// The steps of a run (6.9). Ending or redirecting a run only leaves a mark in `diverted_to`: what
// is open above the run winds up by its own rules, and the run then jumps.
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/runs/runs.h"
#include "engine/procedures/windows/windows.h"

enum {
    ANNOUNCE, // 6.9.1a
    PROPOSE,
    BEGIN,           // 6.9.1b, c
    TAKE_POSITION,   // 6.9.1d, e
    APPROACH,        // 6.9.1f, 6.9.2a
    APPROACH_WINDOW, // 6.9.2b
    ENCOUNTER,       // 6.9.2c, 6.9.3
    PASS_ICE,        // 6.9.4a
    MOVEMENT_WINDOW, // 6.9.4b
    ASK_JACK_OUT,    // 6.9.4c
    JACK_OUT,
    MOVE_INWARD, // 6.9.4d, e
    MOVED,       // 6.9.4f, g
    SUCCEED,     // 6.9.5a
    BREACH,      // 6.9.5b
    WIND_UP,     // 6.9.6a to c
    COMPLETE,    // 6.9.6d
};

static Occurrence about_run(const Game *game, Event event) {
    return (Occurrence){.event = (uint8_t)event, .player = RUNNER, .server = game->run.server};
}

static bool can_begin(Table *table, Occurrence beginning, Server server) {
    beginning.server = server;
    if (!server_exists(table->game, server) || prohibited(table, beginning))
        return false;
    Bill bill = bill_for(table, beginning, 0, beginning.marks & PAID ? WAIVE_ALL : WAIVE_NOTHING);
    return can_afford(table, &bill);
}

static bool is_busy(const Game *game) {
    return game->run.phase != IW_NO_RUN || game->encounter_count || game->access_depth ||
           game->breach.server;
}

bool can_run(Table *table, Value servers, unsigned marks) {
    Occurrence beginning = {.event = EVENT_RUN_BEGINS, .player = RUNNER, .marks = (uint16_t)marks};
    for (int i = 0; i < group_size(table->game, servers) && !is_busy(table->game); i++)
        if (can_begin(table, beginning, (Server)group_member(table->game, servers, i)))
            return true;
    return false;
}

static Frame *push_run(Table *table, Occurrence beginning) {
    attribute(table, &beginning);
    Frame *frame = push_frame(table, FRAME_RUN, RUNNER);
    frame->run.beginning = beginning;
    return frame;
}

// One server leaves nothing to ask.
static void aim_at(Game *game, Frame *frame, Server server) {
    game->answer.value = server;
    frame->step = PROPOSE;
}

void begin_basic_run(Table *table, Server server) {
    Occurrence beginning = {.event = EVENT_RUN_BEGINS, .player = RUNNER, .marks = BASIC | PAID};
    if (!server_exists(table->game, server))
        return; // Paying the cost set off something that emptied it.
    Frame *frame = push_run(table, beginning);
    server_put_in(&frame->run.eligible, server);
    aim_at(table->game, frame, server);
}

void begin_run(Table *table, Value servers, unsigned marks) {
    Game *game = table->game;
    if (!can_run(table, servers, marks)) {
        lingering_expire(table, FOR_THE_COMING_RUN);
        return;
    }
    Frame *frame = push_run(
        table, (Occurrence){.event = EVENT_RUN_BEGINS, .player = RUNNER, .marks = (uint16_t)marks});
    for (int i = 0; i < group_size(game, servers); i++)
        if (server_exists(game, (Server)group_member(game, servers, i)))
            server_put_in(&frame->run.eligible, (Server)group_member(game, servers, i));
    if (servers > 0)
        aim_at(game, frame, (Server)servers);
}

static void ask_server(Table *table, const Frame *frame) {
    for (Server server = SERVER_HQ; server < table->game->server_end; server++)
        if (server_is_in(&frame->run.eligible, server) &&
            can_begin(table, frame->run.beginning, server))
            offer(table, (IwChoice){.kind = IW_RUN, .value = server});
    ask(table, RUNNER, IW_DECIDE_SERVER);
}

static void begin(Table *table, const Frame *frame) {
    Game *game = table->game;
    if (!game->result || is_busy(game)) {
        lingering_expire(table, FOR_THE_COMING_RUN);
        pop_frame(table);
        return;
    }
    history_begin_run(table);
    accesses_forget_strays(game);
    game->run = (Run){.phase = IW_INITIATION,
                      .server = frame->run.beginning.server,
                      .fund = (int16_t)bad_publicity_of(table),
                      .eligible = frame->run.eligible};
    lingering_convert(game, FOR_THE_COMING_RUN, FOR_THIS_RUN);
    LOG(table, RUN, .side = RUNNER, .detail = game->run.server);
    announce(table, frame->run.beginning);
}

static void enter_phase(Game *game, IwRunPhase phase) {
    game->run.phase = (uint8_t)phase;
    game->run.ice = NO_OBJECT;
    game->run.encountered = 0;
    game->run.moved_inward = false;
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
    propose(table, about_card(EVENT_ENCOUNTER, RUNNER, ice));
}

static void note_all_passed(Table *table) {
    if (table->game->run.position <= 1)
        raise_event(table, about_run(table->game, EVENT_PASS_ALL_ICE));
}

void happen_pass(Table *table, const Occurrence *pass) {
    LOG(table, PASS, .card = mention(table->game, object_printed(table->game, pass->card)));
    note_all_passed(table);
    announce(table, *pass);
}

static void pass_ice(Table *table, const Frame *frame) {
    const Run before = table->game->run;
    const Card *ice = frame->run.passing ? ice_here(table->game) : NULL;
    enter_phase(table->game, IW_MOVEMENT);
    if (!ice) {
        note_all_passed(table);
        checkpoint(table);
        return;
    }
    Occurrence pass = about_card(EVENT_PASS, RUNNER, ice);
    if (same_object(before.ice, object_of(ice)) && before.encountered) {
        pass.detail = before.encountered;
        pass.other = before.breaker;
    }
    propose(table, pass);
}

static Occurrence jacking_out(void) {
    return (Occurrence){.event = EVENT_JACK_OUT, .player = RUNNER, .marks = WILLED | UNCAUSED};
}

static void ask_jack_out(Table *table) {
    Bill bill = bill_for(table, jacking_out(), 0, WAIVE_NOTHING);
    if (!prohibited(table, jacking_out()) && can_afford(table, &bill))
        offer_plain(table, IW_JACK_OUT);
    offer_plain(table, IW_PASS);
    ask(table, RUNNER, IW_DECIDE_JACK_OUT);
}

static void move_inward(Table *table) {
    Game *game = table->game;
    int position = game->run.position;
    runner_leave_position(game);
    game->run.moved_inward = true;
    if (position)
        game->run.position = (uint8_t)(position - 1);
    open_paid_window(table, MAY_REZ);
}

void happen_approach_server(Table *table, const Occurrence *approach) {
    (void)approach;
    LOG(table, APPROACH_SERVER, .detail = table->game->run.server);
    announce(table, about_run(table->game, EVENT_APPROACH_SERVER));
}

static void finish_movement(Table *table, Frame *frame) {
    Game *game = table->game;
    if (game->run.position)
        frame->step = APPROACH;
    else
        propose(table, about_run(game, EVENT_APPROACH_SERVER));
}

void happen_succeed(Table *table, const Occurrence *success) {
    (void)success;
    Game *game = table->game;
    game->run.successful = true;
    LOG(table, SUCCESS, .detail = game->run.server);
    if (server_is_in(&game->run.eligible, game->run.server))
        raise_event(table, about_run(game, EVENT_SUCCESS)); // 6.7.4a
    announce(table, about_run(game, EVENT_SUCCESSFUL_RUN));
}

static void wind_up(Table *table) {
    Game *game = table->game;
    bool unsuccessful =
        game->run.phase != IW_SUCCESS && server_exists(game, game->run.server); // 6.8.4
    enter_phase(game, IW_RUN_ENDING);
    runner_leave_position(game);
    game->run.fund = 0;
    if (unsuccessful &&
        (game->heard[ABILITY_TRIGGER] | game->recalled) & HOOK(EVENT_UNSUCCESSFUL_RUN))
        announce(table, about_run(game, EVENT_UNSUCCESSFUL_RUN));
}

// The checkpoint after this is the caller's, and so falls outside the run (10.3.6).
static void complete(Table *table) {
    Game *game = table->game;
    accesses_finish_run(game, game->run.successful);
    LOG(table, RUN_ENDS, .detail = game->run.server);
    Occurrence ending = about_run(game, EVENT_RUN_ENDS);
    ending.amount = game->run_number;
    ending.detail = game->run.successful ? FIRST_SWITCH : 0;
    raise_event(table, ending);
    game->run.phase = game->run.diverted_to = IW_NO_RUN;
    if (game->lingering_count)
        expire_unless_prolonged(table, FOR_THIS_RUN);
    pop_frame(table);
}

static void follow_diversion(Table *table, Frame *frame) {
    Run *run = &table->game->run;
    if (run->server >= FIRST_REMOTE && !table->game->servers[run->server].cards)
        end_run(table->game); // 4.6.8e
    if (run->diverted_to == IW_RUN_ENDING) {
        frame->step = WIND_UP;
    } else if (run->diverted_to == IW_MOVEMENT && run->position) {
        enter_phase(table->game, IW_MOVEMENT);
        frame->step = MOVEMENT_WINDOW;
        run->diverted_to = IW_NO_RUN;
    } else if (run->diverted_to) {
        frame->step = APPROACH; // Which leads straight to the movement phase if there is no ice.
        if (run->diverted_to == IW_ENCOUNTER && ice_here(table->game)) {
            enter_phase(table->game, IW_APPROACH);
            run->ice = object_of(ice_here(table->game));
            frame->run.passing = true;
            frame->step = ENCOUNTER;
        }
        run->diverted_to = IW_NO_RUN;
    }
}

static inline void take_step(Table *table, Frame *frame) {
    Game *game = table->game;
    if (frame->step > BEGIN && frame->step < COMPLETE)
        follow_diversion(table, frame);
    switch (frame->step++) {
    case ANNOUNCE: ask_server(table, frame); break;
    case PROPOSE:
        frame->run.beginning.server = (Server)game->answer.value;
        propose(table, frame->run.beginning);
        break;
    case BEGIN: begin(table, frame); break;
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
    case ASK_JACK_OUT: ask_jack_out(table); break;
    case JACK_OUT:
        if (!passed(game))
            propose(table, jacking_out());
        break;
    case MOVE_INWARD: move_inward(table); break;
    case MOVED: finish_movement(table, frame); break;
    case SUCCEED:
        enter_phase(game, IW_SUCCESS);
        propose(table, about_run(game, EVENT_SUCCESSFUL_RUN));
        break;
    case BREACH: propose(table, breaching(game->run.server)); break;
    case WIND_UP: wind_up(table); break;
    default: complete(table); break;
    }
}

IN_ONE_GO(run_step, take_step)
