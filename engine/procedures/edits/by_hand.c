// The pause in which players carry out the text of a draft.
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/edits/edits.h"

enum { ANNOUNCE, ASK, FINISH };

void resolve_draft(Table *table, Side side, Object source, StringId text) {
    if (!table->game->options.drafts)
        return;
    Frame *frame = push_frame(table, FRAME_BY_HAND, side);
    frame->draft.source = source;
    frame->draft.text = text;
}

void rewind_by_hand(Frame *frame) {
    frame->step = ASK;
}

// Both players must be able to read it, so its card is shown.
static void announce_draft(Table *table, const Frame *frame) {
    Card *card = object_live(table->game, frame->draft.source);
    Mention source = mention_source(table->game, frame->draft.source);
    if (card && !(card->flags & (CARD_FACEUP | CARD_REVEALED)))
        reveal_for_ability(table, card->owner, card);
    source.witnesses = EVERYONE;
    LOG(table, BY_HAND, .side = frame->side, .card = source, .text = frame->draft.text);
}

void by_hand_step(Table *table, Frame *frame) {
    switch (frame->step++) {
    case ANNOUNCE: announce_draft(table, frame); break;
    case ASK:
        offer_plain(table, IW_ACCEPT);
        table->game->decision.prompt = frame->draft.text;
        ask(table, frame->side, IW_DECIDE_BY_HAND);
        break;
    default: pop_frame(table); break;
    }
}
