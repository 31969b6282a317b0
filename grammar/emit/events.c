// Code that asks whether an occurrence is of the events that an ability names.
#include "grammar/emit/emitter.h"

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

static void emit_fact_test(Emitter *emitter, Query test, int occurrence, int value,
                           Label *otherwise) {
    emit_occurrence(emitter, occurrence);
    emit(emitter, OP_PUSH, value);
    emit(emitter, OP_QUERY, test);
    emit_jump(emitter, OP_JUMP_UNLESS, otherwise);
}

static void emit_player(Emitter *emitter, const Term *event, int occurrence, Label *otherwise) {
    bool either_player = event->word->actor != BY_CORP && event->word->actor != BY_RUNNER;
    if (either_player && event->actor != NOBODY)
        emit_fact_is(emitter, QUERY_EVENT_PLAYER, occurrence, event->actor, otherwise);
}

// The events that an occurrence is for: one that is paid for, prevented or done by an action. Where
// the word has a player, the occurrence's is that one.
static void emit_purposes(Emitter *emitter, const Term *call, const Term *events, int occurrence,
                          Label *otherwise) {
    Label matched = {0};
    FOR_EACH (event, events) {
        Label next = {0};
        emit_fact_is(emitter, QUERY_EVENT_PURPOSE, occurrence, event->value, &next);
        if (call->word->actor == BY_NOBODY)
            emit_player(emitter, event, occurrence, &next);
        emit_filters(emitter, event, occurrence, false, &next);
        jump_if_held(emitter, &next, &matched);
    }
    emit_jump(emitter, OP_JUMP, otherwise);
    place_label(emitter, &matched);
}

static Query fact_described(const Term *call, int index) {
    if (call->word->parameters[index].type == TYPE_SERVER_FILTER)
        return QUERY_EVENT_SERVER;
    bool second = index > 0 && call->word->parameters[0].type == TYPE_CARD_FILTER;
    return second || term_is_word(call, STATICS, STATIC_INSTALL_ON) ? QUERY_EVENT_OTHER
                                                                    : QUERY_EVENT_CARD;
}

static void emit_cause(Emitter *emitter, const Term *event, int occurrence, Label *otherwise) {
    if (event->during_run)
        emit_fact_is(emitter, QUERY_EVENT_IS_IN_RUN, occurrence, true, otherwise);
    if (event->means)
        emit_fact_is(emitter, QUERY_EVENT_MEANS, occurrence, event->means, otherwise);
    if (!event->cause)
        return;
    emit_fact(emitter, QUERY_EVENT_CAUSE, occurrence);
    emit_jump(emitter, OP_JUMP_UNLESS, otherwise);
    emit_fact(emitter, QUERY_EVENT_CAUSE, occurrence);
    emit_fits(emitter, event->cause, otherwise);
}

void emit_filters(Emitter *emitter, const Term *call, int occurrence, bool known_own,
                  Label *otherwise) {
    bool of_event = term_is_of(call, EVENTS);
    int switches = 0;
    for (int i = 0; i < word_parameter_count(call->word); i++) {
        Type type = call->word->parameters[i].type;
        const Term *argument = call->arguments[i] ? term_expanded(call->arguments[i]) : NULL;
        switches += type == TYPE_SWITCH;
        if (!argument ||
            (!of_event && (type == TYPE_SWITCH ? !call->word->narrows
                                               : call->arguments[i] == static_amount(call))))
            continue;
        if (type == TYPE_SWITCH) {
            emit_fact_test(emitter, QUERY_EVENT_SWITCH, occurrence, FIRST_SWITCH << (switches - 1),
                           otherwise);
        } else if (type == TYPE_ZONES) {
            emit_fact_test(emitter, QUERY_EVENT_ZONE_IN, occurrence, argument->value, otherwise);
        } else if (type == TYPE_DAMAGE_KINDS) {
            emit_fact_test(emitter, QUERY_EVENT_DETAIL_IN, occurrence, argument->value, otherwise);
        } else if (type == TYPE_EVENTS) {
            emit_purposes(emitter, call, argument->list, occurrence, otherwise);
        } else if (argument->kind != TERM_DESCRIPTION) {
            emit_fact_is(emitter, QUERY_EVENT_DETAIL, occurrence, argument->value, otherwise);
        } else if (argument->list &&
                   !(i == 0 && known_own && describes_this(argument) && !argument->list->next)) {
            if (of_event && type == TYPE_CARD_FILTER && call->word->provides & HAS_AMOUNT) {
                emit_fact(emitter, fact_described(call, i), occurrence); // It may be about no card.
                emit_jump(emitter, OP_JUMP_UNLESS, otherwise);
            }
            emit_fact(emitter, fact_described(call, i), occurrence);
            emit_fits(emitter, argument, otherwise);
        }
    }
    emit_cause(emitter, call, occurrence, otherwise);
}

void emit_events(Emitter *emitter, const Term *events, int occurrence, Hooks known_own,
                 Label *otherwise) {
    Label matched = {0};
    FOR_EACH (event, events) {
        Label next = {0};
        Label *mismatch = event->next ? &next : otherwise;
        if (occurrence != PRESENT_OCCURRENCE || events->next)
            emit_fact_is(emitter, QUERY_EVENT_KIND, occurrence, event->value, mismatch);
        emit_player(emitter, event, occurrence, mismatch);
        emit_filters(emitter, event, occurrence, (known_own & HOOK(event->value)) != 0, mismatch);
        if (event->next)
            jump_if_held(emitter, &next, &matched);
    }
    place_label(emitter, &matched);
}
