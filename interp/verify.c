// The verifier. It proves that every index is in range and that no block can overflow or underflow
// the VM's stack, or leave its own code. Values stay untyped: the engine accepts any value
// anywhere.
#include "interp/pool.h"
#include "interp/support/memory.h"

enum { UNREACHED = -1 };

typedef struct {
    Instruction *code;
    int length;
    bool may_have_effects;
    int *depths; // Of the stack before each instruction.
} BlockCheck;

static bool within(int value, int count) {
    return value >= 0 && value < count;
}

static bool operand_is_valid(const BlockCheck *check, int at) {
    const Instruction *instruction = &check->code[at];
    int operand = instruction->operand;
    switch (OPCODES[instruction->opcode].operand) {
    case OPERAND_LOCAL: return within(operand, MAX_LOCALS);
    case OPERAND_OFFSET: return operand >= -(at + 1) && operand < check->length - (at + 1);
    case OPERAND_QUERY: return within(operand, QUERY_COUNT);
    case OPERAND_EFFECT: return within(operand, EFFECT_COUNT) && instruction->actor < SIDE_COUNT;
    default: return true;
    }
}

// One forward pass is enough, because a backward jump must land on code that it has already seen.
static bool flows(const BlockCheck *check, int from, int to, int depth) {
    if (to >= check->length)
        return false;
    if (check->depths[to] == UNREACHED && to > from)
        check->depths[to] = depth;
    return check->depths[to] == depth;
}

static const char *instruction_problem(const BlockCheck *check, int at) {
    Instruction *instruction = &check->code[at];
    Opcode opcode = instruction->opcode;
    if (opcode >= OPCODE_COUNT)
        return "an unknown instruction";
    if (!operand_is_valid(check, at))
        return "an operand that is out of range";
    if (opcode == OP_EFFECT && !check->may_have_effects)
        return "an effect in a condition";
    instruction->pops = (uint8_t)instruction_pops(instruction);
    if (check->depths[at] == UNREACHED)
        return NULL;

    int depth = check->depths[at] - instruction->pops;
    if (depth < 0)
        return "a stack underflow";
    depth += OPCODES[opcode].pushes;
    if (depth > MAX_OPERANDS)
        return "a stack overflow";
    if (OPCODES[opcode].operand == OPERAND_OFFSET &&
        !flows(check, at, at + 1 + instruction->operand, depth))
        return "a jump that unbalances the stack";
    if (opcode != OP_JUMP && opcode != OP_RETURN && !flows(check, at, at + 1, depth))
        return "code that runs off its end or unbalances the stack";
    return NULL;
}

// Blocks follow one another without gaps, so each instruction is checked exactly once.
static const char *block_problem(Pool *pool, Block block, bool may_have_effects,
                                 uint32_t *checked) {
    if (block.length == 0)
        return NULL;
    if (block.start != *checked || block.length > (uint32_t)pool->code_length - block.start)
        return "a block that is out of place";
    *checked += block.length;
    BlockCheck check = {pool->code + block.start, (int)block.length, may_have_effects,
                        memory_allocate(block.length, sizeof(int))};
    for (int at = 1; at < check.length; at++)
        check.depths[at] = UNREACHED;
    const char *problem = NULL;
    for (int at = 0; at < check.length && !problem; at++)
        problem = instruction_problem(&check, at);
    memory_free(check.depths);
    return problem;
}

static void summarise(const Pool *pool, Block body, Summary *summary) {
    for (uint32_t at = body.start; at < body.start + body.length; at++)
        if (pool->code[at].opcode == OP_EFFECT)
            summary->effects[pool->code[at].operand / 64] |= BIT(pool->code[at].operand % 64);
}

static int count_hooks(AbilityKind kind) {
    return kind == ABILITY_STATIC ? STATIC_COUNT
           : kind == ABILITY_PAID ? SIDE_COUNT * TIMING_COUNT
                                  : EVENT_COUNT;
}

static const char *ability_problem(Pool *pool, Ability *ability, uint32_t *checked) {
    if (ability->kind >= ABILITY_KIND_COUNT || ability->controller >= SIDE_COUNT ||
        ability->card >= pool->definition_count || ability->giver >= pool->ability_count ||
        ability->operation > NEVER_LOWERS || ability->period >= PERIOD_COUNT)
        return "an ability that is out of range";
    if ((ability->hooks | ability->own_hooks) >> count_hooks(ability->kind))
        return "an ability that waits at no known hook";
    const char *problem = block_problem(pool, ability->guard, false, checked);
    problem = problem ? problem : block_problem(pool, ability->body, true, checked);
    if (!problem)
        summarise(pool, ability->body, &ability->summary);
    return problem;
}

static void sum_up_hooks(Definition *card, const Ability *ability) {
    // A card that gives an ability listens on behalf of those that gain it.
    bool granted = ability->flags & ABILITY_GRANTED;
    card->hooks[ability->kind] |= ability->hooks | (granted ? ability->own_hooks : 0);
    card->has_hooks |= card->hooks[ability->kind] != 0;
    if (granted)
        return;
    card->own_hooks[ability->kind] |= ability->own_hooks;
    card->contests |= contests_events(ability->kind) ? ability->own_hooks : 0;
    card->has_tallies |= (ability->flags & ABILITY_TALLIED) != 0;
    card->is_expected |=
        card->has_tallies || card->own_hooks[ABILITY_STATIC] & HOOK(STATIC_REZ_ANY_TIME);
    card->zones |= ability->zones;
}

static void sum_up(const Pool *pool, Definition *card, const Ability *ability) {
    for (size_t i = 0; i < sizeof card->summary.effects / sizeof *card->summary.effects; i++)
        card->summary.effects[i] |= ability->summary.effects[i];
    for (int keeping = 0; keeping < KEEPING_COUNT; keeping++) {
        card->recalls[keeping] |= ability->recalls[keeping];
        card->is_expected |= ability->recalls[keeping] != 0;
    }
    const Ability *printed =
        ability->flags & ABILITY_GRANTED ? &pool->abilities[ability->giver] : ability;
    if (!(printed->flags & ABILITY_NESTED) && ability->kind < HOOKED_KIND_COUNT)
        sum_up_hooks(card, ability);
}

// A player is asked for every action and at every access in any case.
static Hooks window_hooks_at_all(void) {
    Hooks hooks = 0;
    for (Side side = CORP; side < SIDE_COUNT; side++)
        hooks |= paid_hook(side, TIMING_ANY_WINDOW) | paid_hook(side, TIMING_RUN) |
                 paid_hook(side, TIMING_ENCOUNTER);
    return hooks;
}

// One that waits only for its own card comes with something that has shown the card already.
static bool lurks(const Ability *ability) {
    return ability->kind <= ABILITY_INTERRUPT && !(ability->flags & ABILITY_HAS_COST) &&
           ability->hooks &&
           !(ability->zones & ~(ZONES_IN_SERVERS | ZONES_HANDS | BIT(ZONE_ARCHIVES)));
}

static void note_concealed(Pool *pool, const Ability *ability) {
    if (ability->kind == ABILITY_STATIC && ability->own_hooks & HOOK(STATIC_REZ_ANY_TIME))
        APPEND(pool->lurking, pool->lurking_count, (AbilityId)(ability - pool->abilities));
    if (!(ability->zones & ZONES_CONCEALING) ||
        ability->flags & (ABILITY_NESTED | ABILITY_CONVERTED))
        return;
    if (ability->kind == ABILITY_PAID)
        pool->concealed_windows |= ability->hooks & window_hooks_at_all();
    if (ability->kind == ABILITY_INTERRUPT && ability->flags & ABILITY_HAS_COST)
        pool->concealed_interrupts |= ability->hooks | ability->own_hooks;
    if (!lurks(ability))
        return;
    APPEND(pool->lurking, pool->lurking_count, (AbilityId)(ability - pool->abilities));
    pool->lurks_at |= ability->hooks;
}

static const char *definition_problem(const Pool *pool, Definition *card) {
    if (card->type >= CARD_TYPE_COUNT || card->side >= SIDE_COUNT ||
        (card->type != IDENTITY && card->side != side_of_type(card->type)))
        return "a card of no known type";
    if (card->subtype_count > MAX_SUBTYPES)
        return "a card with too many subtypes";
    for (int i = 0; i < card->subtype_count; i++)
        if (card->subtypes[i] >= pool->subtype_count)
            return "an unknown subtype";
    if (card->first_ability + card->ability_count > pool->ability_count)
        return "a card whose abilities are missing";
    if (card->first_need < 0 || card->need_count < 0 ||
        card->need_count > pool->need_count - card->first_need)
        return "a card whose source is missing";
    int subroutines = 0;
    for (int i = 0; i < card->ability_count; i++) {
        const Ability *ability = &pool->abilities[card->first_ability + i];
        if (&pool->definitions[ability->card] != card)
            return "a card with another's ability";

        subroutines += ability->kind == ABILITY_SUBROUTINE && !(ability->flags & ABILITY_NESTED);
        sum_up(pool, card, ability);
    }
    card->subroutine_count = (uint8_t)subroutines;
    return subroutines > MAX_SUBROUTINES ? "a card with too many subroutines" : NULL;
}

bool pool_verify(Pool *pool, Text *error) {
    const char *problem = NULL;
    if (pool->definition_count > MAX_POOL_ENTRIES || pool->ability_count > MAX_POOL_ENTRIES ||
        pool->string_count > MAX_POOL_ENTRIES || pool->name_count > KINDS_IN_CLASS)
        problem = "more cards than a pool can hold";
    for (int i = 0; i < pool->need_count; i++)
        if (pool->needs[i] < 0 || pool->needs[i] >= pool->passage_count)
            problem = "a card whose source is missing";
    uint32_t checked = 0;
    for (int i = 0; i < pool->ability_count && !problem; i++)
        problem = ability_problem(pool, &pool->abilities[i], &checked);
    for (int i = 0; i < pool->probe_count && !problem; i++)
        problem = block_problem(pool, pool->probes[i], false, &checked);
    for (int i = 0; i < pool->definition_count && !problem; i++)
        problem = definition_problem(pool, &pool->definitions[i]);
    for (int i = 0; i < pool->ability_count && !problem; i++)
        note_concealed(pool, &pool->abilities[i]);
    if (problem)
        text_format(error, "the bytecode is invalid: it has %s", problem);
    return !problem;
}
