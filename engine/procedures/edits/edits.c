// A judge's edits. The open question is withdrawn, the change is made as an ability would make it,
// and whatever asked goes back a step, to list its choices afresh.
#include "engine/procedures/edits/edits.h"

#include "engine/procedures/cards/cards.h"
#include "engine/procedures/runs/runs.h"
#include "engine/procedures/turns/turns.h"
#include "engine/procedures/windows/windows.h"

enum { CHECK };
enum { MAX_EDIT_AMOUNT = 99 }; // More is a slip of the finger.

static const char IMPOSSIBLE[] = "that cannot happen now";
static const Terms FOR_NOTHING = {.waiver = WAIVE_ALL, .by_ability = true};

typedef enum { NO_CARD, ANY_CARD, KNOWN_CARD, CARD_IF_GIVEN } Subject;

typedef const char *Obstacle(Table *table, const IwEdit *edit, const Card *card);
typedef void Deed(Table *table, const IwEdit *edit, Card *card);

// ---- One event

// What a hidden card allows would tell what it is, so an edit of one is tried in the open.
static const char *event_obstacle(Table *table, const IwEdit *edit, const Card *card) {
    Occurrence event;
    const char *problem = event_of_edit(table, edit, card, &event);
    if (problem || !card || card_knowers(table->game, card) & BIT(edit->by))
        return problem ? problem : amount_possible(table, &event) ? NULL : IMPOSSIBLE;
    return event.marks & MOVING && zone_in(event.zone, ZONES_SCORED)
               ? "only a player who can see that card can score it"
               : NULL;
}

static void propose_event(Table *table, const IwEdit *edit, Card *card) {
    Occurrence event;
    event_of_edit(table, edit, card, &event);
    event.marks |= PAID;
    propose(table, event);
}

// ---- Procedures

static const char *install_obstacle(Table *table, const IwEdit *edit, const Card *card) {
    (void)edit;
    return can_install(table, card->owner, card, &FOR_NOTHING) ? NULL : IMPOSSIBLE;
}

static void install(Table *table, const IwEdit *edit, Card *card) {
    (void)edit;
    begin_install(table, card, &FOR_NOTHING);
}

static const char *rez_obstacle(Table *table, const IwEdit *edit, const Card *card) {
    (void)edit;
    return can_rez(table, card, &FOR_NOTHING) ? NULL : IMPOSSIBLE;
}

static void rez(Table *table, const IwEdit *edit, Card *card) {
    (void)edit;
    begin_rez(table, card, &FOR_NOTHING);
}

static const char *reveal_obstacle(Table *table, const IwEdit *edit, const Card *card) {
    (void)table, (void)edit;
    return card->flags & CARD_FACEUP ? "the card is faceup already" : NULL;
}

static void reveal(Table *table, const IwEdit *edit, Card *card) {
    reveal_for_ability(table, edit->by, card);
}

static bool is_of_hand(const IwEdit *edit) {
    return edit->what && same_text(edit->what, "hand");
}

static const char *look_obstacle(Table *table, const IwEdit *edit, const Card *card) {
    if (card)
        return reveal_obstacle(table, edit, card);
    return is_of_hand(edit) || edit->amount > 0 ? NULL : "it needs a card, an amount or `hand`";
}

static void look(Table *table, const IwEdit *edit, Card *card) {
    int left = is_of_hand(edit) ? MAX_CARDS : edit->amount;
    if (card) {
        look_at_card(table, edit->by, card);
        return;
    }
    FOR_EACH_CARD (next, table->game,
                   is_of_hand(edit) ? hand_of(edit->player) : deck_of(edit->player))
        if (left-- > 0)
            look_at_card(table, edit->by, next);
}

static const char *subroutine_obstacle(Table *table, const IwEdit *edit, const Card *card) {
    (void)card;
    return is_subroutine_due(table, edit->amount)
               ? NULL
               : "the encountered ice has no such subroutine left";
}

static void break_subroutine(Table *table, const IwEdit *edit, Card *card) {
    (void)card;
    break_by_hand(table, edit->amount);
}

static void resolve_subroutine(Table *table, const IwEdit *edit, Card *card) {
    (void)card;
    resolve_by_hand(table, edit->amount);
}

static const char *run_obstacle(Table *table, const IwEdit *edit, const Card *card) {
    (void)card;
    Server server = server_named(edit->what ? edit->what : "");
    if (!server || !server_exists(table->game, server))
        return "there is no such server";
    return can_run(table, server, PAID) ? NULL : IMPOSSIBLE;
}

static void run(Table *table, const IwEdit *edit, Card *card) {
    (void)card;
    begin_run(table, server_named(edit->what), PAID);
}

#define EDITS(ROW)                                                     \
    ROW(CREDITS, "credits", NO_CARD, event, propose_event)             \
    ROW(CLICKS, "clicks", NO_CARD, event, propose_event)               \
    ROW(TAGS, "tags", NO_CARD, event, propose_event)                   \
    ROW(BAD_PUBLICITY, "bad_publicity", NO_CARD, event, propose_event) \
    ROW(COUNTERS, "counters", CARD_IF_GIVEN, event, propose_event)     \
    ROW(DRAW, "draw", NO_CARD, event, propose_event)                   \
    ROW(DAMAGE, "damage", NO_CARD, event, propose_event)               \
    ROW(MOVE, "move", ANY_CARD, event, propose_event)                  \
    ROW(TRASH, "trash", ANY_CARD, event, propose_event)                \
    ROW(INSTALL, "install", KNOWN_CARD, install, install)              \
    ROW(REVEAL, "reveal", ANY_CARD, reveal, reveal)                    \
    ROW(LOOK, "look", CARD_IF_GIVEN, look, look)                       \
    ROW(SHUFFLE, "shuffle", NO_CARD, event, propose_event)             \
    ROW(REZ, "rez", KNOWN_CARD, rez, rez)                              \
    ROW(DEREZ, "derez", KNOWN_CARD, event, propose_event)              \
    ROW(BREAK, "break", NO_CARD, subroutine, break_subroutine)         \
    ROW(RESOLVE, "resolve", NO_CARD, subroutine, resolve_subroutine)   \
    ROW(RUN, "run", NO_CARD, run, run)                                 \
    ROW(END_RUN, "end_run", NO_CARD, event, propose_event)

#define KEY(id, key, ...) [IW_EDIT_##id] = (key),
const char *const EDIT_KEYS[] = {EDITS(KEY)};

#define WAY(id, key, subject, obstacle, deed) [IW_EDIT_##id] = {subject, obstacle##_obstacle, deed},
static const struct {
    Subject subject;
    Obstacle *obstacle;
    Deed *deed;
} WAYS[IW_EDIT_KIND_COUNT] = {EDITS(WAY)};

// ---- When, and to which card

typedef void Rewind(Frame *frame);

// NULL unless the open question is one that can be put again.
static Rewind *rewind_for(const Game *game) {
    if (!game->decision.count || iw_pause_is_pretence(game))
        return NULL;
    switch (top_frame(game)->kind) {
    case FRAME_TURN: return rewind_turn;
    case FRAME_PAID_WINDOW: return rewind_paid_window;
    case FRAME_ACCESS: return game->decision.kind == IW_DECIDE_MID_ACCESS ? rewind_access : NULL;
    case FRAME_BY_HAND: return rewind_by_hand;
    default: return NULL;
    }
}

static bool is_at_random(const IwEdit *edit) {
    return WAYS[edit->kind].subject == ANY_CARD && !edit->card && edit->what &&
           same_text(edit->what, "random");
}

// Given no card, an edit that needs one takes the top of a deck, or one of a hand.
static Card *card_of(Game *game, const IwEdit *edit) {
    Subject subject = WAYS[edit->kind].subject;
    if (subject == NO_CARD || edit->card > game->card_count)
        return NULL;
    if (edit->card || subject != ANY_CARD)
        return edit->card ? &game->cards[edit->card] : NULL;
    return first_card(game, is_at_random(edit) ? hand_of(edit->player) : deck_of(edit->player));
}

static Card *random_card(Table *table, Zone hand) {
    CardId cards[MAX_CARDS];
    int count = 0;
    FOR_EACH_CARD (card, table->game, hand)
        cards[count++] = card->id;
    return chance_draw(table, cards, &count, false);
}

const char *edit_problem(Table *table, const IwEdit *edit) {
    Game *game = table->game;
    if ((unsigned)edit->kind >= IW_EDIT_KIND_COUNT || (unsigned)edit->by >= SIDE_COUNT ||
        (unsigned)edit->player >= SIDE_COUNT)
        return "an edit needs a kind, and a side to make it";
    if (!rewind_for(game))
        return game->decision.count ? "a question must be answered first" : "the game is over";
    if (edit->amount < -MAX_EDIT_AMOUNT || edit->amount > MAX_EDIT_AMOUNT)
        return "an amount can be at most 99";
    Subject subject = WAYS[edit->kind].subject;
    const Card *card = card_of(game, edit);
    if (!card && subject != NO_CARD && (edit->card || subject != CARD_IF_GIVEN))
        return "there is no such card";
    if (subject == KNOWN_CARD && !(card_knowers(game, card) & BIT(edit->by)))
        return "only a player who can see that card can do that";
    game->budget = STEP_BUDGET;
    return WAYS[edit->kind].obstacle(table, edit, card);
}

bool iw_game_edit(IwTable *table, const IwEdit *edit, Text *error) {
    Game *game = table->game;
    const char *problem = edit_problem(table, edit);
    if (problem) {
        text_add(error, problem);
        return false;
    }
    if (table->watcher && table->watcher->before_edit)
        table->watcher->before_edit(table->watcher->context, table, edit);
    rewind_for(game)(&game->frames[game->frame_count - 1]);
    withdraw_question(game);
    push_frame(table, FRAME_EDIT, edit->by);
    game->moment++;
    LOG(table, EDIT, .side = edit->by);
    WAYS[edit->kind].deed(table, edit,
                          is_at_random(edit) ? random_card(table, hand_of(edit->player))
                                             : card_of(game, edit));
    play_on(table);
    return true;
}

// Inside an ability, what has been shown stays so until that ends.
void edit_step(Table *table, Frame *frame) {
    if (frame->step++ == CHECK) {
        checkpoint(table);
        return;
    }
    if (!table->game->resolution_count)
        conceal_revealed_cards(table->game);
    pop_frame(table);
}
