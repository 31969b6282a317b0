// From the statement so far, to the kinds of word that can come next.
#include "toolkit/authoring/lsp/cursor.h"

#include "interp/support/memory.h"

enum {
    DESCRIBING = AS_TRAIT | AS_SUBTYPE | AS_PLAYER,
    ANY_VALUE = AS_VALUE | AS_LOCAL | AS_ZONE | DESCRIBING,
    CONDITION = ANY_VALUE | AS_EVENT,
    AMOUNT_KINDS = AS_UNIT | AS_COUNTER | AS_DAMAGE,
    EVENT_START = AS_EVENT | AS_PLAYER,
    EFFECT_START = AS_EFFECT | AS_PLAYER | AS_LOCAL,
};

static const Roles STATEMENT_STARTS[] = {
    [AT_TOP] = AS_ITEM | AS_CARD_TYPE,
    [IN_MANIFEST] = AS_SET_FIELD,
    [IN_CARD] = AS_FIELD | AS_ABILITY | AS_PLAYER,
    [IN_DEFINITION] = AS_ABILITY | EFFECT_START,
    [AMONG_ABILITIES] = AS_ABILITY | AS_PLAYER,
    [AMONG_EFFECTS] = EFFECT_START,
    [AMONG_STEPS] = AS_STEP | AS_PLAYER,
    [IN_GIVEN] = AS_POSITION | AS_ZONE | AS_PLAYER,
};

// The keywords that start a part of a statement. The first is for where there has been none.
static const struct Clause {
    const char *keywords;
    Roles first, later; // What starts each of its terms, and what can follow one.
    unsigned power;
} CLAUSES[] = {
    {"may|either|then|else", EFFECT_START, AS_SEQUEL},
    {"on|first|until", EVENT_START, AS_QUALIFIER},
    {"before|instead of", EVENT_START, AS_QUALIFIER, INTERRUPTING},
    {"cannot", AS_EVENT, AS_QUALIFIER, FORBIDDING},
    {"to", AS_EVENT, AS_SEQUEL, CHARGING},
    {"ability|interface", AS_COST | AS_VALUE, AS_QUALIFIER | AS_UNIT},
    {"pay|pays|also pay", AS_COST | AS_VALUE, AS_UNIT},
    {"unless|by", AS_PLAYER, AS_SEQUEL | AS_QUALIFIER},
    {"for", AS_DURATION, AS_UNIT},
    {"during", 0, AS_QUALIFIER | AS_VALUE | AS_SERVER},
    {"persistent", AS_ABILITY, 0},
    {"=", ANY_VALUE | AS_EFFECT, ANY_VALUE | AS_OPERATOR | AS_SEQUEL},
    {"less", AS_VALUE, AS_UNIT | AS_QUALIFIER},
    {"while|when|except|each", CONDITION, CONDITION | AS_OPERATOR | AS_QUALIFIER},
    {"if|expect|choose|chooses|repeat", CONDITION, CONDITION | AS_OPERATOR},
};

// What the statement so far comes to.
typedef struct {
    const Token *last;    // Or NULL.
    const Token *bracket; // The innermost that is open, or NULL.
    const Token *key;     // Before the latest `:` that is outside brackets.
    const Token *verb;    // Where a player's move starts, in a test.
    const struct Clause *clause;
} Outline;

static const Token *find_open_bracket(Stretch statement) {
    int closed = 0;
    for (const Token *token = statement.end; token-- > statement.first;) {
        closed += token_among(token, ")|]") - token_among(token, "(|[");
        if (closed < 0)
            return token;
    }
    return NULL;
}

static void note_clause(Outline *outline, const Token *token, bool first) {
    if (!token->spelling)
        return;
    bool hosted =
        token_is(token, "on") && !first && !token_among(outline->last, "and|may|persistent");
    bool among_costs = token_is(token, "either") && outline->clause->first & AS_COST;
    for (int i = 0; i < COUNT_OF(CLAUSES) && !hosted && !among_costs; i++)
        if (token_among(token, CLAUSES[i].keywords))
            outline->clause = &CLAUSES[i];
}

static Outline outline_of(Stretch statement) {
    Outline outline = {.bracket = find_open_bracket(statement), .clause = CLAUSES};
    int depth = 0;
    for (int i = 0; i < statement.end - statement.first; outline.last = &statement.first[i++]) {
        const Token *token = &statement.first[i];
        depth += token_among(token, "(|[|{") - token_among(token, ")|]|}");
        if (depth > 0)
            continue;
        if (token_is(token, ":"))
            outline.key = outline.last;
        if (token_among(token, "can|cannot") || (i == 0 && token_among(token, "corp|runner")))
            outline.verb = token + 1;
        note_clause(&outline, token, i == 0);
    }
    return outline;
}

// ---- Values

static uint64_t parameter_types(const Word *word) {
    uint64_t types = 0;
    for (int i = 0; i < word_parameter_count(word); i++)
        types |= BIT(word->parameters[i].type);
    return types;
}

static uint64_t types_taken_by(const Program *program, const Token *call) {
    uint64_t types = 0;
    for (WordClass table = 0; table < WORD_CLASS_COUNT; table++)
        for (int i = 0; i < VOCABULARY[table].count; i++)
            if (word_at(table, i)->name && token_is(call, word_at(table, i)->name))
                types |= parameter_types(word_at(table, i));
    for (int i = 0; i < program->keyword_count; i++)
        if (token_is(call, program->keywords[i]->word.name))
            types |= parameter_types(&program->keywords[i]->word);
    return types & BIT(TYPE_COUNTERS) ? types | BIT(TYPE_CREDITS) : types;
}

static Roles roles_of_type(Type type, bool after_number) {
    switch (type) {
    case TYPE_SWITCH:
    case TYPE_EFFECTS: return 0;
    case TYPE_COUNTER_KIND: return AS_COUNTER;
    case TYPE_DAMAGE_KIND: return AS_DAMAGE;
    case TYPE_SUBTYPE: return AS_SUBTYPE;
    case TYPE_EVENTS: return AS_EVENT;
    case TYPE_CONDITION: return CONDITION;
    case TYPE_DAMAGE: return AS_DAMAGE | (after_number ? 0 : AS_VALUE);
    case TYPE_COUNTERS: return AS_COUNTER | AS_UNIT | (after_number ? 0 : AS_VALUE);
    case TYPE_CARD:
    case TYPE_NUMBER: return after_number ? 0 : AS_VALUE | AS_PLAYER | AS_ZONE;
    case TYPE_PILE:
    case TYPE_SERVER: return after_number ? 0 : AS_VALUE | AS_ZONE;
    default:
        if (type >= TYPE_CREDITS)
            return AS_UNIT | (after_number ? 0 : AS_VALUE | AS_PLAYER);
        return after_number ? DESCRIBING : ANY_VALUE;
    }
}

static Roles roles_in_brackets(Cursor *cursor, const Outline *outline) {
    bool after_number = outline->last->kind == TOKEN_NUMBER;
    if (outline->bracket > cursor->statement.first && outline->bracket[-1].called) {
        cursor->call = outline->bracket - 1;
        cursor->types = types_taken_by(&cursor->analysis.compilation->program, cursor->call);
    }
    bool starts_argument = token_among(outline->last, "(|,");
    Roles roles = starts_argument ? AS_LABEL : after_number ? 0 : AS_OPERATOR;
    if (token_among(cursor->call, "waive|draft"))
        return roles & AS_LABEL;
    if (!cursor->types)
        return roles | (after_number ? AMOUNT_KINDS | DESCRIBING : CONDITION);
    for (Type type = 0; type < TYPE_COUNT; type++)
        roles |= cursor->types & BIT(type) ? roles_of_type(type, after_number) : 0;
    for (const Token *token = outline->bracket; token <= outline->last; token++)
        roles |= token_is(token, "where") ? CONDITION : 0;
    return roles | (after_number ? 0 : AS_LOCAL);
}

static uint64_t types_of_receiver(const Token *receiver) {
    if (token_among(receiver, "corp|runner|you|anyone"))
        return BIT(TYPE_PLAYER);
    if (token_among(receiver, "hq|rd|archives"))
        return BIT(TYPE_SERVER) | BIT(TYPE_PILE);
    for (Zone zone = 0; zone < ZONE_COUNT; zone++)
        if (ZONE_NAMES[zone].word && token_is(receiver, ZONE_NAMES[zone].word))
            return BIT(TYPE_PILE);
    for (int i = 0; i < QUERY_COUNT; i++)
        if (word_at(QUERIES, i)->name && token_is(receiver, word_at(QUERIES, i)->name))
            return BIT(word_at(QUERIES, i)->result);
    return BIT(TYPE_CARD) | (receiver->kind == TOKEN_STRING ? 0 : BIT(TYPE_SERVER));
}

static Roles roles_after(Cursor *cursor, Stretch statement);

// A player can be followed by whatever could have stood in the player's place.
static Roles roles_after_dot(Cursor *cursor, const Token *dot) {
    const Token *receiver = dot - 1;
    uint64_t types = types_of_receiver(receiver);
    Roles before = types == BIT(TYPE_PLAYER) &&
                           !(receiver > cursor->statement.first && token_is(receiver - 1, "."))
                       ? roles_after(cursor, (Stretch){cursor->statement.first, receiver})
                       : AS_VALUE;
    cursor->types = types;
    return (before & (AS_EFFECT | AS_COST | AS_EVENT | AS_ABILITY)) |
           (before & (AS_VALUE | AS_POSITION) ? AS_PROPERTY : 0);
}

// ---- Kinds of line

static Roles roles_in_field(Cursor *cursor, const Outline *outline) {
    if (!outline->bracket && token_is(outline->last, ","))
        return cursor->block == IN_CARD ? AS_FIELD : STATEMENT_STARTS[cursor->block];
    if (cursor->block != IN_GIVEN)
        return token_is(outline->key, "faction")    ? AS_FACTION
               : token_is(outline->key, "subtypes") ? AS_SUBTYPE
                                                    : 0;
    if (token_is(outline->key, "turn"))
        return AS_PLAYER;
    bool number = outline->last->kind == TOKEN_NUMBER;
    if (number ? token_is(outline->last - 1, "with")
               : outline->last->kind == TOKEN_NAME && outline->last[-1].kind == TOKEN_NUMBER &&
                     !token_among(outline->last, "credit|credits")) {
        cursor->types = number ? BIT(TYPE_CREDITS) : BIT(TYPE_COUNTERS);
        return AS_UNIT | (number ? AS_COUNTER : 0);
    }
    if (number)
        return 0;
    return token_is(outline->last, "on")         ? AS_TITLE | AS_LOCAL
           : outline->last->kind == TOKEN_STRING ? AS_PLACEMENT
                                                 : AS_TITLE | AS_PLACEMENT;
}

static Roles roles_at_top(const Cursor *cursor, const Outline *outline) {
    const Token *first = cursor->statement.first;
    if (token_among(outline->last, "unique|starter"))
        return AS_CARD_TYPE;
    if (token_is(first, "faction") && outline->last->kind == TOKEN_STRING)
        return AS_PLAYER;
    return token_is(first, "define") && token_is(outline->last, ":") ? AS_PARAMETER_TYPE : 0;
}

static Roles roles_in_step(Cursor *cursor, const Outline *outline) {
    const Token *first = outline->verb ? outline->verb : cursor->statement.first;
    for (const Token *token = first; token <= outline->last; token++)
        text_format(&cursor->lead, "%.*s ", (int)token_length(token), token_start(token));
    if (!outline->verb)
        return token_is(first, "chance") && outline->last > first ? AS_TITLE | AS_LOCAL | AS_SERVER
                                                                  : AS_STEP;
    if (outline->last < first || token_among(outline->last, "take|remove|jack"))
        return AS_MOVE;
    if (token_among(outline->last, "run|in"))
        return AS_SERVER;
    if (token_is(outline->last, "to"))
        return AS_EFFECT;
    return AS_MOVE | AS_TITLE | AS_LOCAL | (token_is(outline->last, "choose") ? AS_SERVER : 0);
}

static Roles roles_in_expression(Cursor *cursor, const Outline *outline) {
    if (token_is(outline->last, "let"))
        return 0;
    if (token_is(outline->last, "}"))
        return AS_SEQUEL;
    if (token_is(outline->last, "in"))
        return AS_ZONE | AS_LOCAL | AS_VALUE;
    if (outline->bracket)
        return roles_in_brackets(cursor, outline);
    cursor->power = outline->clause->power;
    bool ends_term = !outline->last->spelling || token_among(outline->last, ")|]");
    return ends_term ? outline->clause->later : outline->clause->first;
}

static Roles roles_after(Cursor *cursor, Stretch statement) {
    Outline outline = outline_of(statement);
    if (!outline.last)
        return STATEMENT_STARTS[cursor->block];
    if (token_is(outline.last, ".") && outline.last > statement.first)
        return roles_after_dot(cursor, outline.last);
    if (outline.key)
        return roles_in_field(cursor, &outline);
    if (cursor->block == AT_TOP && outline.clause == CLAUSES)
        return roles_at_top(cursor, &outline);
    if (cursor->block != AMONG_STEPS)
        return roles_in_expression(cursor, &outline);
    if (outline.verb || !token_is(statement.first, "expect"))
        return roles_in_step(cursor, &outline);
    return roles_in_expression(cursor, &outline) | AS_TITLE;
}

void find_roles(Cursor *cursor) {
    cursor->roles = roles_after(cursor, cursor->statement);
    if (is_quoted(cursor->token))
        cursor->roles &= AS_TITLE;
}
