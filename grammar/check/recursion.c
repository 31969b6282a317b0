// Definitions that use themselves. A use would find that out too, but only if some card has one.
#include "grammar/check/declarations.h"

enum { MAX_DEPTH = 200 }; // Anything deeper is refused where it is used.

typedef enum { UNSEEN, OPEN, CLOSED } Progress;

typedef struct {
    Checker *checker;
    Progress *progress; // For each definition.
    int depth;
} Walk;

static void walk_definition(Walk *walk, int index);

static bool has_let(const Node *node, const char *name, int depth) {
    if (node->kind == NODE_LET && same_text(node->text, name))
        return true;
    const Node *parts[] = {node->right, node->body, node->otherwise, node->list};
    for (int i = 0; i < COUNT_OF(parts) && depth < MAX_DEPTH; i++)
        FOR_EACH (part, parts[i])
            if (has_let(part, name, depth + 1))
                return true;
    return false;
}

// A counter, a subtype or a variable may share a definition's name.
static bool may_mean_other(const Checker *checker, const KeywordTree *user, const Node *node) {
    const char *name = node->text;
    if (!is_bare_name(node))
        return false;
    for (int i = 0; i < word_parameter_count(&user->word); i++)
        if (same_text(user->word.parameters[i].name, name))
            return true;
    return find_declared(checker, node->span, NAME_COUNTER, name) != UNSPECIFIED ||
           find_declared(checker, node->span, NAME_SUBTYPE, name) != UNSPECIFIED ||
           has_let(user->body, name, 0);
}

static void follow(Walk *walk, KeywordTree *user, const Node *use) {
    const KeywordTree *used = find_keyword(walk->checker, use);
    if (!used || may_mean_other(walk->checker, user, use))
        return;
    if (walk->progress[used->id] != OPEN) {
        walk_definition(walk, used->id);
        return;
    }
    if (used == user)
        report(walk->checker, use->span, "recursive",
               "`%s` is defined in terms of itself\nto repeat something, multiply its amount or "
               "use `for each`",
               use->text);
    else
        report(walk->checker, use->span, "recursive",
               "`%s` uses `%s`, which leads back to it\na definition cannot use itself, even "
               "through others",
               user->word.name, use->text);
    abandon_definition(walk->checker, user);
}

static void walk_node(Walk *walk, KeywordTree *user, const Node *node, bool as_value) {
    if (walk->depth == MAX_DEPTH || user->body->kind == NODE_ERROR)
        return;
    walk->depth++;
    if (node->kind == NODE_NAME && as_value)
        follow(walk, user, node);
    const Node *parts[] = {node->left, node->right,     node->condition,
                           node->body, node->otherwise, node->list};
    for (int i = node->kind == NODE_LABELLED; i < COUNT_OF(parts); i++)
        FOR_EACH (part, parts[i]) // The words after a number are its unit, or describe cards.
            walk_node(walk, user, part, node->kind != NODE_PHRASE || part == node->list);
    walk->depth--;
}

static void walk_definition(Walk *walk, int index) {
    KeywordTree *keyword = walk->checker->program->keywords[index];
    if (walk->progress[index] != UNSEEN)
        return;
    walk->progress[index] = OPEN;
    walk_node(walk, keyword, keyword->body, true);
    walk->progress[index] = CLOSED;
}

void check_recursion(Checker *checker) {
    int count = checker->program->keyword_count;
    Walk walk = {checker, arena_allocate(checker->arena, (size_t)count * sizeof(Progress))};
    for (int i = 0; i < count; i++)
        walk_definition(&walk, i);
}
