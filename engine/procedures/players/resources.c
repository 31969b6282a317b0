// A player's credits, clicks, tags and bad publicity.
#include "engine/procedures/players/players.h"

// `sign` is +1 to gain and -1 to lose. The result is how much was.
static void change(Table *table, const Occurrence *occurrence, int16_t *amount, int sign,
                   LogKind entry, int earlier) {
    Occurrence changed = *occurrence;
    changed.amount =
        (int16_t)(earlier + sign * adjust(amount, sign * (occurrence->amount - earlier)));
    if (changed.amount && table->log)
        log_add(table->log,
                (LogEntry){.kind = entry, .side = changed.player, .amount = changed.amount});
    if (changed.amount)
        raise_event(table, changed);
    table->game->result = changed.amount;
}

static Player *player_of(Table *table, const Occurrence *occurrence) {
    return &table->game->players[occurrence->player];
}

void happen_gain_credits(Table *table, const Occurrence *gain) {
    change(table, gain, &player_of(table, gain)->credits, +1, LOG_GAIN_CREDITS, 0);
}

int room_lose_credits(Table *table, const Occurrence *loss) {
    return credits_of(table, loss->player);
}

void happen_lose_credits(Table *table, const Occurrence *loss) {
    Card *pooled[MAX_LISTENERS];
    int lost = 0;
    for (int i = find_pooled_cards(table, loss->player, pooled); i-- > 0;)
        lost += take_counters(table, pooled[i], COUNTER_CREDIT, loss->amount - lost);
    change(table, loss, &player_of(table, loss)->credits, -1, LOG_LOSE_CREDITS, lost);
}

void happen_gain_clicks(Table *table, const Occurrence *gain) {
    change(table, gain, &player_of(table, gain)->clicks, +1, LOG_GAIN_CLICKS, 0);
}

int room_lose_clicks(Table *table, const Occurrence *loss) {
    return player_of(table, loss)->clicks;
}

void happen_lose_clicks(Table *table, const Occurrence *loss) {
    change(table, loss, &player_of(table, loss)->clicks, -1, LOG_LOSE_CLICKS, 0);
}

// A discount was given as clicks, which now go without having been spent.
void spend_clicks(Table *table, Side side, int amount) {
    Game *game = table->game;
    int spent = amount < game->players[side].clicks ? amount : game->players[side].clicks;
    game->players[side].clicks = (int16_t)(game->players[side].clicks - spent);
    if (game->click_discount)
        spent += adjust(&game->click_discount, -spent);
    if (!spent)
        return;
    if (game->action)
        adjust(&game->actions[game->action - 1].clicks, spent);
    LOG(table, SPEND_CLICKS, .side = side, .amount = spent);
    raise_event(table, about_player(EVENT_SPEND_CLICKS, side, spent));
}

void happen_tag(Table *table, const Occurrence *tags) {
    change(table, tags, &table->game->tags, +1, LOG_TAKE_TAGS, 0);
}

int room_remove_tag(Table *table, const Occurrence *removal) {
    (void)removal;
    return table->game->tags;
}

void happen_remove_tag(Table *table, const Occurrence *removal) {
    change(table, removal, &table->game->tags, -1, LOG_REMOVE_TAGS, 0);
}

void happen_take_bad_publicity(Table *table, const Occurrence *taken) {
    change(table, taken, &table->game->bad_publicity, +1, LOG_TAKE_BAD_PUBLICITY, 0);
}

int room_remove_bad_publicity(Table *table, const Occurrence *removal) {
    (void)removal;
    return table->game->bad_publicity;
}

void happen_remove_bad_publicity(Table *table, const Occurrence *removal) {
    change(table, removal, &table->game->bad_publicity, -1, LOG_REMOVE_BAD_PUBLICITY, 0);
}

void happen_win(Table *table, const Occurrence *win) {
    game_end(table->game, IW_WON_BY_ABILITY, win->player);
}
