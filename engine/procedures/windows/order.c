// Whether the order that a player is asked for could change anything.
//
// A table may pick for them when it cannot. So "no" is said only where that is certain, and all of
// it goes by what both sides can see: the mere question must give nothing away.
#include "engine/procedures/windows/windows.h"

// Whether any ability in plain sight waits for one of these events.
static bool is_openly_awaited(Table *table, Hooks events) {
    static const AbilityKind KINDS[] = {ABILITY_TRIGGER,     ABILITY_INTERRUPT, ABILITY_REPLACEMENT,
                                        ABILITY_PROHIBITION, ABILITY_COST,      ABILITY_PRICE};
    Listener listeners[MAX_LISTENERS];
    for (size_t kind = 0; kind < sizeof KINDS / sizeof *KINDS; kind++)
        for (int i = find_listeners(table, KINDS[kind], events, NO_OBJECT, listeners); i-- > 0;)
            if (listeners[i].lingering ||
                table->game->cards[object_id(listeners[i].instance.source)].flags & CARD_FACEUP)
                return true;
    return false;
}

static Hooks own_events(const Definition *card) {
    return card->own_hooks[ABILITY_TRIGGER] | card->contests;
}

// ---- Abilities

static const Hooks INCOME_EVENTS = HOOK(EVENT_GAIN_CREDITS) | HOOK(EVENT_COUNTERS_PLACED) |
                                   HOOK(EVENT_COUNTERS_REMOVED) | HOOK(EVENT_STATE);

static bool is_part_of_income(const Instruction *instruction) {
    switch (instruction->opcode) {
    case OP_PUSH:
    case OP_RETURN: return true;
    case OP_QUERY: return instruction->operand == QUERY_THIS;
    case OP_EFFECT:
        return instruction->operand == EFFECT_GAIN_CREDITS ||
               instruction->operand == EFFECT_TAKE_CREDITS ||
               instruction->operand == EFFECT_PLACE || instruction->operand == EFFECT_CHECKPOINT;
    default: return false;
    }
}

// It gains credits or counters by fixed amounts, and looks at no card but its own.
static bool is_plain_income(const Table *table, const Ability *ability) {
    const IwPool *pool = table->pool;
    const Definition *card = &pool->definitions[ability->card];
    for (uint32_t i = 0; i < ability->body.length; i++)
        if (!is_part_of_income(&pool->code[ability->body.start + i]))
            return false;
    return ability->kind == ABILITY_TRIGGER && !(own_events(card) & INCOME_EVENTS);
}

static bool order_of_abilities_matters(Table *table) {
    const IwDecision *decision = &table->game->decision;
    for (const IwChoice *choice = decision->choices; choice < decision->choices + decision->count;
         choice++) {
        if (!is_plain_income(table,
                             ability_of(table, &table->game->pending[choice->value].instance)))
            return true;
        for (const IwChoice *other = decision->choices; other < choice; other++)
            if (other->card == choice->card)
                return true;
    }
    return is_openly_awaited(table, INCOME_EVENTS);
}

// ---- Accesses

// Nothing comes of accessing it, except that an agenda is stolen for its printed points.
static bool is_inert(const Table *table, const Card *card) {
    const Definition *printed = definition_of(table, card);
    if (card->zone != ZONE_ARCHIVES ||
        own_events(printed) & (HOOK(EVENT_ACCESS) | HOOK(EVENT_STEAL)))
        return false;
    return card->type != AGENDA ||
           !(zone_in(ZONE_RUNNER_SCORE, printed->zones) || printed->own_hooks[ABILITY_STATIC]);
}

static bool order_of_accesses_matters(Table *table) {
    const Game *game = table->game;
    Hooks events = HOOK(EVENT_ACCESS) | HOOK(EVENT_ACCESS_ENDS);
    for (int i = 0; i < game->decision.count; i++) {
        const Card *card = &game->cards[game->decision.choices[i].card];
        if (!is_inert(table, card))
            return true;
        events |= card->type == AGENDA ? HOOK(EVENT_STEAL) : 0;
    }
    return is_openly_awaited(table, events);
}

bool iw_order_matters(IwTable *table) {
    table->game->budget = STEP_BUDGET; // Finding listeners runs bytecode, and looking is no play.
    return table->game->decision.kind == IW_DECIDE_ORDER ? order_of_abilities_matters(table)
                                                         : order_of_accesses_matters(table);
}
