// What a deck's own cards say about building it (1.4.1, 2.14.3). They are asked in a game that has
// only them in it.
#include "engine/characteristics/characteristics.h"
#include "engine/decks/legality.h"

// A neutral card is out of faction even for a neutral identity (1.4.5).
static bool is_out_of_faction(DefinitionId identity, const IwPool *pool, DefinitionId card) {
    const char *faction = pool_string(pool, pool->definitions[card].faction);
    return same_text(faction, NEUTRAL_FACTION) ||
           !same_text(faction, pool_string(pool, pool->definitions[identity].faction));
}

static Inclusion as_printed(DefinitionId identity, const IwPool *pool, DefinitionId card) {
    const Definition *printed = &pool->definitions[card];
    bool foreign = is_out_of_faction(identity, pool, card);
    return (Inclusion){foreign ? definition_stat(printed, STAT_INFLUENCE) : 0,
                       definition_stat(printed, STAT_LIMIT),
                       !foreign || printed->stats[STAT_INFLUENCE] != NO_STAT};
}

static bool has_a_say(const Definition *card) {
    const Hooks building =
        HOOK(STATIC_INFLUENCE) | HOOK(STATIC_COPY_LIMIT) | HOOK(STATIC_MAY_INCLUDE);
    return (card->hooks[ABILITY_STATIC] | card->own_hooks[ABILITY_STATIC]) & building;
}

static void amend(Table *table, DefinitionId identity, const Card *card, Inclusion *inclusion) {
    int influence = card_value_of(table, STATIC_INFLUENCE, card, inclusion->influence);
    inclusion->influence =
        influence > 0 && is_out_of_faction(identity, table->pool, card->definition) ? influence : 0;
    inclusion->limit = card_value_of(table, STATIC_COPY_LIMIT, card, inclusion->limit);
    inclusion->welcome |= card_static(table, STATIC_MAY_INCLUDE, card) > 0;
}

static DefinitionId nth_card(const IwDeck *deck, int extra, int n) {
    return n < deck->size ? deck->cards[n] : (DefinitionId)extra;
}

Table lay_out_deck(const IwDeck *deck, const IwPool *pool, int extra) {
    Table table = {iw_game_create(), pool};
    game_reset(table.game, &(IwOptions){0});
    for (int i = 0; i < deck->size + (extra >= 0); i++)
        card_create(&table, nth_card(deck, extra, i),
                    deck_of(pool->definitions[nth_card(deck, extra, i)].side));
    card_move(&table, card_create(&table, deck->identity, ZONE_ASIDE), ZONE_PLAY, true);
    return table;
}

void judge_inclusions(const IwDeck *deck, const IwPool *pool, int extra,
                      Inclusion inclusions[IW_MAX_DECK + 1]) {
    int count = deck->size + (extra >= 0);
    bool amended = has_a_say(&pool->definitions[deck->identity]);
    for (int i = 0; i < count; i++) {
        inclusions[i] = as_printed(deck->identity, pool, nth_card(deck, extra, i));
        amended |= has_a_say(&pool->definitions[nth_card(deck, extra, i)]);
    }
    if (!amended)
        return;
    Table table = lay_out_deck(deck, pool, extra);
    for (int i = 0; i < count; i++) {
        table.game->budget = STEP_BUDGET;
        amend(&table, deck->identity, &table.game->cards[i + 1], &inclusions[i]);
    }
    iw_game_destroy(table.game);
}

bool iw_card_is_legal(IwTable *table, DefinitionId definition) {
    const Game *game = table->game;
    DefinitionId identity = 0;
    FOR_EACH_CARD (card, table->game, ZONE_PLAY)
        if (card->type == IDENTITY && card->owner == table->pool->definitions[definition].side)
            identity = card->definition;
    bool legal = true;
    int copies = 0;
    for (const Card *card = game->cards + 1; card <= game->cards + game->card_count; card++) {
        if (card->definition != definition)
            continue;
        if (card->zone == ZONE_OUTSIDE) {
            legal &= times_brought(table, card) > 0;
            continue;
        }
        Inclusion inclusion = as_printed(identity, table->pool, definition);
        amend(table, identity, card, &inclusion);
        legal &= inclusion.welcome && ++copies <= inclusion.limit;
    }
    return legal;
}
