// Uses of the vocabulary and of definitions: who acts, which argument is which, and which row of
// several is meant.
#include "grammar/check/checker.h"

#include "grammar/syntax/forms.h"

#include <limits.h>

typedef const Node *Arguments[MAX_PARAMETERS];

static const struct {
    unsigned situation;
    const char *when;
    const char *hint;
} SITUATIONS[] = {
    {IN_TEST, "in a test", "cards cannot ask this"},
    {IN_RUN_BLOCK, "in the block of a `run`",
     "write `run(hq) { on success { ... } }`; to answer any successful run, use `on "
     "successful_run`"},
    {IN_INTERRUPT, "in an interrupt", "write the ability as `before damage { ... }`"},
    {IN_REPEAT, "inside `repeat { ... }`", "put that around the steps that are done again"},
    {AT_MOVE, "when a card is about to move",
     "use it in `before anyone.trash(...)`, or before another event that moves a card"},
    {AT_DAMAGE, "when damage is about to be done", "use it in `before damage { ... }`"},
    {AT_DRAW, "as cards are drawn", "use it in `on draw { ... }`"},
    {AT_SUBROUTINE, "for an event that is about one subroutine",
     "use it in `on break` or `before subroutine_resolves`"},
    {AFTER_TRACE, "after a trace", "put `trace(3)` before it"},
    {HAS_X, "after a cost with X in it",
     "write `cost: x` or `ability x credits`; to use it later, first name it with `let paid = x`; "
     "inside an ability, write `let paid = spend(any number of credits)`"},
    {HAS_AMOUNT, "for an event that is of a number of things",
     "use it in `on draw`, `before damage` and the like"},
    {AFTER_BIDS, "after a Psi Game", "put `psi_game` before it"},
    {AT_SCORE, "as an agenda is scored", "use it inside `on score(this) { ... }`"},
    {AT_BREACH, "as a breach begins",
     "put it inside `on breach(attacked) { ... }`, or name the server"},
    {IN_BREACH, "during a breach", "use it in `on breach`, `on access` or the block of a `breach`"},
    {IN_ACCESS, "during an access",
     "use it in `on access(...)`, in an ability `during access`, or under `while accessed`"},
    {IN_ENCOUNTER, "during an encounter",
     "use it in a paid ability, a subroutine or `on encounter`"},
    {RUNNING, "during a run",
     "use it in a subroutine, a trigger such as `on encounter` or a paid ability `during run`; or "
     "under `if running`"},
};

// What a card's author wrote, where the word that needs the situation is inside a definition.
static const char *as_written(const Checker *checker, const char *what) {
    for (const Expansion *use = checker->place.names.expansion; use; use = use->outer)
        what = use->keyword->word.name;
    return what;
}

bool require_situation(Checker *checker, Span span, const char *what, unsigned needs) {
    AbilityTree *paid = checker->place.paid;
    // A paid ability that speaks of an encounter can be used only in one (9.5.6).
    if (paid && needs & IN_ENCOUNTER &&
        (paid->timing == TIMING_ANY_WINDOW || paid->timing == TIMING_RUN))
        paid->timing = TIMING_ENCOUNTER;
    if (paid && needs & IN_ENCOUNTER)
        paid->of_encounter = true;
    unsigned known = checker->place.situation |
                     (paid && paid->timing == TIMING_ENCOUNTER ? RUNNING | IN_ENCOUNTER : 0);
    if (paid && paid->timing == TIMING_ANY_WINDOW && needs == LIKELY_IN_RUN)
        return true; // Its user picks the moment, and at any other it is idle (6.1.4c).
    for (int i = 0; i < COUNT_OF(SITUATIONS); i++) {
        if (!(needs & ~known & SITUATIONS[i].situation))
            continue;
        bool of_run = SITUATIONS[i].situation == RUNNING;
        bool may_make_run = of_run && checker->card && checker->card->printed.type == EVENT;
        report(checker, span, of_run ? "outside-run" : "no-context",
               "`%s` makes sense only %s, and this could be at another time\n%s",
               as_written(checker, what), SITUATIONS[i].when,
               may_make_run
                   ? "put it in the block of the run, as in `run(rd) { on success { ... } }`"
                   : SITUATIONS[i].hint);
        return false;
    }
    return true;
}

// `about` is the parameter that the mistake is in, if that is known.
static bool report_usage(Checker *checker, Span span, const Word *word, const char *problem,
                         const Parameter *about) {
    const Parameter *shown = about ? about : word->parameters;
    if (checker->trying) { // Only the weight counts, and the hint is slow to write.
        report(checker, span, "wrong-arguments", "\n");
        return false;
    }
    Text hint = {0};
    text_add(&hint, "it is written `");
    add_word_form(word, &hint);
    text_add(&hint, "`");
    if (shown->name && shown->type < TYPE_CREDITS && shown->type != TYPE_SWITCH &&
        shown->type != TYPE_EFFECTS && shown->type != TYPE_ABILITIES) {
        text_add(&hint, ", where ");
        add_placeholder(shown, &hint);
        text_format(&hint, " is %s, such as `%s`", TYPES[shown->type].english,
                    shown->type == TYPE_PILE && shown->zones == ZONES_DECKS
                        ? "stack"
                        : TYPES[shown->type].example);
    }
    report(checker, span, "wrong-arguments", "`%s` %s%s%s%s\n%s", word->name, problem,
           about ? " `" : "", about ? about->name : "", about ? "`" : "", hint.bytes);
    text_destroy(&hint);
    return false;
}

static int parameter_named(const Word *word, const Node *name) {
    for (int i = 0; i < word_parameter_count(word); i++)
        if (is_name(name, word->parameters[i].name))
            return i;
    return UNSPECIFIED;
}

static bool place_argument(Checker *checker, const Word *word, const Node *node,
                           Arguments arguments) {
    bool labelled = node->kind == NODE_LABELLED;
    int index = parameter_named(word, labelled ? node->left : node);
    if (!labelled && (index == UNSPECIFIED || word->parameters[index].type != TYPE_SWITCH)) {
        index = 0;
        while (index < word_parameter_count(word) &&
               (arguments[index] || word->parameters[index].type == TYPE_SWITCH))
            index++;
        if (index == word_parameter_count(word))
            return report_usage(checker, node->span, word, "has no use for this argument", NULL);
    }
    if (index == UNSPECIFIED)
        return report_usage(checker, node->left->span, word, "has no argument of this name", NULL);
    if (arguments[index])
        return report_usage(checker, node->span, word, "is given two of", &word->parameters[index]);
    if (labelled && word->parameters[index].type == TYPE_SWITCH)
        return report_usage(checker, node->span, word, "takes just the word",
                            &word->parameters[index]);
    arguments[index] = labelled ? node->right : node;
    return true;
}

// `by:` and `during_run` can go in any event, and `unpreventable` in any effect that only proposes
// one.
static bool is_universal(const Term *call, const Node *argument) {
    if (term_is_of(call, EVENTS))
        return is_name(argument, "during_run") ||
               (argument->kind == NODE_LABELLED && is_name(argument->left, "by"));
    return term_is_effect(call) && call->word->proposes && is_name(argument, "unpreventable");
}

static bool takes_block(Type type) {
    return type == TYPE_EFFECTS || type == TYPE_ABILITIES;
}

static bool match_arguments(Checker *checker, const Term *call, const Node *node,
                            const Node *receiver, const Node *block, Arguments arguments) {
    const Word *word = call->word;
    if (receiver && !place_argument(checker, word, receiver, arguments))
        return false;
    FOR_EACH (argument, node->list)
        if (!is_universal(call, argument) && !place_argument(checker, word, argument, arguments))
            return false;
    int last = word_parameter_count(word) - 1;
    if (block && last >= 0 && takes_block(word->parameters[last].type) && !arguments[last])
        arguments[last] = block;
    else if (block && !place_argument(checker, word, block, arguments))
        return false;
    for (int i = 0; i < word_parameter_count(word); i++)
        if (!arguments[i] && word->parameters[i].presence == REQUIRED)
            return report_usage(checker, node->span, word, "is missing its", &word->parameters[i]);
    return true;
}

static Term *this_by_default(Checker *checker, Span span, Type type) {
    Term *card = this_card(checker, span);
    if (type != TYPE_CARD_FILTER || failed(card))
        return card;
    Term *trait =
        TERM(checker, span, TERM_EXACTLY, .left = card, .zones = card->zones, .located = true);
    return TERM(checker, span, TERM_DESCRIPTION, type, .list = trait, .zones = card->zones,
                .located = true);
}

static Term *check_argument(Checker *checker, const Node *call, const Parameter *parameter,
                            const Node *node) {
    if (!node)
        return parameter->presence == THIS_BY_DEFAULT
                   ? this_by_default(checker, call->span, parameter->type)
                   : NULL;
    if (parameter->type == TYPE_SWITCH)
        return constant(checker, node->span, TYPE_SWITCH, true);
    const char *outer = checker->place.taker;
    checker->place.taker =
        parameter->type >= TYPE_CREDITS && same_text(parameter->name, "amount") ? call->text : NULL;
    Term *argument = check_value(checker, node, parameter->type);
    checker->place.taker = outer;
    return argument;
}

// ---- The vocabulary

static bool names_actor(Checker *checker, const Node *node, WordClass class) {
    if (class == QUERIES || !node->left)
        return false;
    const char *receiver = word_of(checker, node->left);
    return find_player(checker, receiver) != UNSPECIFIED ||
           (class == EVENTS && same_text(receiver, "anyone"));
}

static Side unnamed_actor(Checker *checker, const Node *node, const Word *word) {
    const char *name = word->name;
    if (word->actor == BY_NAMED)
        report(checker, node->span, "which-player",
               "say which player must `%s`\nwrite `corp.%s`, `runner.%s` or `anyone.%s`", name,
               name, name, name);
    if (word->flags & PERSONAL && checker->place.you_is_unclear)
        report(checker, node->span, "which-player",
               "either player could be the one to `%s` here\nwrite `corp.%s` or `runner.%s`", name,
               name, name);
    return word->actor == BY_YOU && checker->card ? checker->place.you : NOBODY;
}

static Side check_actor(Checker *checker, const Node *node, const Word *word, bool named) {
    Side only = word->actor == BY_CORP ? CORP : word->actor == BY_RUNNER ? RUNNER : NOBODY;
    if (!named)
        return only != NOBODY ? only : unnamed_actor(checker, node, word);
    int player = find_player(checker, word_of(checker, node->left));
    if (word->actor == BY_NOBODY || (only != NOBODY && player != (int)only))
        report(checker, node->left->span, "which-player", "`%s` is %s%s\nwrite just `%s`",
               word->name, only == NOBODY ? "not something that a player does" : "done only by ",
               only == NOBODY ? "" : SIDE_NAMES[only], word->name);
    return player == UNSPECIFIED ? NOBODY : (Side)player;
}

// A lingering amount is worked out by the ability that makes it, which may have an X. Any other is
// worked out for each card that it applies to.
static void enter_static_amount(Checker *checker, const Term *call) {
    if (checker->place.lingering)
        checker->place.situation |= checker->place.maker_has_x ? HAS_X : 0;
    else
        bind_subject(checker, call);
}

static Term *check_row(Checker *checker, const Node *node, WordClass class, int row) {
    const Word *word = word_at(class, row);
    int blame = checker->blame;
    bool named = names_actor(checker, node, class);
    Term *call = TERM(checker, node->span, TERM_WORD, word->result, .word = word, .value = row,
                      .zones = ZONES_ALL);
    call->actor = check_actor(checker, node, word, named);
    Arguments arguments = {0};
    if (!match_arguments(checker, call, node, named ? NULL : node->left, NULL, arguments))
        return TERM(checker, node->span, TERM_ERROR);
    require_situation(checker, node->span, word->name, word->needs);
    for (int i = 0; i < word_parameter_count(word); i++) {
        Place outer = checker->place;
        if (class == STATICS && word->parameters[i].type >= TYPE_CREDITS)
            enter_static_amount(checker, call);
        call->arguments[i] = check_argument(checker, node, &word->parameters[i], arguments[i]);
        checker->place.names = outer.names;
        checker->place.situation = outer.situation;
        if (failed(call->arguments[i]))
            return call->arguments[i];
        if (call->arguments[i])
            check_targets(checker, call, i);
    }
    FOR_EACH (argument, node->list) {
        call->during_run |= is_name(argument, "during_run") && class == EVENTS;
        if (is_universal(call, argument) && argument->kind == NODE_LABELLED)
            check_cause(checker, call, argument->right);
        call->unpreventable |= is_universal(call, argument) && class == EFFECTS;
    }
    return checker->blame == blame ? call : TERM(checker, node->span, TERM_ERROR);
}

static bool gives(const Word *word, Type result) {
    return result == TYPE_NOTHING || word->result == result ||
           (result == TYPE_CARDS && word->result == TYPE_CARD);
}

static int blame_for_row(Checker *checker, const Node *node, WordClass class, int row) {
    int before = checker->blame;
    checker->trying++;
    check_row(checker, node, class, row);
    checker->trying--;
    int blame = checker->blame - before;
    checker->blame = before;
    return blame;
}

Term *check_word(Checker *checker, const Node *node, WordClass class, Type result) {
    int best = UNSPECIFIED;
    int least_blame = INT_MAX;
    FOR_EACH_ROW (row, checker, class, node) {
        if (!gives(word_at(class, row), result))
            continue;
        if (best == UNSPECIFIED) {
            best = row;
            continue;
        }
        if (least_blame == INT_MAX)
            least_blame = blame_for_row(checker, node, class, best);
        int blame = least_blame ? blame_for_row(checker, node, class, row) : INT_MAX;
        if (blame < least_blame) {
            best = row;
            least_blame = blame;
        }
    }
    return best == UNSPECIFIED ? NULL : check_row(checker, node, class, best);
}

// ---- Definitions

static bool is_being_expanded(const Checker *checker, const KeywordTree *keyword) {
    for (const Expansion *expansion = checker->place.names.expansion; expansion;
         expansion = expansion->outer)
        if (expansion->keyword == keyword)
            return true;
    return false;
}

// A block of effects is checked only where the definition puts it, as that decides what it may do.
static bool bind_parameters(Checker *checker, const Node *node, Term *call, Arguments arguments,
                            Binding **bindings) {
    for (int i = 0; i < word_parameter_count(call->word); i++) {
        const Parameter *parameter = &call->word->parameters[i];
        bool effects = takes_block(parameter->type);
        arguments[i] = arguments[i] ? arguments[i] : ((const KeywordTree *)call->word)->defaults[i];
        if (effects != (arguments[i]->kind == NODE_BLOCK))
            call->arguments[i] = report_mismatch(checker, arguments[i], parameter->type);
        else if (!effects)
            call->arguments[i] = check_argument(checker, node, parameter, arguments[i]);
        if (failed(call->arguments[i]))
            return false;
        Binding *binding = ARENA_NEW(checker->arena, Binding);
        *binding =
            (Binding){parameter->name, .argument = arguments[i], .names = checker->place.names,
                      .worded = &call->arguments[i], .outer = *bindings};
        *bindings = binding;
    }
    return true;
}

Term *check_keyword(Checker *checker, const Node *node, const Node *block, NodeCheck *check_meaning,
                    Type type) {
    const KeywordTree *keyword = find_keyword(checker, node);
    if (keyword->body->kind == NODE_ERROR)
        return already_reported(checker, node->span);
    if (is_being_expanded(checker, keyword))
        return report(checker, node->span, "recursive",
                      "`%s` is defined in terms of itself\na definition cannot use itself, even "
                      "through another",
                      node->text);
    Term *call = TERM(checker, node->span, TERM_DEFINED, type, .word = &keyword->word,
                      .actor = checker->place.you);
    Arguments arguments = {0};
    Binding *bindings = NULL;
    if (!match_arguments(checker, call, node, node->left, block, arguments) ||
        !bind_parameters(checker, node, call, arguments, &bindings))
        return TERM(checker, node->span, TERM_ERROR);

    Names outer = checker->place.names;
    Expansion *expansion = ARENA_NEW(checker->arena, Expansion);
    *expansion = (Expansion){keyword, node->span, outer.expansion};
    checker->place.names = (Names){bindings, expansion};
    call->body = check_meaning(checker, keyword->body, type);
    call->zones = call->body->zones;
    checker->place.names = outer;
    return failed(call->body) ? call->body : call;
}
