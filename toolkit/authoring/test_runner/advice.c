#include "toolkit/authoring/test_runner/advice.h"

// %c is the choice's card, %n its number and %v its server.
static const char *const STEPS[IW_CHOICE_KIND_COUNT] = {
    [IW_PASS] = "decline",
    [IW_ACCEPT] = "accept",
    [IW_GAIN_CREDIT] = "take credit",
    [IW_DRAW] = "draw",
    [IW_PURGE] = "purge",
    [IW_REMOVE_TAG] = "remove tag",
    [IW_JACK_OUT] = "jack out",
    [IW_INSTALL] = "install %c",
    [IW_PLAY] = "play %c",
    [IW_ADVANCE] = "advance %c",
    [IW_REZ] = "rez %c",
    [IW_SCORE] = "score %c",
    [IW_TRASH] = "trash %c",
    [IW_ACCESS] = "access %c",
    [IW_PICK] = "choose %c",
    [IW_USE] = "use %c",
    [IW_RESOLVE] = "resolve %c",
    [IW_RUN] = "run %v",
    [IW_INSTALL_AT] = "choose %v",
    [IW_BREAK] = "break %n",
    [IW_OPTION] = "choose option %n",
    [IW_PAY] = "pay %n from %c",
    [IW_NUMBER] = "choose %n",
    [IW_SERVER] = "choose %v",
    [IW_NAME] = "name NAME",
};

// The other choices of the same kind.
typedef struct {
    bool any, of_this_card, of_a_copy;
} Rivals;

static Rivals rivals_of(const IwGame *game, const IwChoice *choice) {
    const IwDecision *decision = iw_game_decision(game);
    Rivals rivals = {0};
    for (const IwChoice *other = decision->choices; other < decision->choices + decision->count;
         other++) {
        if (other == choice || other->kind != choice->kind)
            continue;
        rivals.any = true;
        if (other->card == choice->card)
            rivals.of_this_card = true;
        else if (other->card && choice->card)
            rivals.of_a_copy |=
                iw_card_definition(game, other->card) == iw_card_definition(game, choice->card);
    }
    return rivals;
}

static const char *pattern_of(const IwDecision *decision, const IwChoice *choice, Rivals rivals) {
    if (choice->kind == IW_PASS && can_go_unsaid(decision->kind))
        return "pass";
    if (choice->kind == IW_OPTION && !rivals.any)
        return "accept";
    if (choice->kind == IW_USE && rivals.of_this_card)
        return "use %c %a";
    if (choice->kind == IW_ACCESS && !choice->card)
        return "access";
    return choice->kind == IW_PAY && !choice->card ? "pay %n" : STEPS[choice->kind];
}

static void add_title(const IwTable *table, CardId card, Text *out) {
    text_add(out, "\"");
    for (const char *at = pool_title(table->pool, iw_card_definition(table->game, card)); *at; at++)
        text_format(out, *at == '"' || *at == '\\' ? "\\%c" : "%c", *at);
    text_add(out, "\"");
}

static void add_server(Server server, Text *out) {
    if (server >= FIRST_REMOTE)
        text_format(out, "remote%d", server - SERVER_ARCHIVES);
    else
        text_add(out, server == NO_SERVER ? "new_remote" : ZONE_NAMES[central_zone(server)].word);
}

// One that the card has gained has no place among its own.
static void add_ability(const IwTable *table, const IwChoice *use, Text *out) {
    const Ability *abilities = table->pool->abilities;
    DefinitionId card = iw_card_definition(table->game, use->card);
    int place = 0;
    for (int id = table->pool->definitions[card].first_ability;
         id <= use->value && abilities[use->value].card == card; id++)
        place += (abilities[id].flags & ABILITY_HAS_COST) != 0;
    if (place)
        text_format(out, "number %d", place);
    else
        text_add(out, "to EFFECT");
}

void advise_step(const IwTable *table, int choice, Text *out) {
    const IwDecision *decision = iw_game_decision(table->game);
    const IwChoice *taken = &decision->choices[choice];
    Rivals rivals = rivals_of(table->game, taken);
    text_format(out, "%s ", SIDE_WORDS[decision->side]);
    for (const char *at = pattern_of(decision, taken, rivals); *at; at++) {
        if (*at != '%')
            text_add_bytes(out, at, 1);
        else if (*++at == 'n')
            text_format(out, "%d", taken->value);
        else if (*at == 'a')
            add_ability(table, taken, out);
        else if (*at == 'v')
            add_server((Server)taken->value, out);
        else if (rivals.of_a_copy)
            text_add(out, "LABEL");
        else
            add_title(table, taken->card, out);
    }
    text_add(out, taken->idle ? " anyway" : "");
}

void advise_on_stop(IwTable *table, Goal goal, Text *out) {
    const IwDecision *decision = iw_game_decision(table->game);
    if (decision->count == 0) {
        text_add(out, "the game ended before it got there");
    } else if (decision->kind != IW_DECIDE_ACTION) {
        text_format(out, "%s must answer a question first; add one of the steps below",
                    SIDE_NAMES[decision->side]);
    } else if (goal != GOAL_NEXT_TURN) {
        text_format(out, "%s must take an action, and no such moment came before that",
                    SIDE_NAMES[decision->side]);
    } else {
        int clicks = iw_game_status(table->game).clicks;
        text_format(out, "%s still has %d click%s; spend %s first%s", SIDE_NAMES[decision->side],
                    clicks, clicks == 1 ? "" : "s", clicks == 1 ? "it" : "them",
                    iw_game_status(table->game).turn == 1 ? ", or add `clicks: 0` to `given`" : "");
    }
}
