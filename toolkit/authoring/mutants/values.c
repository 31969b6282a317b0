// Mutants of numbers, descriptions, conditions, events and costs.
#include "interp/support/memory.h"
#include "toolkit/authoring/mutants/edits.h"

// These say what is counted, and narrow nothing down.
static const char *const NOUNS[] = {
    "card",       "cards",       "credit",   "credits", "click",  "clicks", "counter",
    "counters",   "tag",         "tags",     "net",     "meat",   "core",   "bad_publicity",
    "subroutine", "subroutines", "strength", "server",  "servers"};

// These say how many.
static const char *const QUANTITIES[] = {"all", "any", "x"};

static bool is_one_of(const Node *node, const char *const *names, int count) {
    for (int i = 0; i < count; i++)
        if (is_name(node, names[i]))
            return true;
    return false;
}

static bool is_noun(const Node *node) {
    return is_one_of(node, NOUNS, COUNT_OF(NOUNS));
}

static bool is_quantity(const Node *node) {
    return node->kind == NODE_NUMBER || is_one_of(node, QUANTITIES, COUNT_OF(QUANTITIES)) ||
           node_is(node, NODE_PREFIX, SYMBOL_UP_TO) ||
           node_is(node, NODE_PREFIX, SYMBOL_ANY_NUMBER);
}

static bool is_amount(const Node *phrase) {
    const Node *last = phrase->list;
    while (last->next)
        last = last->next;
    return is_noun(last) && !strstr(last->text, "card") && !strstr(last->text, "subroutine") &&
           !strstr(last->text, "server");
}

static bool is_history(const Node *phrase) {
    const Node *when = phrase->list->next;
    return (is_name(when, "this") || is_name(when, "last")) &&
           (is_name(when->next, "turn") || is_name(when->next, "run"));
}

// `around` is the phrase that the number is read in.
static void alter_number(Mutator *mutator, const Node *number, Span around) {
    for (int altered = number->number + 1; altered >= number->number - 1 && altered > 0;
         altered -= 2) {
        Text text = {0};
        text_add_span(&text, span_between(around, around.start, number->span.start));
        text_format(&text, "%d", altered);
        text_add_span(&text, span_between(around, number->span.end, around.end));
        edit_replace(mutator, NUMBER_ALTERED, around, text_string(&text));
        text_destroy(&text);
    }
}

static void mutate_part(Mutator *mutator, const Node *part, const Node *whole) {
    if (part->kind == NODE_NUMBER)
        alter_number(mutator, part, node_extent(whole));
    else
        mutate_value(mutator, part);
}

static void drop_argument(Mutator *mutator, const Node *call, const Node *argument) {
    mutator->within = node_extent(call);
    if (call->list->next)
        edit_delete_item(mutator, QUALIFIER_DROPPED, call->list, argument);
    else
        edit_delete(mutator, QUALIFIER_DROPPED, node_extent(argument));
}

// Every argument of an event narrows it down. Those of other words that do are named, or flags.
static void mutate_call(Mutator *mutator, const Node *call, bool is_event) {
    if (call->left)
        mutate_value(mutator, call->left);
    FOR_EACH (argument, call->list) {
        if (is_event || argument->kind == NODE_LABELLED ||
            (argument != call->list && is_bare_name(argument)))
            drop_argument(mutator, call, argument);
        mutate_part(mutator, argument, call);
    }
}

static void keep_each_side(Mutator *mutator, const Node *node, Mutation kind) {
    Span span = node_extent(node);
    const char *pattern = span.start < node_extent(node->left).start ? "($)" : "$";
    edit_without(mutator, kind, span, node_extent(node->left), pattern, PARTS(node->right));
    edit_without(mutator, kind, span, node_extent(node->right), pattern, PARTS(node->left));
}

static void mutate_event(Mutator *mutator, const Node *event) {
    if (event->kind == NODE_NAME) {
        mutate_call(mutator, event, true);
    } else if (node_is(event, NODE_BINARY, SYMBOL_OR)) {
        keep_each_side(mutator, event, EFFECT_REMOVED);
        mutate_event(mutator, event->left);
        mutate_event(mutator, event->right);
    }
}

void mutate_events(Mutator *mutator, const Node *first) {
    FOR_EACH (event, first) {
        if (first->next)
            edit_delete_item(mutator, EFFECT_REMOVED, first, event);
        mutate_event(mutator, event);
    }
}

static void mutate_phrase(Mutator *mutator, const Node *phrase) {
    if (is_history(phrase)) {
        mutate_event(mutator, phrase->list);
        return;
    }
    FOR_EACH (word, phrase->list) {
        bool counts = is_quantity(word) || (word == phrase->list && is_name(word->next, "cards") &&
                                            word->kind != NODE_PREFIX && !is_bare_name(word));
        if (!is_amount(phrase) && !is_noun(word) && !counts) {
            mutator->within = node_extent(phrase);
            edit_delete_item(mutator, QUALIFIER_DROPPED, phrase->list, word);
        }
        mutate_part(mutator, word, phrase);
    }
}

static void mutate_binary(Mutator *mutator, const Node *node) {
    Span span = node_extent(node);
    switch (node->symbol) {
    case SYMBOL_AND: keep_each_side(mutator, node, QUALIFIER_DROPPED); break;
    case SYMBOL_OR:
    case SYMBOL_ADD: keep_each_side(mutator, node, EFFECT_REMOVED); break;
    case SYMBOL_WHERE:
    case SYMBOL_MULTIPLY:
    case SYMBOL_SUBTRACT:
        edit_without(mutator, QUALIFIER_DROPPED, span,
                     span_between(span, node_extent(node->left).end, node_extent(node->right).end),
                     span.start < node_extent(node->left).start ? "($)" : "$", PARTS(node->left));
        break;
    default: break;
    }
    mutate_part(mutator, node->left, node);
    mutate_part(mutator, node->right, node);
}

static void mutate_prefix(Mutator *mutator, const Node *node) {
    if (node->symbol == SYMBOL_UP_TO)
        edit_rewrite(mutator, QUALIFIER_DROPPED, node_extent(node), "$", PARTS(node->right));
    if (node->symbol == SYMBOL_ANY_NUMBER)
        edit_replace(mutator, QUALIFIER_DROPPED, node->span, "all");
    if (node->right)
        mutate_part(mutator, node->right, node);
}

void mutate_value(Mutator *mutator, const Node *node) {
    switch (node->kind) {
    case NODE_NUMBER: alter_number(mutator, node, node->span); break;
    case NODE_NAME: mutate_call(mutator, node, false); break;
    case NODE_PHRASE: mutate_phrase(mutator, node); break;
    case NODE_PREFIX: mutate_prefix(mutator, node); break;
    case NODE_BINARY: mutate_binary(mutator, node); break;
    case NODE_LABELLED: mutate_part(mutator, node->right, node); break;
    default: break;
    }
}

void mutate_costs(Mutator *mutator, const Node *costs) {
    FOR_EACH (cost, costs->list) {
        Span span = node_extent(cost);
        if (costs->list->next)
            edit_delete_item(mutator, EFFECT_REMOVED, costs->list, cost);
        else if (cost->kind == NODE_NAME)
            edit_without(mutator, EFFECT_REMOVED, span, span, "0 credits", NULL);
        mutate_value(mutator, cost);
    }
}
