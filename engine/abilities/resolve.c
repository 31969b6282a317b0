// Running bytecode: guards to their end at once, and bodies as frames that can pause.
#include "engine/abilities/host.h"
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/windows/windows.h"

#define EFFECT(id, handler, ...) [EFFECT_##id] = effect_##handler,
static EffectHandler *const EFFECT_HANDLERS[] = {
#include "interp/vocabulary/effects.def"
};
#undef EFFECT

#define EFFECT(id, handler, possible, ...) [EFFECT_##id] = possible_##possible,
static Possibility *const POSSIBILITIES[] = {
#include "interp/vocabulary/effects.def"
};
#undef EFFECT

#define QUERY(id, handler, ...) [QUERY_##id] = query_##handler,
VmQuery *const QUERY_HANDLERS[QUERY_COUNT] = {
#include "interp/vocabulary/queries.def"
};
#undef QUERY

bool deed_is_possible(const Deed *deed) {
    return POSSIBILITIES[deed->effect](deed);
}

static bool consider(VmHost *host, const Instruction *effect, const Value *arguments) {
    Deed deed = deed_of(host, effect, arguments);
    return deed_is_possible(&deed);
}

static bool carry_out(VmHost *host, const Instruction *effect, const Value *arguments) {
    Game *game = host->game;
    int frames = game->frame_count;
    Deed deed = deed_of(host, effect, arguments);
    const Word *word = word_at(EFFECTS, deed.effect);
    // Options stay on offer only for the choice that follows them, and proposals for more of them.
    if (!(word->flags & OFFERS))
        game->decision.count = 0;
    if (!word->proposes)
        game->proposal_count = game->proposals_claimed;
    if (host->resolution->fruitless && word->name && !(word->flags & MUST_BE_NAMED))
        host->resolution->fruitless = !deed_is_possible(&deed);
    game->result = 0;
    EFFECT_HANDLERS[deed.effect](&deed);
    return game->frame_count == frames && game->ending == IW_PLAYING;
}

static void report_step(VmHost *host, uint32_t from, uint32_t to) {
    const IwTracer *tracer = host->table->tracer;
    tracer->stepped(tracer->context, host->table, host->instance->ability, from, to);
}

static const VmHandlers HANDLERS = {QUERY_HANDLERS, consider, carry_out, report_step};

static void start(Vm *vm, Block block, const Instance *instance) {
    vm_start(vm, block);
    memcpy(vm->locals, instance->captured, sizeof instance->captured);
}

static inline VmStatus run(VmHost *host, Vm *vm) {
    Table *table = host->table;
    int32_t *budget = &table->game->budget;
    VmStatus status = table->tracer ? vm_trace(vm, table->pool->code, &HANDLERS, host, budget)
                                    : vm_run(vm, table->pool->code, &HANDLERS, host, budget);
    if (status == VM_OUT_OF_STEPS)
        fault_in(table, FAULT_STEP_BUDGET, host->instance->ability, table->pool->lines[vm->pc - 1]);
    return status;
}

static inline Value evaluate(Table *table, Block block, const Instance *instance,
                             const Occurrence *occurrence) {
    Game *game = table->game;
    if (game->derivations == MAX_DERIVATIONS)
        fault_in(table, FAULT_DERIVATIONS, instance->ability, ability_of(table, instance)->line);
    if (game->fault)
        return 0;
    Vm vm;
    start(&vm, block, instance);
    uint16_t grouped = game->grouped_count;
    game->derivations++;
    VmStatus status = run(&(VmHost){table, game, instance, occurrence}, &vm);
    game->derivations--;
    game->grouped_count = grouped;
    return status == VM_RETURNED ? vm_result(&vm) : 0;
}

Value evaluate_guard(Table *table, const Instance *instance, const Occurrence *occurrence) {
    Block guard = ability_of(table, instance)->guard;
    return guard.length ? evaluate(table, guard, instance, occurrence) : 1;
}

void begin_ability(Table *table, const Instance *instance, const Occurrence *occurrence) {
    Game *game = table->game;
    Block body = ability_of(table, instance)->body;
    if (game->resolution_count == MAX_RESOLUTIONS)
        fault(table, FAULT_FRAMES);
    watch_ability(table, instance->ability);
    if (game->fault || body.length == 0)
        return;
    push_frame(table, FRAME_ABILITY, ability_of(table, instance)->controller);
    Resolution *resolution = &game->resolutions[game->resolution_count++];
    resolution->instance = *instance;
    resolution->occurrence = occurrence ? *occurrence : (Occurrence){0};
    resolution->began_with_source = object_live(game, instance->source);
    resolution->groups_base = game->grouped_count;
    resolution->used = resolution->ceased = false;
    resolution->fruitless = resolution->occurrence.event == EVENT_STATE;
    resolution->began = ++game->moment;
    resolution->strengths[CORP] = resolution->strengths[RUNNER] = 0;
    start(&resolution->vm, body, instance);
}

static Card *card_left_aside(Game *game) {
    FOR_EACH_CARD (card, game, ZONE_ASIDE)
        if (!(card->form & FORM_DRAWN) && !card->host)
            return card;
    return NULL;
}

// A card that was set aside and then left alone goes back where it came from.
static void return_set_aside_cards(Table *table) {
    ZoneSet decks = 0;
    for (Card *card; (card = card_left_aside(table->game));) {
        Zone pile = zone_in(card->origin, ZONES_PILES | BIT(ZONE_REMOVED)) ? card->origin
                                                                           : deck_of(card->owner);
        card_move(table, card, pile, pile == ZONE_ARCHIVES && card->flags & CARD_FACEUP);
        decks |= BIT(pile) & ZONES_DECKS;
    }
    for (; decks; decks &= decks - 1)
        shuffle_deck(table, NOBODY, (Zone)__builtin_ctz(decks));
}

static void finish(Table *table, const Resolution *resolution) {
    Game *game = table->game;
    ASSERT(top_frame(game)->kind == FRAME_ABILITY, "what an ability began has ended");
    ASSERT(game->grouped_count >= resolution->groups_base, "groups are freed from the newest");
    if (game->revealed_by == game->resolution_count)
        conceal_revealed_cards(game);
    if (game->resolution_count == 1)
        return_set_aside_cards(table);

    const Ability *ability = ability_of(table, &resolution->instance);
    if (resolution->fruitless)
        history_mark_used(table, &resolution->instance);
    if (ability->flags & ABILITY_HAS_COST && game->piles[ZONE_HOSTED].size)
        game->unsettled |= UNSETTLED_DOOMED; // 9.5.5
    game->decision.count = 0;
    game->proposal_count = game->proposals_claimed;
    // What stands in for an event may have given it its result.
    if (ability->kind != ABILITY_REPLACEMENT)
        game->grouped_count = resolution->groups_base;
    game->resolution_count--;
    pop_frame(table);
    if (ability->kind != ABILITY_COST)
        checkpoint(table); // That follows the whole of a cost (1.16.3).
}

void ability_step(Table *table, Frame *frame) {
    (void)frame;
    Resolution *resolution = &table->game->resolutions[table->game->resolution_count - 1];
    VmHost host = {table, table->game, &resolution->instance, &resolution->occurrence, resolution};
    if (resolution->ceased || run(&host, &resolution->vm) == VM_RETURNED)
        finish(table, resolution);
}

Value iw_game_probe(IwTable *table, int probe) {
    const IwPool *pool = table->pool;
    ASSERT(probe >= 0 && probe < pool->probe_count, "a test asks only what it was compiled to");
    return evaluate(table, pool->probes[probe],
                    &(Instance){.ability = (AbilityId)(pool->ability_count - 1)}, &(Occurrence){0});
}
