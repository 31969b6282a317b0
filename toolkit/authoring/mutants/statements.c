// Mutants of abilities and statements.
#include "toolkit/authoring/mutants/edits.h"

// This takes the place of an effect that cannot just be deleted, such as the only one in a block.
static const char NOTHING[] = "gain(0 credits)";

static void mutate_statement(Mutator *mutator, const Node *node);

static bool is_call_of(const Node *node, const char *name) {
    return node && node->kind == NODE_NAME && same_text(node->text, name);
}

static bool is_rule(const Node *node) {
    return node->kind != NODE_FIELDS &&
           !(node->kind == NODE_USE &&
             (is_call_of(node->left, "waive") || is_call_of(node->left, "draft")));
}

// Whether removing the statement is as good as removing the only effect in its block.
static bool is_only_a_wrapper(const Node *node) {
    return !node->otherwise && node->kind != NODE_USE && node->kind != NODE_PAID &&
           node->kind != NODE_MAY && node->kind != NODE_MAY_PAY && node->kind != NODE_THEN;
}

// Whether its block holds abilities that go with an effect, and can be left out.
static bool has_linked_abilities(const Node *node) {
    return node->kind == NODE_USE &&
           (is_call_of(node->left, "run") || is_call_of(node->left, "install"));
}

static void remove_statement(Mutator *mutator, const Node *node, const Node *block,
                             const Node *owner) {
    Span span = node_extent(node);
    if (owner->kind == NODE_CHOOSE ||
        (!block->list->next && !has_linked_abilities(owner) && !is_only_a_wrapper(owner)))
        edit_without(mutator, EFFECT_REMOVED, span, span, NOTHING, NULL);
    else if (block->list->next)
        edit_delete(mutator, EFFECT_REMOVED, span);
    else if (has_linked_abilities(owner))
        edit_without(mutator, EFFECT_REMOVED, block->span, span, "", NULL);
}

// `owner` is the statement that the block belongs to. An `else if` has no braces.
static void mutate_block(Mutator *mutator, const Node *block, const Node *owner) {
    if (block && block->kind != NODE_BLOCK) {
        mutate_statement(mutator, block);
        return;
    }
    FOR_EACH (node, block ? block->list : NULL) {
        if (!is_rule(node))
            continue;
        remove_statement(mutator, node, block, owner);
        mutate_statement(mutator, node);
    }
}

// ---- Qualifiers

static bool is_about_access(const Node *ability) {
    FOR_EACH (event, ability->right)
        if (is_call_of(event, "access") && is_name(event->list, "this"))
            return true;
    return false;
}

// The word `if`, and the condition after it.
static Span if_clause(const Node *condition) {
    return span_with_word_before(node_extent(condition), "if");
}

static void drop_first(Mutator *mutator, const Node *ability, const Node *period) {
    Span events = node_extent(ability->right);
    FOR_EACH (event, ability->right)
        events.end = node_extent(event).end;
    Span span = span_with_word_before(events, "first");
    span.end = period->span.end;
    Text text = {0};
    text_add_span(&text, events);
    edit_replace(mutator, QUALIFIER_DROPPED, span, text_string(&text));
    text_destroy(&text);
}

static void mutate_during(Mutator *mutator, const Node *when) {
    const Node *against = when->kind == NODE_PHRASE ? when->list->next : NULL;
    if (against)
        edit_delete(mutator, QUALIFIER_DROPPED,
                    span_between(against->span, against->span.start, when->span.end));
}

static void mutate_qualifier(Mutator *mutator, const Node *ability, const Node *qualifier) {
    Span span = node_extent(qualifier);
    switch (qualifier->symbol) {
    case SYMBOL_ANYWHERE: break;
    case SYMBOL_FIRST: drop_first(mutator, ability, qualifier); break;
    case SYMBOL_BEFORE: mutate_events(mutator, qualifier->right); break;
    case SYMBOL_DURING:
        edit_delete(mutator, QUALIFIER_DROPPED, span);
        mutate_during(mutator, qualifier->right);
        break;
    case SYMBOL_DISCOUNT:
        edit_delete(mutator, EFFECT_REMOVED, span);
        mutate_value(mutator, qualifier->right);
        if (!qualifier->condition)
            break;
        edit_without(mutator, QUALIFIER_DROPPED, if_clause(qualifier->condition),
                     if_clause(qualifier->condition), "if you.credits >= 0", NULL);
        mutate_value(mutator, qualifier->condition);
        break;
    default: {
        // An ability about its own access must say where it works.
        bool places = qualifier->symbol == SYMBOL_WHILE || qualifier->symbol == SYMBOL_EXCEPT;
        edit_without(mutator, QUALIFIER_DROPPED, span, span,
                     places && is_about_access(ability) ? "anywhere" : "", NULL);
        if (qualifier->right)
            mutate_value(mutator, qualifier->right);
    }
    }
}

// ---- Statements

static void drop_condition(Mutator *mutator, const Node *condition) {
    if (!condition)
        return;
    edit_delete(mutator, QUALIFIER_DROPPED, if_clause(condition));
    mutate_value(mutator, condition);
}

// Leaves the block, which then always applies.
static void drop_guard(Mutator *mutator, const Node *node) {
    Span span = node_extent(node);
    Span block = node->body->span;
    if (node->kind == NODE_WHILE) // Abilities cannot stand in a bare block.
        block = span_between(block, node_extent(node->body->list).start, block.end - 1);
    Text kept = {0};
    text_add_span(&kept, block);
    edit_without(mutator, QUALIFIER_DROPPED, span,
                 span_between(span, span.start, node_extent(node->condition).end),
                 text_string(&kept), NULL);
    text_destroy(&kept);
    mutate_value(mutator, node->condition);
}

static void drop_may(Mutator *mutator, const Node *may) {
    const Node *parts[4] = {0};
    int count = 0;
    Text pattern = {0};
    if (may->condition) {
        text_add(&pattern, "if $ ");
        parts[count++] = may->condition;
    }
    text_add(&pattern, may->left ? "{ $.$" : "{ $");
    if (may->left)
        parts[count++] = may->left;
    parts[count++] = may->right;
    parts[count] = may->body;
    text_add(&pattern, !may->body ? " }" : may->right->kind == NODE_BLOCK ? "; $ }" : " then $ }");
    edit_without(mutator, QUALIFIER_DROPPED, node_extent(may), may->span, text_string(&pattern),
                 parts);
    text_destroy(&pattern);
}

static void mutate_joined(Mutator *mutator, const Node *node) {
    FOR_EACH (item, node->list) {
        if (node->kind == NODE_EITHER && !node->list->next->next)
            edit_without(mutator, EFFECT_REMOVED, node_extent(node), node_extent(item), "$",
                         PARTS(item->next ? item->next : node->list));
        else
            edit_delete_item(mutator, EFFECT_REMOVED, node->list, item);
        mutate_statement(mutator, item);
    }
}

static void mutate_ability(Mutator *mutator, const Node *node) {
    if (node->kind == NODE_TRIGGER)
        mutate_events(mutator, node->right);
    else
        mutate_costs(mutator, node->right);
    FOR_EACH (qualifier, node->list)
        mutate_qualifier(mutator, node, qualifier);
}

static void mutate_added_cost(Mutator *mutator, const Node *node) {
    mutate_events(mutator, node->left);
    mutate_costs(mutator, node->right);
    if (node->otherwise)
        mutate_value(mutator, node->otherwise);
}

// All of a statement but its `body` and its `otherwise`.
static void mutate_head(Mutator *mutator, const Node *node) {
    Span span = node_extent(node);
    switch (node->kind) {
    case NODE_USE: mutate_value(mutator, node->left); break;
    case NODE_LET:
    case NODE_EACH: mutate_value(mutator, node->right); break;
    case NODE_JOINED:
    case NODE_EITHER: mutate_joined(mutator, node); break;
    case NODE_BLOCK: mutate_block(mutator, node, node); break;
    case NODE_IF:
    case NODE_WHILE: drop_guard(mutator, node); break;
    case NODE_CANNOT: mutate_events(mutator, node->right); break;
    case NODE_TRIGGER:
    case NODE_PAID: mutate_ability(mutator, node); break;
    case NODE_MAY_PAY: mutate_costs(mutator, node->right); break;
    case NODE_PERSISTENT: edit_delete(mutator, QUALIFIER_DROPPED, node->span); break;
    case NODE_UNLESS:
        edit_delete(
            mutator, QUALIFIER_DROPPED,
            span_with_word_before(span_between(span, node->left->span.start, span.end), "unless"));
        mutate_costs(mutator, node->right);
        break;
    case NODE_THEN:
        if (node->body)
            edit_ignore_then(mutator, node);
        mutate_statement(mutator, node->right);
        break;
    case NODE_MAY:
        drop_may(mutator, node);
        mutate_statement(mutator, node->right);
        drop_condition(mutator, node->condition);
        break;
    case NODE_CHOOSE:
        if (node->right)
            mutate_value(mutator, node->right);
        drop_condition(mutator, node->condition);
        break;
    default: break;
    }
}

static void mutate_statement(Mutator *mutator, const Node *node) {
    if (node->kind == NODE_ADDED_COST) {
        mutate_added_cost(mutator, node);
        return;
    }
    mutate_head(mutator, node);
    mutate_block(mutator, node->body, node);
    mutate_block(mutator, node->otherwise, node);
}

void mutants_of_cards(Mutants *mutants, const Compilation *compilation) {
    for (int i = 0; i < compilation->program.card_count; i++) {
        const CardTree *card = compilation->program.cards[i];
        if (source_is_asked_about(card->span.source))
            mutate_block(&(Mutator){mutants, card}, card->node->body, card->node);
    }
}

void mutants_of_keywords(Mutants *mutants, const Compilation *compilation) {
    for (int i = 0; i < compilation->program.keyword_count; i++) {
        const KeywordTree *keyword = compilation->program.keywords[i];
        Mutator mutator = {mutants, .keyword = keyword};
        if (!source_is_asked_about(keyword->span.source))
            continue;
        if (keyword->body->kind == NODE_BLOCK)
            mutate_statement(&mutator, keyword->body);
        else
            mutate_value(&mutator, keyword->body);
    }
}
