// The syntax tree. The parser knows the shapes of the language and none of its words: what a name
// or a phrase means depends on the type expected of it, which only the checker knows.
#pragma once

#include "grammar/arena.h"
#include "grammar/diagnostics.h"

typedef enum {
    NODE_ERROR, // Already reported.

    NODE_NUMBER,
    NODE_STRING,
    NODE_NAME,     // left.text(list), where the receiver and the arguments are optional
    NODE_LIST,     // [list]
    NODE_PHRASE,   // Two or more terms side by side, in `list`.
    NODE_PREFIX,   // symbol right
    NODE_BINARY,   // left symbol right
    NODE_LABELLED, // left: right

    NODE_BLOCK,   // { list }
    NODE_FIELDS,  // A line of labelled values, in `list`.
    NODE_USE,     // left [body]
    NODE_JOINED,  // list, joined by `and`
    NODE_LET,     // let text = right
    NODE_UNLESS,  // body unless left pays right
    NODE_MAY,     // [left] may right [if condition] [then body] [else otherwise]
    NODE_MAY_PAY, // [left] may pay right body [else otherwise]
    NODE_COSTS,   // list; with the symbol `or`, any one of them
    NODE_IF,      // if condition body [else otherwise]
    NODE_EITHER,  // either list, joined by `or`
    NODE_CHOOSE,  // [left] choose [right [if condition]] body
    NODE_FOR,     // for right body
    NODE_EACH,    // for each right body
    NODE_THEN,    // right [then body] [else otherwise]
    NODE_HEADED,  // text right [if condition] body, where the text is `when`, `until` or `repeat`
    NODE_ADDED_COST, // to left also pay right; or, to left may pay right for otherwise
    NODE_WHILE,      // while condition body
    NODE_CANNOT,     // [left] cannot right [more than list each otherwise] [if condition]
    NODE_TRIGGER,    // symbol right list body: the events, and then the qualifiers
    NODE_PAID,       // symbol right list body: the costs, and then the qualifiers
    NODE_QUALIFIER,  // symbol [right] [if condition]
    NODE_PERSISTENT, // persistent body

    // The `text` of the first two is all of the item, as it was written.
    NODE_DECLARATION, // list [body]
    NODE_DEFINITION,  // define left [right, its wording, and then its reminder] body
    NODE_TEST,        // test text { list }
    NODE_GIVEN,       // given body
    NODE_EXPECT,      // expect right
    NODE_STEP,        // list
} NodeKind;

typedef enum {
    SYMBOL_NONE,
    SYMBOL_ADD,
    SYMBOL_SUBTRACT,
    SYMBOL_MULTIPLY,
    SYMBOL_DIVIDE,
    SYMBOL_REMAINDER,
    SYMBOL_EQUAL,
    SYMBOL_NOT_EQUAL,
    SYMBOL_LESS,
    SYMBOL_AT_MOST,
    SYMBOL_GREATER,
    SYMBOL_AT_LEAST,
    SYMBOL_AND,
    SYMBOL_OR,
    SYMBOL_NOT,
    SYMBOL_IS,
    SYMBOL_IS_NOT,
    SYMBOL_WHERE,
    SYMBOL_CAN,
    SYMBOL_CANNOT,
    SYMBOL_IN,
    SYMBOL_ON,
    SYMBOL_NON,
    SYMBOL_UP_TO,
    SYMBOL_ANY_NUMBER,
    SYMBOL_ONE_OR_MORE,
    SYMBOL_BEFORE,
    SYMBOL_INSTEAD,
    SYMBOL_ABILITY,
    SYMBOL_INTERFACE,
    SYMBOL_WHILE,
    SYMBOL_EXCEPT,
    SYMBOL_ANYWHERE,
    SYMBOL_DURING,
    SYMBOL_IF,
    SYMBOL_ONCE,
    SYMBOL_FIRST,
    SYMBOL_BY,
    SYMBOL_DISCOUNT,
    SYMBOL_IMPLIED, // Marks a name that the checker has supplied, which no definition can hide.
    SYMBOL_COUNT
} Symbol;

typedef struct Node {
    NodeKind kind : 16;
    Symbol symbol : 16;
    int number;
    Span span;
    const char *text;
    struct Node *left, *right, *condition, *body, *otherwise;
    struct Node *list;
    struct Node *next; // In the list that it belongs to.
} Node;

#define FOR_EACH(item, first) \
    for (__typeof__(&*(first)) item = (first); item; (item) = (item)->next)

typedef struct {
    Node *first, *last;
} NodeList;

static inline bool node_is(const Node *node, NodeKind kind, Symbol symbol) {
    return node->kind == kind && node->symbol == symbol;
}
static inline bool is_bare_name(const Node *node) {
    return node && node->kind == NODE_NAME && !node->left && !node->list;
}
static inline bool is_name(const Node *node, const char *name) {
    return node && is_bare_name(node) && same_text(node->text, name);
}
