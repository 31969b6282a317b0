// Whose doing an event is (9.1.6).
#include "engine/events/events.h"

enum { DOING_WHOLE, DOING_PART };

static const bool IS_PART[] = {
#define PROCEDURE(id, function, doing) DOING_##doing,
#include "engine/state/procedures.def"
#undef PROCEDURE
};

void credit_to_resolving(const Table *table, Occurrence *occurrence, const Instance *instance,
                         const Occurrence *occasion) {
    credit_to(occurrence, instance);
    if (occasion->event != EVENT_SUBROUTINE ||
        ability_of(table, instance)->kind != ABILITY_REPLACEMENT)
        return;
    occurrence->cause = occasion->cause; // 9.8.9
    occurrence->ability = occasion->ability;
}

const Frame *whole_frame(const Game *game) {
    const Frame *frame = game->frames + game->frame_count;
    while (frame > game->frames && IS_PART[(--frame)->kind]) {
    }
    return frame;
}

void attribute(const Table *table, Occurrence *occurrence) {
    const Game *game = table->game;
    occurrence->moment = game->moment;
    if (game->run.phase != IW_NO_RUN)
        occurrence->marks |= IN_A_RUN;
    if (occurrence->cause || occurrence->marks & (UNCAUSED | BASIC))
        return;
    const Frame *frame = whole_frame(game);
    if (game->frame_count && frame->kind == FRAME_ABILITY) {
        const Resolution *resolving = &game->resolutions[game->resolution_count - 1];
        credit_to_resolving(table, occurrence, &resolving->instance, &resolving->occurrence);
    } else if (game->frame_count && frame->kind == FRAME_ACTION) {
        occurrence->marks |= BASIC;
    }
}
