// What a choice would cost, and what a player might not expect of it.
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/runs/runs.h"
#include "engine/procedures/turns/turns.h"
#include "engine/views/json.h"

static IwCost action_cost(Table *table, const IwChoice *choice, const Card *card) {
    IwCost cost = basic_price(choice->kind);
    IwCost added = choice->kind == IW_PLAY ? play_price(table, card) : (IwCost){0};
    if (choice->kind == IW_INSTALL)
        added.credits = install_price(table, card, USUAL_TERMS, NO_SERVER);
    return (IwCost){cost.credits + added.credits, cost.clicks + added.clicks};
}

// An ability's cost is in its wording, so it has none here.
static bool find_cost(Table *table, const IwChoice *choice, IwCost *cost) {
    const Game *game = table->game;
    const Card *card = &game->cards[choice->card];
    if (game->decision.kind == IW_DECIDE_ACTION && choice->kind != IW_USE &&
        choice->kind != IW_PASS)
        *cost = action_cost(table, choice, card);
    else if (choice->kind == IW_REZ)
        *cost = rez_price(table, card);
    else if (choice->kind == IW_TRASH && game->decision.kind == IW_DECIDE_MID_ACCESS)
        *cost = (IwCost){trash_price(table, card)};
    else if (choice->kind == IW_INSTALL_AT && game->cards[top_frame(game)->card].type == ICE)
        *cost = (IwCost){install_price(table, &game->cards[top_frame(game)->card],
                                       &top_frame(game)->card_use.terms, (Server)choice->value)};
    else
        return false;
    return true;
}

static void warn_of_rig(Table *table, const Card *card, Text *warning) {
    int free = memory_limit(table) - memory_used(table);
    if (memory_cost(table, card) > free)
        text_format(warning,
                    "It takes %d memory and you have %d free, so you will have to trash programs.",
                    memory_cost(table, card), free);
    FOR_EACH_CARD (other, table->game, ZONE_RIG)
        if (cannot_both_be_active(table, card, other))
            text_format(warning, "%sYour installed %s will be trashed.", warning->length ? " " : "",
                        pool_title(table->pool, other->definition));
}

static void warn_of_root(Table *table, const Card *card, Server server, Text *warning) {
    FOR_EACH_CARD (other, table->game, ZONE_ROOT)
        if (other->server == server && card->type != ICE && displaces(table, card, other, false))
            text_format(warning, "%s%s will be trashed.", warning->length ? " " : "",
                        pool_title(table->pool, other->definition));
}

static void warn_of_run(Table *table, const Card *card, Text *warning) {
    bool runs = false, may_run = false;
    FOR_EACH_ABILITY (id, definition_of(table, card))
        runs |= table->pool->abilities[id].kind == ABILITY_PLAY &&
                summary_has(&table->pool->abilities[id].summary, EFFECT_RUN);
    for (Server server = SERVER_HQ; runs && server; server = server_after(table->game, server)) {
        Occurrence run = about_player(EVENT_RUN_BEGINS, RUNNER, 0);
        run.server = server;
        may_run |= !prohibited(table, run);
    }
    if (runs && !may_run)
        text_add(warning, "You cannot make a run now, so that part of it will do nothing.");
}

void add_consequences(Table *table, const IwChoice *choice, cJSON *json) {
    const Game *game = table->game;
    IwCost cost;
    if (find_cost(table, choice, &cost)) {
        cJSON *amounts = cJSON_AddObjectToObject(json, "cost");
        cJSON_AddNumberToObject(amounts, "credits", cost.credits);
        cJSON_AddNumberToObject(amounts, "clicks", cost.clicks);
    }
    Text warning = {0};
    if (choice->kind == IW_INSTALL && game->decision.side == RUNNER)
        warn_of_rig(table, &game->cards[choice->card], &warning);
    if (choice->kind == IW_PLAY && game->decision.side == RUNNER)
        warn_of_run(table, &game->cards[choice->card], &warning);
    if (choice->kind == IW_INSTALL_AT)
        warn_of_root(table, &game->cards[top_frame(game)->card], (Server)choice->value, &warning);
    if (warning.length)
        cJSON_AddStringToObject(json, "warning", warning.bytes);
    text_destroy(&warning);
}
