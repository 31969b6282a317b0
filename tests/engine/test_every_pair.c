// What compiles does what it says: each event with each power over it, and each value with each way
// to change it, is either refused by the compiler or changes some game.
//
// Each pair is a Corp identity, beside a control that lacks the one line. An event wins the game
// for one of them or both, so a power that works changes when the game is won.
#include "engine/state/game.h"
#include "tests/support/matches.h"
#include "tests/support/testing.h"

enum { MATCHES = 3000, PROOFS = 3, MAX_PAIRS = 600 };

// In `line` and `control`, @ stands for the event or the value.
typedef struct {
    const char *line, *control;
    unsigned power;
} Form;

#define ON_EVENT "on @ { corp.win }"
static const Form POWERS[] = {
    {ON_EVENT, ""},
    {"cannot @", ON_EVENT, FORBIDDING},
    {"cannot @ more than 1 each game", "on @ if count(@ this game) > 1 { corp.win }", FORBIDDING},
    {"before @ { prevent }", ON_EVENT, INTERRUPTING},
    {"instead of @ { corp.win }", "", INTERRUPTING},
    {"to @ also pay 99 credits", ON_EVENT, CHARGING},
    {"cost_to(@, +99 credits)", ON_EVENT, CHARGING},
};

static const Form CHANGES[] = {
    {"@+2)", ""},
    {"@-2)", "@+1)"},
    {"@exactly 2)", ""},
    {"@at_most 0)", "@+1)"},
    {"@never_lowered)", "@+1); @-3)"},
};

// For the events that random games seldom come to, or only as a cost, which nothing interrupts
// (1.16.1a).
static const char *const PROVOCATIONS[EVENT_COUNT] = {
    [EVENT_REMOVE_BAD_PUBLICITY] = "take(1 bad_publicity); runner.remove(1 bad_publicity)",
    [EVENT_GAIN_CLICKS] = "runner.gain(1 click)",
    [EVENT_FLIP_CARD] = "runner.flip(1 installed runner card)",
    [EVENT_FORFEIT] = "runner.forfeit(1 agenda in stolen)",
    [EVENT_COUNTERS_REMOVED] = "place(1 power counter); remove(1 power counter)",
    [EVENT_PURGE] = "runner.purge",
    [EVENT_RELOCATE] = "swap(2 installed ice)",
    [EVENT_ENCOUNTER_ABILITY] =
        "for this turn { gains(ice) { on encounter(this) { give(1 tag) } } }",
    [EVENT_BYPASS] = "for this turn { on encounter { bypass } }",
    [EVENT_END_RUN] = "on encounter { runner.end_run }",
};

// The first move of nearly every game is to be installed or played, which nothing interrupts.
static const char *arguments_for(Event row) {
    const Parameter *first = &word_at(EVENTS, row)->parameters[0];
    if (row == EVENT_MOVE)
        return "(to: heap)";
    if (!first->name || first->presence != REQUIRED)
        return "";
    return first->type == TYPE_CARD_FILTER ? "(card)" : "(any server)";
}

typedef struct {
    Text source, lines[MAX_PAIRS];
    int count;
    Build build;
    IwMatch *matches;
    IwTable table;
} Pairs;

static void add_identity(Text *source, const char *role, int number, const char *rules,
                         const char *word) {
    text_format(source, "identity \"%s %d\" { faction: nbn, deck_size: 45, influence_limit: 15\n",
                role, number);
    for (const char *at = rules; *at; at++)
        text_add_bytes(source, *at == '@' ? word : at, *at == '@' ? strlen(word) : 1);
    text_add(source, "\n}\n");
}

// Returns false if the compiler refuses it.
static bool add_pair(Pairs *pairs, const Form *form, const char *word, const char *provocation) {
    Text rules = {0};
    Text source = {0};
    text_format(&rules, "%s\n", form->control);
    if (provocation)
        text_format(&rules, "on runner.turn_begins { %s }\n", provocation);
    add_identity(&source, "Control", pairs->count, rules.bytes, word);
    text_add(&rules, form->line);
    add_identity(&source, "Pair", pairs->count, rules.bytes, word);
    Build build = build_on_prelude("pair.card", source.bytes, source.length);
    bool compiles = build.compilation->pool;
    if (compiles) {
        assert_true(pairs->count < MAX_PAIRS);
        text_format(&pairs->lines[pairs->count++], "`%s` for `%s`", form->line, word);
        text_add(&pairs->source, source.bytes);
    }
    build_destroy(&build);
    text_destroy(&source);
    text_destroy(&rules);
    return compiles;
}

static void deal(Pairs *pairs) {
    IwPool *built_in = load_built_in_pool();
    Matches matches;
    matches_gather(&matches, built_in, NULL);
    pairs->matches = memory_allocate(MATCHES, sizeof *pairs->matches);
    for (int seed = 0; seed < MATCHES; seed++)
        pairs->matches[seed] = matches_pick(&matches, (uint64_t)seed);
    iw_pool_destroy(built_in);
    pairs->build = build_with("pairs.card", pairs->source.bytes, pairs->source.length);
    pairs->table = (IwTable){iw_game_create(), pairs->build.compilation->pool};
    assert_non_null(pairs->table.pool);
}

static void clear_away(Pairs *pairs) {
    for (int i = 0; i < pairs->count; i++)
        text_destroy(&pairs->lines[i]);
    text_destroy(&pairs->source);
    iw_game_destroy(pairs->table.game);
    build_destroy(&pairs->build);
    memory_free(pairs->matches);
}

typedef struct {
    int won_on; // 1 + the turn, if the identity's ability won the game; or 0.
    size_t digest;
} Outcome;

// A ban can keep a card from ending its own condition, and the fault then names that card.
static bool loops_for_ever(const IwTable *table) {
    const Game *game = table->game;
    return game->fault == FAULT_STEP_BUDGET &&
           table->pool->abilities[game->faulty_ability].hooks & HOOK(EVENT_STATE);
}

static Outcome play(Pairs *pairs, int number, bool control, int seed) {
    const Pool *pool = pairs->table.pool;
    IwMatch match = pairs->matches[seed];
    match.decks[CORP].identity =
        (DefinitionId)(pool->definition_count - 2 * (pairs->count - number) + !control);
    int decisions = iw_match_play(&pairs->table, &match, 0);
    IwStatus status = iw_game_status(pairs->table.game);
    Text problems = {0};
    if (status.ending == IW_FAULT && !loops_for_ever(&pairs->table)) {
        iw_ending_describe(&pairs->table, &problems);
        fail_msg("%s, with seed %d: %s", pairs->lines[number].bytes, seed, problems.bytes);
    }
    iw_deck_is_legal(&match.decks[CORP], pool, NULL, &problems);
    size_t digest = (size_t)decisions << 24 ^ problems.length << 12 ^
                    (size_t)iw_deck_influence(&match.decks[CORP], pool);
    text_destroy(&problems);
    return (Outcome){status.ending == IW_WON_BY_ABILITY ? 1 + status.turn : 0, digest};
}

// The rules put some occurrences beyond any card's reach, such as the trash of a played card.
static bool changes_its_event(Pairs *pairs, int number) {
    int changed = 0;
    for (int seed = 0; seed < MATCHES && changed < PROOFS; seed++)
        changed +=
            play(pairs, number, true, seed).won_on != play(pairs, number, false, seed).won_on;
    return changed == PROOFS;
}

static bool changes_a_game(Pairs *pairs, int number) {
    for (int seed = 0; seed < MATCHES; seed++)
        if (play(pairs, number, true, seed).digest != play(pairs, number, false, seed).digest)
            return true;
    return false;
}

static void judge(Pairs *pairs, bool (*works)(Pairs *, int)) {
    int idle = 0;
    deal(pairs);
    for (int number = 0; number < pairs->count; number++) {
        if (works(pairs, number))
            continue;
        print_error("%s compiles, and does nothing\n", pairs->lines[number].bytes);
        idle++;
    }
    print_message("%d pairs\n", pairs->count);
    clear_away(pairs);
    assert_int_equal(idle, 0);
}

// With whichever player it can have.
static void add_event(Pairs *pairs, Event row, const Form *form) {
    static const char *const PLAYERS[] = {"anyone.", "runner.", "corp.", ""};
    const Word *event = word_at(EVENTS, row);
    bool accepted = false;
    for (int i = 0; i < COUNT_OF(PLAYERS) && !accepted; i++) {
        Text word = {0};
        text_format(&word, "%s%s%s", PLAYERS[i], event->name, arguments_for(row));
        accepted = add_pair(pairs, form, word.bytes, PROVOCATIONS[row]);
        text_destroy(&word);
    }
    bool exempt = event->spared & form->power || event->needs || row == EVENT_WIN ||
                  (form->power == CHARGING && event->actor == BY_NOBODY);
    if (!accepted && !exempt)
        fail_msg("`%s` is refused for `%s`", form->line, event->name);
}

TEST(each_power_works_on_each_event) {
    static Pairs pairs;
    for (Event row = 0; row < EVENT_COUNT; row++)
        for (int i = 0; i < COUNT_OF(POWERS) && word_at(EVENTS, row)->name; i++)
            add_event(&pairs, row, &POWERS[i]);
    judge(&pairs, changes_its_event);
}

TEST(each_change_works_on_each_value) {
    static Pairs pairs;
    for (int row = 0; row < STATIC_COUNT; row++) {
        const Word *value = word_at(STATICS, row);
        Text opening = {0};
        text_format(&opening, "%s(%s", value->noun ? value->name : "",
                    value->parameters[0].type == TYPE_CARD_FILTER ? "card, " : "");
        for (int i = 0; i < COUNT_OF(CHANGES) && value->noun; i++)
            if (!add_pair(&pairs, &CHANGES[i], opening.bytes, NULL))
                fail_msg("`%s` is refused for `%s`", CHANGES[i].line, value->name);
        text_destroy(&opening);
    }
    judge(&pairs, changes_a_game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_power_works_on_each_event),
        cmocka_unit_test(each_change_works_on_each_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
