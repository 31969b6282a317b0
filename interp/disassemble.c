#include "interp/pool.h"

#include <ctype.h>

static const char *const KIND_NAMES[ABILITY_KIND_COUNT] = {
    [ABILITY_TRIGGER] = "trigger",
    [ABILITY_INTERRUPT] = "interrupt",
    [ABILITY_REPLACEMENT] = "replacement",
    [ABILITY_PROHIBITION] = "prohibition",
    [ABILITY_STATIC] = "static",
    [ABILITY_COST] = "cost",
    [ABILITY_PRICE] = "price",
    [ABILITY_PAID] = "paid",
    [ABILITY_PLAY] = "play",
    [ABILITY_SUBROUTINE] = "subroutine",
    [ABILITY_PROBE] = "probe",
};

static const char *const TIMING_NAMES[TIMING_COUNT] = {"action",    "any_window", "run",
                                                       "encounter", "access",     "idle"};

static void add_lowercase(Text *out, const char *name) {
    for (; *name; name++)
        text_format(out, "%c", tolower((unsigned char)*name));
}

static const char *hook_name(AbilityKind kind, int hook) {
    if (kind == ABILITY_PAID)
        return TIMING_NAMES[hook % TIMING_COUNT];
    WordClass class = kind == ABILITY_STATIC ? STATICS : EVENTS;
    return hook < VOCABULARY[class].count ? word_at(class, hook)->id : "unknown";
}

static void add_hooks(Text *out, const Ability *ability) {
    for (int hook = 0; hook < 128; hook++) {
        if (!((ability->hooks | ability->own_hooks) & HOOK(hook)))
            continue;
        text_add(out, " ");
        add_lowercase(out, hook_name(ability->kind, hook));
        if (!(ability->hooks & HOOK(hook)))
            text_add(out, "(this)");
    }
}

static void add_operand(Text *out, const Instruction *instruction, int at) {
    int operand = instruction->operand;
    switch (OPCODES[instruction->opcode].operand) {
    case OPERAND_NONE: break;
    case OPERAND_NUMBER: text_format(out, " %d", operand); break;
    case OPERAND_LOCAL: text_format(out, " $%d", operand); break;
    case OPERAND_OFFSET: text_format(out, " -> %d", at + 1 + operand); break;
    case OPERAND_QUERY:
        text_add(out, " ");
        add_lowercase(out, word_at(QUERIES, operand)->id);
        break;
    case OPERAND_EFFECT:
        text_format(out, " %s.", SIDE_WORDS[instruction->actor]);
        add_lowercase(out, word_at(EFFECTS, operand)->id);
        text_format(out, "%s%s%s%s%s", instruction->manner & IN_FULL ? " in full" : "",
                    instruction->manner & AS_OPTION ? " as option" : "",
                    instruction->manner & PICKED ? " picked" : "",
                    instruction->manner & UNPREVENTABLE ? " unpreventable" : "",
                    instruction->manner & WITH_NEXT ? " with next" : "");
        break;
    }
}

static void add_block(const Pool *pool, const char *name, Block block, Text *out) {
    if (block.length)
        text_format(out, "  %s\n", name);
    for (uint32_t at = 0; at < block.length; at++) {
        const uint32_t *line = &pool->lines[block.start + at];
        const Instruction *instruction = &pool->code[block.start + at];
        if (at == 0 || line[0] != line[-1])
            text_format(out, "    line %-4u", *line);
        else
            text_format(out, "%13s", "");
        text_format(out, "%3u  ", at);
        add_lowercase(out, OPCODES[instruction->opcode].name);
        add_operand(out, instruction, (int)at);
        text_add(out, "\n");
    }
}

void pool_disassemble(const Pool *pool, int definition, Text *out) {
    const Definition *card = &pool->definitions[definition];
    text_format(out, "%s \"%s\" (%s)\n", CARD_TYPE_WORDS[card->type], pool_title(pool, definition),
                pool_string(pool, card->file));
    for (int id = card->first_ability; id < card->first_ability + card->ability_count; id++) {
        const Ability *ability = &pool->abilities[id];
        text_format(out, "\nability %d: %s%s", id,
                    ability->flags & ABILITY_NESTED ? "lingering " : "", KIND_NAMES[ability->kind]);
        add_hooks(out, ability);
        text_format(out, "\n  \"%s\"\n", pool_string(pool, ability->text));
        add_block(pool, "guard", ability->guard, out);
        add_block(pool, "body", ability->body, out);
    }
}
