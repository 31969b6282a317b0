// Code that asks whether a card or a server fits a description.
#include "grammar/emit/emitter.h"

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
        emit(emitter, OP_QUERY,
             value->type == TYPE_CARDS && term_expanded(value)->kind == TERM_WORD
                 ? QUERY_IS_AMONG_FRESH
                 : QUERY_IS_AMONG);
    emit_jump(emitter, OP_JUMP_UNLESS, otherwise);
}

static void emit_at(Emitter *emitter, const Term *trait, int subject, Label *otherwise) {
    emit_comparison(emitter, subject, QUERY_IS_IN, trait->zones, otherwise);
    emit(emitter, OP_LOAD, subject);
    emit(emitter, OP_QUERY, QUERY_SERVER);
    emit_fits(emitter, trait->right, otherwise);
}

static void emit_on_some_card(Emitter *emitter, const Term *hosts, int subject, Label *otherwise) {
    emit(emitter, OP_LOAD, subject);
    emit(emitter, OP_QUERY, QUERY_HOST);
    int host = store_in_new_local(emitter);
    emit(emitter, OP_LOAD, host);
    emit_jump(emitter, OP_JUMP_UNLESS, otherwise);
    emit_description(emitter, hosts, host, ZONES_ALL, otherwise);
    emitter->locals = host;
}

static void emit_relation(Emitter *emitter, const Term *trait, int subject, Label *otherwise) {
    bool hosted = trait->kind == TERM_ON;
    emit(emitter, OP_LOAD, subject);
    if (hosted)
        emit(emitter, OP_QUERY, QUERY_HOST);
    emit_value(emitter, trait->kind == TERM_COPY ? trait->right : trait->left);
    emit(emitter, OP_QUERY,
         hosted                     ? QUERY_IS_AMONG
         : trait->kind == TERM_COPY ? QUERY_HAS_DEFINITION
                                    : QUERY_HAS_KIND);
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
    case TERM_OF_KIND:
    case TERM_COPY:
        if (trait->kind == TERM_ON && trait->right)
            emit_on_some_card(emitter, trait->right, subject, otherwise);
        else
            emit_relation(emitter, trait, subject, otherwise);
        break;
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
