// Effects that start a run or act within one.
#include "engine/abilities/host.h"

void effect_run(const Deed *deed) {
    begin_run(deed->table, deed->arguments[0]);
}

void effect_end_run(const Deed *deed) {
    if (!deed_is_possible(EFFECT_END_RUN, deed))
        return; // 6.1.4c
    LOG(deed->table, END_RUN, .side = deed->actor);
    end_run(deed->game);
}

void effect_jack_out(const Deed *deed) {
    if (deed_is_possible(EFFECT_JACK_OUT, deed))
        jack_out(deed->table);
}

void effect_redirect(const Deed *deed) {
    if (server_exists(deed->game, deed->arguments[0]))
        redirect_run(deed->table, (Server)deed->arguments[0]);
}

void effect_break_subroutines(const Deed *deed) {
    if (deed_is_possible(EFFECT_BREAK, deed))
        begin_break(deed->table, amount_at(deed, 0), amount_at(deed, 1));
}

void effect_access_more(const Deed *deed) {
    if (deed->game->breach.server)
        adjust(&deed->game->breach.limit, amount_at(deed, 0));
}
