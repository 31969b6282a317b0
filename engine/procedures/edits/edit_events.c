// The event that each plain edit comes to.
#include "engine/procedures/edits/edits.h"

static int find_word(const char *const *words, int count, const char *word) {
    while (count-- > 0 && !same_text(words[count], word ? word : ""))
        continue;
    return count;
}

// One event adds, and another takes away.
static const char *change_by(const IwEdit *edit, Event more, Event less, Occurrence *event) {
    event->event = (uint8_t)(edit->amount > 0 ? more : less);
    event->amount = (int16_t)(edit->amount > 0 ? edit->amount : -edit->amount);
    return edit->amount ? NULL : "it needs an amount";
}

static const char *add_some(const IwEdit *edit, Event kind, Occurrence *event) {
    event->event = (uint8_t)kind;
    event->amount = (int16_t)edit->amount;
    return edit->amount > 0 ? NULL : "it needs an amount of 1 or more";
}

static const char *change_counters(const IwPool *pool, const IwEdit *edit, Occurrence *event) {
    int kind = pool_counter_named(pool, edit->what ? edit->what : "");
    event->detail = (uint8_t)kind;
    return kind < 0 ? "there is no such kind of counter"
                    : change_by(edit, EVENT_COUNTERS_PLACED, EVENT_COUNTERS_REMOVED, event);
}

static const char *do_damage(const IwEdit *edit, Occurrence *event) {
    int kind = find_word(DAMAGE_WORDS, DAMAGE_KIND_COUNT, edit->what);
    event->player = CORP;
    event->detail = (uint8_t)kind;
    return kind < 0 ? "damage is `net`, `meat` or `core`" : add_some(edit, EVENT_DAMAGE, event);
}

// In a score area, any card but an agenda becomes one, worth the edit's amount.
static const char *move_card(const IwEdit *edit, const Card *card, Occurrence *event) {
    enum { HAND, DISCARD, TOP, BOTTOM, REMOVED, SCORED, STOLEN, PLACE_COUNT };
    static const char *const PLACES[] = {"hand",    "discard", "top",   "bottom",
                                         "removed", "scored",  "stolen"};
    const Zone zones[] = {
        hand_of(card->owner), discard_of(card->owner), deck_of(card->owner), deck_of(card->owner),
        ZONE_REMOVED,         ZONE_CORP_SCORE,         ZONE_RUNNER_SCORE};
    int place = find_word(PLACES, PLACE_COUNT, edit->what);
    if (place < 0)
        return "a card goes to `hand`, `discard`, `top`, `bottom`, `removed`, `scored` or `stolen`";
    if (zones[place] == card->zone && !zone_in(card->zone, ZONES_DECKS))
        return "the card is there already";
    *event = about_move(EVENT_MOVE, edit->by, card, zones[place]);
    event->detail = place == TOP ? MOVE_TO_TOP : place == BOTTOM ? MOVE_TO_BOTTOM : MOVE_PLAINLY;
    if (place >= SCORED && card->type != AGENDA) {
        event->player = place == SCORED ? CORP : RUNNER;
        event->detail = MOVE_AS_AGENDA;
        event->amount = (int16_t)edit->amount;
    }
    return NULL;
}

const char *event_of_edit(const Table *table, const IwEdit *edit, const Card *card,
                          Occurrence *event) {
    ASSERT(card || (edit->kind != IW_EDIT_MOVE && edit->kind != IW_EDIT_TRASH),
           "an edit that lacks its card has been refused");
    *event = card ? about_card(0, edit->by, card) : about_player(0, edit->player, 0);
    switch (edit->kind) {
    case IW_EDIT_CREDITS: return change_by(edit, EVENT_GAIN_CREDITS, EVENT_LOSE_CREDITS, event);
    case IW_EDIT_CLICKS: return change_by(edit, EVENT_GAIN_CLICKS, EVENT_LOSE_CLICKS, event);
    case IW_EDIT_TAGS:
        event->player = edit->by;
        return change_by(edit, EVENT_TAG, EVENT_REMOVE_TAG, event);
    case IW_EDIT_BAD_PUBLICITY:
        event->player = CORP;
        return change_by(edit, EVENT_TAKE_BAD_PUBLICITY, EVENT_REMOVE_BAD_PUBLICITY, event);
    case IW_EDIT_COUNTERS: return change_counters(table->pool, edit, event);
    case IW_EDIT_DRAW: return add_some(edit, EVENT_DRAW, event);
    case IW_EDIT_DAMAGE: return do_damage(edit, event);
    case IW_EDIT_MOVE: return move_card(edit, card, event);
    case IW_EDIT_TRASH: *event = trashing(edit->by, card); break;
    case IW_EDIT_SHUFFLE:
        event->event = EVENT_SHUFFLE;
        event->zone = deck_of(edit->player);
        break;
    case IW_EDIT_DEREZ: event->event = EVENT_DEREZ; break;
    default:
        ASSERT(edit->kind == IW_EDIT_END_RUN, "any other edit is a procedure");
        *event = about_player(EVENT_END_RUN, edit->by, 0);
        break;
    }
    return NULL;
}
