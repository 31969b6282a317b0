// The cards that come with a deck and start outside the game (1.5).
#include "engine/characteristics/characteristics.h"
#include "engine/decks/legality.h"
#include "engine/inspection.h"
#include "interp/support/memory.h"

int times_brought(Table *table, const Card *card) {
    Occurrence about = about_card(STATIC_BRINGS, card->owner, card);
    int most = 0;
    for (const Card *asker = table->game->cards + 1;
         asker <= table->game->cards + table->game->card_count; asker++) {
        if (asker->owner != card->owner || asker->form & FORM_CREATED)
            continue;
        FOR_EACH_ABILITY (id, definition_of(table, asker)) {
            const Ability *ability = &table->pool->abilities[id];
            Instance instance = {object_of(asker), .ability = (AbilityId)id};
            if (ability->kind != ABILITY_STATIC || !(ability->hooks & HOOK(STATIC_BRINGS)))
                continue;
            watch_ability(table, instance.ability);
            int least = clamp_amount(evaluate_guard(table, &instance, &about));
            most = least > most ? least : most;
        }
    }
    return most;
}

static bool brings_any(const IwDeck *deck, const IwPool *pool) {
    Hooks statics = pool->definitions[deck->identity].hooks[ABILITY_STATIC];
    for (int i = 0; i < deck->size; i++)
        statics |= pool->definitions[deck->cards[i]].hooks[ABILITY_STATIC];
    return statics & HOOK(STATIC_BRINGS);
}

// times_brought() for each card of the pool, which the caller frees; or NULL if nothing is brought.
static int *judge_bringing(const IwDeck *deck, const IwPool *pool) {
    if (!brings_any(deck, pool))
        return NULL;
    int *wanted = memory_allocate((size_t)pool->definition_count, sizeof *wanted);
    Table table = lay_out_deck(deck, pool, -1);
    Card *candidate = card_create(&table, deck->identity, ZONE_OUTSIDE);
    for (int id = 0; id < pool->definition_count; id++) {
        candidate->definition = (DefinitionId)id;
        candidate->type = pool->definitions[id].type;
        table.game->budget = STEP_BUDGET;
        if (pool->definitions[id].side == candidate->owner)
            wanted[id] = times_brought(&table, candidate);
    }
    iw_game_destroy(table.game);
    return wanted;
}

int iw_deck_bring(IwDeck *deck, const IwPool *pool, const IwFormat *format) {
    int *wanted = judge_bringing(deck, pool);
    int count = 0;
    for (int card = 0; wanted && card < pool->definition_count; card++) {
        bool playable =
            !(pool->definitions[card].flags & (DEFINITION_DRAFT | DEFINITION_STARTER)) &&
            (!format || iw_format_allows(format, (DefinitionId)card));
        if (wanted[card] && playable && deck->size + ++count <= IW_MAX_DECK)
            iw_deck_add(deck, (DefinitionId)card, true);
    }
    memory_free(wanted);
    return count;
}

static bool is_first_outside(const IwDeck *deck, int place) {
    for (int i = deck->size; i < place; i++)
        if (deck->cards[i] == deck->cards[place])
            return false;
    return true;
}

void check_outside(const IwDeck *deck, const IwPool *pool, Text *problems) {
    int *wanted = judge_bringing(deck, pool);
    int least = 0;
    int brought = 0;
    for (int card = 0; wanted && card < pool->definition_count; card++)
        least = wanted[card] > least ? wanted[card] : least;
    for (int i = deck->size; i < deck->size + deck->outside; i++) {
        if (!is_first_outside(deck, i))
            continue;
        brought += wanted && wanted[deck->cards[i]] == least;
        if (!wanted || !wanted[deck->cards[i]])
            text_format(problems,
                        "no card of the deck brings %s from outside the game (CR 1.5.1)\n",
                        pool_title(pool, deck->cards[i]));
    }
    if (least > 1 && brought < least)
        text_format(problems,
                    "the deck must bring %d different cards from outside the game, and has %d that "
                    "fit (CR 1.5.3a)\n",
                    least, brought);
    memory_free(wanted);
}
