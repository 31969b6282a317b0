#include "tests/support/words.h"

#include <ctype.h>

_Static_assert((int)EFFECT_COUNT <= MAX_ROWS && (int)QUERY_COUNT <= MAX_ROWS,
               "every row has a count");

static void note_hooks(int *used, Hooks hooks) {
    for (; hooks; hooks &= hooks - 1)
        used[first_hook(hooks)] = 1;
}

static void note_code(const Pool *pool, Block block, WordUses *used) {
    for (const Instruction *at = pool->code + block.start;
         at < pool->code + block.start + block.length; at++)
        if (at->opcode == OP_EFFECT || at->opcode == OP_QUERY)
            used->cards[at->opcode == OP_EFFECT ? EFFECTS : QUERIES][at->operand] = 1;
}

static void note_ability(const Pool *pool, const Ability *ability, WordUses *used) {
    if (ability->kind != ABILITY_PAID)
        note_hooks(used->cards[ability->kind == ABILITY_STATIC ? STATICS : EVENTS],
                   ability->hooks | ability->own_hooks);
    for (int keeping = 0; keeping < KEEPING_COUNT; keeping++)
        note_hooks(used->cards[EVENTS], ability->recalls[keeping]);
    note_code(pool, ability->guard, used);
    note_code(pool, ability->body, used);
}

WordUses count_word_uses(const Pool *pool) {
    WordUses uses = {0};
    for (const Definition *card = pool->definitions;
         card < pool->definitions + pool->definition_count; card++) {
        WordUses used = {0};
        for (int i = 0; i < card->ability_count; i++)
            note_ability(pool, &pool->abilities[card->first_ability + i], &used);
        for (WordClass class = 0; class < WORD_CLASS_COUNT; class ++)
            for (int row = 0; row < MAX_ROWS; row++)
                uses.cards[class][row] += used.cards[class][row];
    }
    return uses;
}

// As in "(1.10.3a)".
bool cites_a_rule(const Word *word) {
    for (const char *at = strchr(word->help, '('); at; at = strchr(at + 1, '('))
        if (isdigit((unsigned char)at[1]))
            return true;
    return false;
}
