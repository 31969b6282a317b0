// Words for decisions and choices. Cards write none of these.
#include "engine/procedures/runs/runs.h"
#include "engine/views/json.h"

static const struct {
    const char *question;
    const char *pass; // What IW_PASS means here.
} DECISIONS[IW_DECISION_KIND_COUNT] = {
    [IW_DECIDE_NOTHING] = {"The game is over."},
    [IW_DECIDE_MULLIGAN] = {"Take a mulligan?", "Keep this hand"},
    [IW_DECIDE_ACTION] = {"Take an action.", "There is none to take"},
    [IW_DECIDE_PAID_WINDOW] = {"Use a paid ability?", "Pass"},
    [IW_DECIDE_ORDER] = {"Choose the ability to resolve next."},
    [IW_DECIDE_INTERRUPT] = {"Use an interrupt?", "Pass"},
    [IW_DECIDE_OPTION] = {"Choose an option.", "Decline, and go on without it"},
    [IW_DECIDE_TARGET] = {"Choose a card:", "No more"},
    [IW_DECIDE_DISCARD] = {"Choose a card to discard."},
    [IW_DECIDE_FACEUP] = {"Install it faceup?", "No, install it facedown"},
    [IW_DECIDE_DESTINATION] = {"Choose where to install it.", "On no other card"},
    [IW_DECIDE_MAKE_ROOM] = {"Choose an installed card to trash first.", "No more"},
    [IW_DECIDE_MEMORY] = {"Your programs exceed your memory limit. Trash one."},
    [IW_DECIDE_PAYMENT] = {"Choose how to pay."},
    [IW_DECIDE_SERVER] = {"Choose a server."},
    [IW_DECIDE_BREAK] = {"Choose a subroutine to break.", "No more"},
    [IW_DECIDE_JACK_OUT] = {"Jack out?", "Continue the run"},
    [IW_DECIDE_CANDIDATE] = {"Choose a card to access."},
    [IW_DECIDE_LATE_CANDIDATE] = {"Access the new card in this breach?", "No, leave it"},
    [IW_DECIDE_MID_ACCESS] = {"Use an ability on the accessed card?"},
    [IW_DECIDE_ARRANGEMENT] = {"Choose the next card from the top.", "No more"},
    [IW_DECIDE_NUMBER] = {"Choose a number:"},
    [IW_DECIDE_BID] = {"Secretly bid credits."},
    [IW_DECIDE_REVERSE] = {"Secretly choose the reverse side of your identity."},
    [IW_DECIDE_ADDITIONAL_COST] = {"Pay the additional cost?"},
    [IW_DECIDE_ALTERNATE_COST] = {"Pay in this other way?", "No, pay as usual"},
    [IW_DECIDE_DISCOUNT] = {"Choose how much of the discount goes to the install cost."},
    [IW_DECIDE_SUBROUTINE] = {"Choose a subroutine to resolve."},
    [IW_DECIDE_NAME] = {"Name one:"},
    [IW_DECIDE_COUNTER] = {"Choose the card for the next counter."},
    [IW_DECIDE_ABILITY] = {"Choose one of its abilities."},
    [IW_DECIDE_SUBROUTINE_ORDER] = {"Choose the subroutine to resolve next."},
    [IW_DECIDE_POSITION] = {"Choose its position, counting outward from 1."},
    [IW_DECIDE_BY_HAND] = {"Resolve this by hand:"},
};

static const char *const VERBS[IW_CHOICE_KIND_COUNT] = {
    [IW_ACCEPT] = "Yes",
    [IW_GAIN_CREDIT] = "Gain 1 credit",
    [IW_DRAW] = "Draw 1 card",
    [IW_PURGE] = "Purge virus counters",
    [IW_REMOVE_TAG] = "Remove 1 tag",
    [IW_JACK_OUT] = "Jack out",
    [IW_INSTALL] = "Install ",
    [IW_PLAY] = "Play ",
    [IW_ADVANCE] = "Advance ",
    [IW_REZ] = "Rez ",
    [IW_SCORE] = "Score ",
    [IW_TRASH] = "Trash ",
    [IW_ACCESS] = "Access ",
    [IW_PICK] = "Choose ",
    [IW_USE] = "Use ",
    [IW_RESOLVE] = "Resolve ",
    [IW_RUN] = "Run ",
    [IW_INSTALL_AT] = "Install at ",
    [IW_BREAK] = "Break subroutine ",
    [IW_OPTION] = "Option ",
    [IW_PAY] = "Pay ",
    [IW_NUMBER] = "",
    [IW_SERVER] = "Choose ",
    [IW_NAME] = "",
};

static const char *const GOING_ON[] = {
    [NOTHING_TO_STEAL] = "Go on",
    [THEFT_CERTAIN] = "Go on to steal it",
    [THEFT_AT_A_COST] = "Go on to the cost of stealing it",
    [THEFT_UNAFFORDABLE] = "Go on: you cannot pay to steal it",
    [THEFT_FORBIDDEN] = "Go on: it cannot be stolen",
};

static const char *const HIDDEN_CANDIDATES[] = {[SERVER_HQ] = "a random card in HQ",
                                                [SERVER_RD] = "the next card in R&D",
                                                [SERVER_ARCHIVES] = "a facedown card in Archives"};

// An ability that a card has gained is that card's.
static void add_asking_card(const IwTable *table, Text *out) {
    Game *game = table->game;
    const Frame *frame = &game->frames[game->frame_count - 1];
    Mention source =
        mention_source(game, frame->kind == FRAME_BY_HAND ? frame->draft.source
                             : frame->kind == FRAME_USE
                                 ? frame->use.instance.source
                                 : game->resolutions[game->resolution_count - 1].instance.source);
    if (source.witnesses & BIT(game->decision.side))
        text_format(out, "%s: ", pool_title(table->pool, source.definition));
}

static bool has_no_option(const IwDecision *decision) {
    return decision->kind == IW_DECIDE_OPTION && decision->choices[0].kind == IW_PASS;
}

// The rules ask for some numbers, and no card has words for that.
static const char *question_of(const Game *game) {
    const Frame *frame = &game->frames[game->frame_count ? game->frame_count - 1 : 0];
    if (has_no_option(&game->decision))
        return "It has no option that you can take now.";
    if (game->decision.kind != IW_DECIDE_NUMBER)
        return NULL;
    if (frame->kind == FRAME_SUBROUTINE)
        return "Choose how many times this loop of subroutines goes round.";
    if (frame->kind == FRAME_USE && frame->use.occasion.event == EVENT_BREAK)
        return "Choose the number of the subroutine to use it on.";
    if (frame->kind != FRAME_TRACE)
        return NULL;
    return frame->side == CORP ? "Choose how many credits to add to the trace strength."
                               : "Choose how many credits to add to your link strength.";
}

// The Runner's link is added once they have paid.
static void add_strengths(const IwTable *table, const Frame *frame, Text *out) {
    bool linked = frame->side == CORP &&
                  player_has(&(Table){table->game, table->pool}, STATIC_SPENDS_FIRST, RUNNER);
    int link = frame->trace.strengths[RUNNER] +
               (linked ? 0 : link_value(&(Table){table->game, table->pool}));
    text_format(out, " It is trace %d against link %d, and a tie goes to the Runner.",
                frame->trace.strengths[CORP], link);
}

// What a player would otherwise have to count for themselves.
static void add_figures(const IwTable *table, Text *out) {
    Game *game = table->game;
    Side side = game->decision.side;
    if (game->decision.kind == IW_DECIDE_PAYMENT)
        text_format(out, " Credits left to pay: %d.", top_frame(game)->payment.bill.credits);
    else if (game->decision.kind == IW_DECIDE_DISCARD)
        text_format(out, " Left to discard: %d.",
                    game->piles[hand_of(side)].size - hand_size(&(Table){game, table->pool}, side));
    else if (game->decision.kind == IW_DECIDE_ARRANGEMENT)
        text_format(out, " It will be number %d.", game->decision.picked + 1);
    else if (game->decision.kind == IW_DECIDE_NUMBER && top_frame(game)->kind == FRAME_TRACE)
        add_strengths(table, top_frame(game), out);
}

// ---- What is imminent

// "damage (3 net)", or "trash (Leech)".
static void add_imminent(const IwTable *table, const Occurrence *proposal, Text *out) {
    Game *game = table->game;
    const Card *card =
        proposal->event == EVENT_GAIN_CREDITS ? NULL : object_live(game, proposal->card);
    for (const char *at = word_at(EVENTS, proposal->event)->name; *at; at++)
        text_add_char(out, *at == '_' ? ' ' : *at);
    if (!card && !has_amount(proposal))
        return;
    text_add(out, " (");
    if (has_amount(proposal))
        text_format(out, "%d%s%s%s", proposal->amount, proposal->event == EVENT_DAMAGE ? " " : "",
                    proposal->event == EVENT_DAMAGE ? DAMAGE_WORDS[proposal->detail] : "",
                    card ? " on " : "");
    else if (word_at(EVENTS, proposal->event)->provides & AT_SUBROUTINE && proposal->amount)
        text_format(out, "subroutine %d of ", proposal->amount);
    if (card)
        mention_describe(table->pool, mention(game, card), game->decision.side, out);
    text_add(out, ")");
}

static const Occurrence *as_it_stands(const Game *game, const Occurrence *occasion) {
    return occasion->marks & IMMINENT && occasion->proposal &&
                   occasion->proposal <= game->proposal_count
               ? &game->proposals[occasion->proposal - 1]
               : NULL;
}

// A window is about all of its proposals, and an interrupt's own question about one.
static void add_what_is_at_stake(const IwTable *table, Text *out) {
    const Game *game = table->game;
    const Frame *frame = &game->frames[game->frame_count - 1];
    const Occurrence *first = game->proposals + frame->window.start;
    const Occurrence *end = game->proposals + frame->window.end;
    const char *separator = " Imminent: ";
    if (frame->kind != FRAME_PROPOSALS) {
        first = frame->kind == FRAME_OPTION
                    ? as_it_stands(game, &game->resolutions[game->resolution_count - 1].occurrence)
                    : NULL;
        end = first ? first + 1 : NULL;
    }
    for (; first != end; first++) {
        if (first->marks & STOPPED)
            continue;
        text_add(out, separator);
        add_imminent(table, first, out);
        separator = ", ";
    }
    text_add(out, separator[0] == ',' ? "." : "");
}

// ---- Questions and choices

void iw_decision_describe(const IwTable *table, Text *out) {
    const uint64_t of_cards = BIT(IW_DECIDE_OPTION) | BIT(IW_DECIDE_TARGET) | BIT(IW_DECIDE_NAME) |
                              BIT(IW_DECIDE_COUNTER) | BIT(IW_DECIDE_BID);
    const uint64_t worded = BIT(IW_DECIDE_TARGET) | BIT(IW_DECIDE_NUMBER) |
                            BIT(IW_DECIDE_ADDITIONAL_COST) | BIT(IW_DECIDE_ALTERNATE_COST) |
                            BIT(IW_DECIDE_NAME) | BIT(IW_DECIDE_BY_HAND);
    const IwDecision *decision = &table->game->decision;
    const char *question = question_of(table->game);
    if ((table->game->resolution_count && of_cards & BIT(decision->kind)) ||
        decision->kind == IW_DECIDE_BY_HAND)
        add_asking_card(table, out);
    bool grafting =
        decision->count && table->game->frames[table->game->frame_count - 1].kind == FRAME_GRAFT;
    text_add(out, question ? question
                  : grafting
                      ? "Choose a place among the ice's subroutines, where the first is 1, for:"
                      : DECISIONS[decision->kind].question);
    if (!question && worded & BIT(decision->kind))
        text_format(out, " %s", pool_string(table->pool, decision->prompt));
    table->game->budget = STEP_BUDGET; // Looking is no play.
    add_figures(table, out);
    if (decision->kind == IW_DECIDE_INTERRUPT || decision->kind == IW_DECIDE_OPTION)
        add_what_is_at_stake(table, out);
}

static void add_copy_number(Game *game, const Card *card, Text *out) {
    int copies = 0;
    int number = 0;
    FOR_EACH_CARD (other, game, card->zone) {
        copies += other->definition == card->definition && other->server == card->server &&
                  card_knowers(game, other) & BIT(game->decision.side);
        if (other == card)
            number = copies;
    }
    if (copies > 1)
        text_format(out, " (copy %d)", number);
}

static int depth_in_deck(const Game *game, const Card *card) {
    int depth = 0;
    for (; card->id; card = &game->cards[card->previous])
        depth++;
    return depth;
}

// Adds the place where copies could otherwise be confused.
static void add_card(const IwTable *table, const IwChoice *choice, Text *out) {
    Game *game = table->game;
    Side side = game->decision.side;
    Mention card = mention(game, &game->cards[choice->card]);
    // A hand is listed as its owner sees it, with no sign of which card is being accessed.
    if (choice->kind != IW_RESOLVE)
        card.witnesses |= card_witnesses(game, &game->cards[choice->card]);
    mention_describe(table->pool, card, side, out);
    if (card.witnesses & BIT(side) && zone_in(card.zone, ZONES_IN_SERVERS | BIT(ZONE_ARCHIVES))) {
        text_add(out, " ");
        place_describe(card, out);
    }
    if (!(card.witnesses & BIT(side)) && zone_in(card.zone, ZONES_DECKS))
        text_format(out, " (%d from the top)", depth_in_deck(game, &game->cards[choice->card]));
    if (card.zone == ZONE_HOSTED) {
        text_add(out, " on ");
        mention_describe(table->pool, mention(game, &game->cards[game->cards[choice->card].host]),
                         side, out);
    }
    if (card.witnesses & BIT(side) &&
        zone_in(card.zone, ZONES_SCORED | (ZONES_DECKS & ~game->searched) | BIT(ZONE_RIG) |
                               BIT(ZONE_ROOT) | BIT(ZONE_ASIDE)))
        add_copy_number(game, &game->cards[choice->card], out);
}

static const char *hidden_candidate(const Game *game) {
    return game->frames[game->frame_count - 1].kind == FRAME_BREACH
               ? HIDDEN_CANDIDATES[game->breach.server]
               : "one of the unseen cards";
}

static void add_details(const IwTable *table, const IwChoice *choice, Text *out) {
    IwChoiceKind kind = choice->kind;
    if (kind == IW_RUN || kind == IW_INSTALL_AT || kind == IW_SERVER)
        server_describe((Server)choice->value, out);
    if (kind == IW_BREAK || kind == IW_OPTION || kind == IW_NUMBER)
        text_format(out, "%d", choice->value);
    if (kind == IW_PAY)
        text_format(out, "%d from %s", choice->value, choice->card ? "" : "bad publicity");
    if (kind == IW_ACCESS && !choice->card)
        text_add(out, hidden_candidate(table->game));
    if (kind == IW_NAME)
        text_add(out, pool_kind_name(table->pool, choice->value));
    if (choice->card)
        add_card(table, choice, out);
    if (kind == IW_RESOLVE && table->game->decision.kind == IW_DECIDE_INTERRUPT) {
        text_add(out, " for ");
        add_imminent(
            table, as_it_stands(table->game, &table->game->pending[choice->value].occurrence), out);
    }
    if (choice->text)
        text_format(out, ": %s", pool_string(table->pool, choice->text));
}

// What is given up along with a cost.
static const char *words_for_not_paying(const Game *game) {
    switch (top_frame(game)->kind) {
    case FRAME_ACCESS: return "No, do not steal it";
    case FRAME_INSTALL: return "No, do not install it";
    case FRAME_PLAY: return "No, do not play it";
    case FRAME_REZ: return "No, do not rez it";
    default: return "No, and so it does not happen";
    }
}

// Passing says what will follow. If a card has words for that, they are the choice's text.
static const char *words_for_passing(const IwTable *table, const IwChoice *pass) {
    Game *game = table->game;
    IwDecisionKind kind = game->decision.kind;
    game->budget = STEP_BUDGET; // Looking is no play.
    if (kind == IW_DECIDE_MID_ACCESS)
        return GOING_ON[theft_ahead(&(Table){game, table->pool})];
    if (kind == IW_DECIDE_ADDITIONAL_COST ||
        (kind == IW_DECIDE_ALTERNATE_COST && top_frame(game)->kind != FRAME_COST))
        return words_for_not_paying(game);
    if (has_no_option(&game->decision))
        return "Go on";
    if (kind == IW_DECIDE_OPTION && !pass->text &&
        as_it_stands(game, &game->resolutions[game->resolution_count - 1].occurrence))
        return "Decline, and let it happen";
    if (kind == IW_DECIDE_TARGET && !game->decision.picked)
        return "Choose none";
    return pass->text ? "Decline" : DECISIONS[kind].pass;
}

void choice_words(const IwTable *table, const IwChoice *choice, Text *out) {
    text_add(out, choice->kind == IW_PASS ? words_for_passing(table, choice)
                  : table->game->decision.kind == IW_DECIDE_BY_HAND ? "Done"
                                                                    : VERBS[choice->kind]);
    add_details(table, choice, out);
}
