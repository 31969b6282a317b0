// Code for values, conditions and descriptions.
#include "grammar/emit/emitter.h"

static const Opcode OPERATIONS[SYMBOL_COUNT] = {
    [SYMBOL_ADD] = OP_ADD,           [SYMBOL_SUBTRACT] = OP_SUBTRACT,
    [SYMBOL_MULTIPLY] = OP_MULTIPLY, [SYMBOL_REMAINDER] = OP_REMAINDER,
    [SYMBOL_EQUAL] = OP_EQUAL,       [SYMBOL_NOT_EQUAL] = OP_NOT_EQUAL,
    [SYMBOL_LESS] = OP_LESS,         [SYMBOL_AT_MOST] = OP_AT_MOST,
    [SYMBOL_GREATER] = OP_GREATER,   [SYMBOL_AT_LEAST] = OP_AT_LEAST,
};

static bool is_logical(const Term *term) {
    return term->kind == TERM_NOT || term->kind == TERM_IS || term->kind == TERM_ANY ||
           (term->kind == TERM_BINARY && (term->symbol == SYMBOL_AND || term->symbol == SYMBOL_OR));
}

// Pushes 1, or 0 if control arrives by the label.
static void emit_truth(Emitter *emitter, Label *otherwise) {
    Label end = {0};
    emit(emitter, OP_PUSH, 1);
    if (!otherwise->last_jump)
        return;
    emit_jump(emitter, OP_JUMP, &end);
    emitter->depth--;
    place_label(emitter, otherwise);
    emit(emitter, OP_PUSH, 0);
    place_label(emitter, &end);
}

// Code that jumps only when something fails, made to jump when it holds.
static void jump_if_held(Emitter *emitter, Label *failed, Label *label) {
    emit_jump(emitter, OP_JUMP, label);
    place_label(emitter, failed);
}

// ---- Descriptions

static void emit_comparison(Emitter *emitter, int subject, Query query, int value,
                            Label *otherwise) {
    emit(emitter, OP_LOAD, subject);
    emit(emitter, OP_PUSH, value);
    emit(emitter, OP_QUERY, query);
    emit_jump(emitter, OP_JUMP_UNLESS, otherwise);
}

static void emit_trait(Emitter *emitter, const Term *trait, int subject, ZoneSet known,
                       Label *otherwise);

static void emit_alternatives(Emitter *emitter, const Term *alternatives, int subject,
                              Label *otherwise) {
    Label fits = {0};
    FOR_EACH (alternative, alternatives) {
        Label next = {0};
        emit_description(emitter, alternative, subject, ZONES_ALL,
                         alternative->next ? &next : otherwise);
        if (alternative->next)
            jump_if_held(emitter, &next, &fits);
    }
    place_label(emitter, &fits);
}

static void emit_exactly(Emitter *emitter, const Term *value, int subject, Label *otherwise) {
    emit(emitter, OP_LOAD, subject);
    emit_value(emitter, value);
    if (value->type == TYPE_SERVER)
        emit(emitter, OP_EQUAL, 0);
    else
        emit(emitter, OP_QUERY, QUERY_IS_AMONG);
    emit_jump(emitter, OP_JUMP_UNLESS, otherwise);
}

static void emit_at(Emitter *emitter, const Term *trait, int subject, Label *otherwise) {
    emit_comparison(emitter, subject, QUERY_IS_IN, trait->zones, otherwise);
    emit(emitter, OP_LOAD, subject);
    emit(emitter, OP_QUERY, QUERY_SERVER);
    emit_fits(emitter, trait->right, otherwise);
}

static void emit_relation(Emitter *emitter, const Term *trait, int subject, Label *otherwise) {
    bool hosted = trait->kind == TERM_ON;
    emit(emitter, OP_LOAD, subject);
    if (hosted)
        emit(emitter, OP_QUERY, QUERY_HOST);
    emit_value(emitter, hosted ? trait->left : trait->right);
    emit(emitter, OP_QUERY, hosted ? QUERY_IS_AMONG : QUERY_HAS_DEFINITION);
    emit_jump(emitter, OP_JUMP_UNLESS, otherwise);
}

static void emit_trait(Emitter *emitter, const Term *trait, int subject, ZoneSet known,
                       Label *otherwise) {
    bool only_zones = trait->kind == TERM_IN || term_is_word(trait, QUERIES, QUERY_IS_INSTALLED);
    if (only_zones && !(known & ~trait->zones))
        return;
    Label lacks = {0};
    switch (trait->kind) {
    case TERM_TYPE:
        emit_comparison(emitter, subject, QUERY_HAS_TYPE, trait->value, otherwise);
        break;
    case TERM_SUBTYPE:
        emit_comparison(emitter, subject, QUERY_HAS_SUBTYPE, trait->value, otherwise);
        break;
    case TERM_OWNER:
        emit_comparison(emitter, subject, QUERY_HAS_OWNER, trait->value, otherwise);
        break;
    case TERM_TITLE:
        emit_comparison(emitter, subject, QUERY_HAS_DEFINITION, trait->card->id, otherwise);
        break;
    case TERM_IN:
        emit_comparison(emitter, subject, trait->value ? QUERY_IS_AT_HAND : QUERY_IS_IN,
                        trait->zones, otherwise);
        break;
    case TERM_AT: emit_at(emitter, trait, subject, otherwise); break;
    case TERM_ON:
    case TERM_COPY: emit_relation(emitter, trait, subject, otherwise); break;
    case TERM_AMONG:
    case TERM_EXACTLY: emit_exactly(emitter, trait->left, subject, otherwise); break;
    case TERM_ONE_OF: emit_alternatives(emitter, trait->list, subject, otherwise); break;
    case TERM_DESCRIPTION: emit_description(emitter, trait, subject, known, otherwise); break;
    case TERM_NOT:
        emit_trait(emitter, trait->left, subject, known, &lacks);
        jump_if_held(emitter, &lacks, otherwise);
        break;
    case TERM_WHERE:
        trait->variable->slot = subject;
        emit_branch(emitter, trait->condition, false, otherwise);
        trait->variable->slot = NO_SLOT;
        break;
    default:
        emit(emitter, OP_LOAD, subject);
        emit(emitter, OP_QUERY, trait->value);
        emit_jump(emitter, OP_JUMP_UNLESS, otherwise);
        break;
    }
}

void emit_description(Emitter *emitter, const Term *description, int subject, ZoneSet known,
                      Label *otherwise) {
    FOR_EACH (trait, description->list)
        emit_trait(emitter, trait, subject, known, otherwise);
}

void emit_fits(Emitter *emitter, const Term *description, Label *otherwise) {
    emit_description(emitter, description, store_in_new_local(emitter), ZONES_ALL, otherwise);
    emitter->locals--;
}

// ---- Events

static void emit_occurrence(Emitter *emitter, int occurrence) {
    if (occurrence == PRESENT_OCCURRENCE)
        emit(emitter, OP_PUSH, 0);
    else
        emit(emitter, OP_LOAD, occurrence);
}

void emit_fact(Emitter *emitter, Query fact, int occurrence) {
    emit_occurrence(emitter, occurrence);
    emit(emitter, OP_QUERY, fact);
}

void emit_fact_is(Emitter *emitter, Query fact, int occurrence, int value, Label *otherwise) {
    emit_fact(emitter, fact, occurrence);
    emit(emitter, OP_PUSH, value);
    emit(emitter, OP_EQUAL, 0);
    emit_jump(emitter, OP_JUMP_UNLESS, otherwise);
}

static void emit_switch(Emitter *emitter, int occurrence, int bit, Label *otherwise) {
    emit_occurrence(emitter, occurrence);
    emit(emitter, OP_PUSH, bit);
    emit(emitter, OP_QUERY, QUERY_EVENT_SWITCH);
    emit_jump(emitter, OP_JUMP_UNLESS, otherwise);
}

// The event that is being paid for is the detail of the question.
static void emit_purposes(Emitter *emitter, const Term *events, Label *otherwise) {
    Label matched = {0};
    FOR_EACH (event, events) {
        Label next = {0};
        emit_fact_is(emitter, QUERY_EVENT_DETAIL, PRESENT_OCCURRENCE, event->value, &next);
        emit_filters(emitter, event, PRESENT_OCCURRENCE, false, &next);
        jump_if_held(emitter, &next, &matched);
    }
    emit_jump(emitter, OP_JUMP, otherwise);
    place_label(emitter, &matched);
}

static Query fact_described(const Term *call, int index) {
    if (call->word->parameters[index].type == TYPE_SERVER_FILTER)
        return QUERY_EVENT_SERVER;
    return index > 0 || term_is_word(call, STATICS, STATIC_INSTALL_ON) ? QUERY_EVENT_OTHER
                                                                       : QUERY_EVENT_CARD;
}

void emit_filters(Emitter *emitter, const Term *call, int occurrence, bool known_own,
                  Label *otherwise) {
    int switches = 0;
    for (int i = 0; i < MAX_PARAMETERS; i++) {
        Type type = call->word->parameters[i].type;
        const Term *argument = call->arguments[i] ? term_expanded(call->arguments[i]) : NULL;
        switches += type == TYPE_SWITCH;
        if (!argument || type == TYPE_NUMBER || type >= TYPE_CREDITS)
            continue;
        if (type == TYPE_SWITCH) {
            emit_switch(emitter, occurrence, FIRST_SWITCH << (switches - 1), otherwise);
        } else if (type == TYPE_EVENTS) {
            emit_purposes(emitter, argument->list, otherwise);
        } else if (argument->kind != TERM_DESCRIPTION) {
            emit_fact_is(emitter, QUERY_EVENT_DETAIL, occurrence, argument->value, otherwise);
        } else if (argument->list &&
                   !(i == 0 && known_own && describes_this(argument) && !argument->list->next)) {
            emit_fact(emitter, fact_described(call, i), occurrence);
            emit_fits(emitter, argument, otherwise);
        }
    }
}

void emit_events(Emitter *emitter, const Term *events, int occurrence, uint64_t known_own,
                 Label *otherwise) {
    Label matched = {0};
    FOR_EACH (event, events) {
        Label next = {0};
        Label *mismatch = event->next ? &next : otherwise;
        if (occurrence != PRESENT_OCCURRENCE || events->next)
            emit_fact_is(emitter, QUERY_EVENT_KIND, occurrence, event->value, mismatch);
        bool either_player = event->word->actor != BY_CORP && event->word->actor != BY_RUNNER;
        if (either_player && event->actor != NOBODY)
            emit_fact_is(emitter, QUERY_EVENT_PLAYER, occurrence, event->actor, mismatch);
        emit_filters(emitter, event, occurrence, known_own & BIT(event->value), mismatch);
        if (event->next)
            jump_if_held(emitter, &next, &matched);
    }
    place_label(emitter, &matched);
}

// ---- Conditions and values

void emit_branch(Emitter *emitter, const Term *condition, bool when, Label *label) {
    const Term *term = term_expanded(condition);
    Label skip = {0};
    if (!is_logical(term)) {
        emit_value(emitter, term);
        emit_jump(emitter, when ? OP_JUMP_IF : OP_JUMP_UNLESS, label);
    } else if (term->kind == TERM_NOT) {
        emit_branch(emitter, term->left, !when, label);
    } else if (term->kind == TERM_ANY) {
        emit_any(emitter, term->left, when, label);
    } else if (term->kind == TERM_IS) {
        emit_value(emitter, term->left);
        emit_fits(emitter, term->right, when ? &skip : label);
        if (when)
            jump_if_held(emitter, &skip, label);
    } else {
        bool deciding = term->symbol == SYMBOL_OR; // The value of the left side that settles it.
        emit_branch(emitter, term->left, deciding, deciding == when ? label : &skip);
        emit_branch(emitter, term->right, when, label);
        place_label(emitter, &skip);
    }
}

void emit_bounds(Emitter *emitter, const Term *selection) {
    if (selection->value == EXACTLY)
        emit_value(emitter, selection->left);
    else
        emit(emitter, OP_PUSH, selection->value == ALL ? MAX_AMOUNT : 0);
    if (selection->left)
        emit_value(emitter, selection->left);
    else
        emit(emitter, OP_PUSH, MAX_AMOUNT);
}

static void emit_subroutines(Emitter *emitter, const Term *selection) {
    Label wrong_ice = {0};
    emit_bounds(emitter, selection);
    if (selection->right->list) {
        emit(emitter, OP_QUERY, QUERY_ENCOUNTERED);
        emit_fits(emitter, selection->right, &wrong_ice);
    }
    emit_truth(emitter, &wrong_ice);
}

// A bit for each central server that fits, and one that stands for all remotes.
static void emit_server_kinds(Emitter *emitter, const Term *description) {
    emit(emitter, OP_PUSH, 1); // For no server, so that the set is never taken for "anywhere".
    for (int server = SERVER_HQ; server <= FIRST_REMOTE; server++) {
        Label unfit = {0};
        emit(emitter, OP_PUSH, server);
        emit_fits(emitter, description, &unfit);
        emit(emitter, OP_PUSH, (int)BIT(server));
        emit(emitter, OP_ADD, 0);
        place_label(emitter, &unfit);
    }
}

// Before it is made, a choice of cards or servers is 0, and one of an amount is 1.
static void emit_picked(Emitter *emitter, const Term *choice, int slot) {
    if (choice->chosen && TYPES[choice->type].width == 2)
        emit(emitter, OP_PUSH, choice->value);
    if (slot == NO_SLOT)
        emit(emitter, OP_PUSH, choice->chosen);
    else
        emit(emitter, OP_LOAD, slot);
    if (choice->type == TYPE_SEARCH)
        emit(emitter, OP_PUSH, choice->zones);
}

void emit_arguments(Emitter *emitter, const Term *call) {
    for (int i = 0; i < MAX_PARAMETERS; i++) {
        Type type = call->word->parameters[i].type;
        const Term *argument = call->arguments[i] ? term_expanded(call->arguments[i]) : NULL;
        if (!argument) { // A number that is left out is all there is.
            for (int n = 0; n < TYPES[type].width; n++)
                emit(emitter, OP_PUSH, type == TYPE_NUMBER ? MAX_AMOUNT : 0);
        } else if (type == TYPE_SUBROUTINES) {
            emit_subroutines(emitter, argument);
        } else if (type == TYPE_SERVER_KINDS) {
            emit_server_kinds(emitter, argument);
        } else if (choice_at(call, i)) {
            emit_picked(emitter, argument, emitter->targets[i]);
        } else {
            emit_value(emitter, argument);
        }
    }
}

static void emit_amount(Emitter *emitter, const Term *amount) {
    if (TYPES[amount->type].width == 2)
        emit(emitter, OP_PUSH, amount->value);
    if (amount->left)
        emit_value(emitter, amount->left);
    else
        emit(emitter, OP_PUSH, MAX_AMOUNT);
}

void emit_value(Emitter *emitter, const Term *value) {
    const Term *term = term_expanded(value);
    if (is_logical(term)) {
        Label untrue = {0};
        emit_branch(emitter, term, false, &untrue);
        emit_truth(emitter, &untrue);
        return;
    }
    switch (term->kind) {
    case TERM_CONSTANT: emit(emitter, OP_PUSH, term->value); break;
    case TERM_AMOUNT: emit_amount(emitter, term); break;
    case TERM_SUM: emit_sum(emitter, term); break;
    case TERM_VARIABLE:
        // A guard can look ahead to a value whose `let` has yet to come.
        if (term->variable->slot == NO_SLOT)
            emit_value(emitter,
                       term->variable->value ? term->variable->value : term->variable->origin);
        else
            emit(emitter, OP_LOAD, term->variable->slot);
        break;
    case TERM_BINARY:
        emit_value(emitter, term->left);
        emit_value(emitter, term->right);
        emit(emitter, OPERATIONS[term->symbol], 0);
        break;
    default:
        emit_arguments(emitter, term);
        emit(emitter, OP_QUERY, term->value);
        break;
    }
}
