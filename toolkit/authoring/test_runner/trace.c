#include "toolkit/authoring/test_runner/trace.h"

#include "interp/support/memory.h"
#include "toolkit/authoring/test_runner/session.h"

const char *const TRACE_KIND_NAMES[] = {"step", "log", "event", "trigger", "ability"};

// What has been seen of an ability.
typedef struct {
    const Landmark *need; // The last that its guard looked at, and so the one that failed.
    bool considered;
} Sighting;

// The last thing said of an ability that is asked about all the time.
typedef struct {
    AbilityId ability;
    CardId card;
    IwVerdict verdict;
    const Landmark *need;
} Standing;

typedef struct {
    Trace trace;
    const SourceMap *map;
    const TestCase *test;
    const TestStep *shown_ahead; // The one expectation whose look ahead is shown.
    bool muted, ahead;
    size_t log_shown[2]; // In bytes, of the game's log and of the look ahead's.
    IwEvent event;
    bool event_shown;
    Sighting *sightings;
    Standing *standings;
    int standing_count;
} Tracing;

static Text *add_line(Tracing *tracing, TraceLine line) {
    APPEND(tracing->trace.lines, tracing->trace.count, line);
    return &tracing->trace.lines[tracing->trace.count - 1].text;
}

static void catch_up_with_log(void *context, const IwTable *table) {
    Tracing *tracing = context;
    if (tracing->muted)
        return;
    Text log = {0};
    size_t *shown = &tracing->log_shown[tracing->ahead];
    iw_log_describe(table->log, table->pool, tracing->test->position.active, &log);
    for (size_t length; *shown < log.length; *shown += length + 1) {
        length = strcspn(log.bytes + *shown, "\n");
        text_add_bytes(add_line(tracing, (TraceLine){TRACE_LOG}), log.bytes + *shown, length);
    }
    text_destroy(&log);
}

static Text *add_about(Tracing *tracing, const Pool *pool, TraceKind kind, const Landmark *place) {
    return add_line(tracing, (TraceLine){kind, place->site.source->name, place->site.line,
                                         pool_title(pool, pool->abilities[place->ability].card)});
}

// ---- Events

static void note_event(void *context, const IwTable *table, const IwEvent *event) {
    Tracing *tracing = context;
    catch_up_with_log(tracing, table);
    tracing->event = *event;
    tracing->event_shown = false;
}

static void show_event(Tracing *tracing, const IwTable *table) {
    const IwEvent *event = &tracing->event;
    const Word *word = word_at(EVENTS, event->kind);
    Text *text = add_line(tracing, (TraceLine){TRACE_EVENT});
    text_format(text, "%s `%s`", event->imminent ? "Imminent event" : "Event", word->name);
    if (event->card) {
        text_format(text, " of %s",
                    pool_title(table->pool, iw_card_definition(table->game, event->card)));
    } else if (event->server != NO_SERVER) {
        text_add(text, " at ");
        iw_value_describe(table, TYPE_SERVER, event->server, text);
    }
    if (event->player < SIDE_COUNT && word->actor != BY_NOBODY)
        text_format(text, ", by %s", SIDE_NAMES[event->player]);
    tracing->event_shown = true;
}

// ---- Verdicts

static const char *const REASONS[IW_VERDICT_COUNT] = {
    [IW_TRIGGERED] = "fires",
    [IW_USABLE] = "can be used",
    [IW_APPLIES] = "applies",
    [IW_OTHER_CARD] = "the event is about another card",
    [IW_INACTIVE] = "the card is not active, as it is ",
    [IW_WRONG_ZONE] = "the ability does not work while the card is ",
    [IW_BLANKED] = "the card has lost its abilities",
    [IW_ALREADY_MET] = "it has already fired for this group of cards",
    [IW_USED_UP] = "it has already been used this turn",
    [IW_SOURCE_GONE] = "the card stopped being active before it could resolve",
    [IW_TOO_LATE] = "what it answers was over before it could resolve",
};

static bool is_paid(const Ability *ability) {
    return ability->kind == ABILITY_PAID || ability->flags & ABILITY_HAS_COST;
}

static bool is_static(const Ability *ability) {
    return ability->kind == ABILITY_STATIC || ability->kind == ABILITY_PROHIBITION;
}

static void describe_verdict(const IwTable *table, Standing said, Text *out) {
    const Ability *ability = &table->pool->abilities[said.ability];
    if (said.verdict >= IW_SOURCE_GONE)
        text_add(out, "does not resolve after all: ");
    else if (said.verdict >= IW_UNMET)
        text_add(out, is_paid(ability)     ? "cannot be used: "
                      : is_static(ability) ? "does not apply: "
                                           : "does not fire: ");
    if (said.need)
        landmark_describe(said.need, out);
    else
        text_add(out, REASONS[said.verdict]);
    if (said.verdict == IW_INACTIVE || said.verdict == IW_WRONG_ZONE)
        iw_place_describe(table, said.card, out);
}

static bool is_news(Tracing *tracing, Standing now) {
    for (Standing *was = tracing->standings, *end = was ? was + tracing->standing_count : NULL;
         was != end; was++) {
        if (was->ability != now.ability || was->card != now.card)
            continue;
        bool changed = was->verdict != now.verdict || was->need != now.need;
        *was = now;
        return changed;
    }
    APPEND(tracing->standings, tracing->standing_count, now);
    return true;
}

// Copies of a card often fare alike.
static void drop_if_repeated(Trace *trace) {
    TraceLine *last = &trace->lines[trace->count - 1];
    for (int i = trace->count - 2; i >= 0 && trace->lines[i].kind >= TRACE_TRIGGER; i--) {
        const TraceLine *line = &trace->lines[i];
        if (line->card == last->card && line->line == last->line &&
            same_text(text_string(&line->text), text_string(&last->text))) {
            text_destroy(&last->text);
            trace->count--;
            return;
        }
    }
}

static void note_verdict(void *context, const IwTable *table, AbilityId id, CardId card,
                         IwVerdict verdict) {
    Tracing *tracing = context;
    const Ability *ability = &table->pool->abilities[id];
    Standing now = {id, card, verdict, verdict == IW_UNMET ? tracing->sightings[id].need : NULL};
    tracing->sightings[id].considered = true;
    // A static ability is asked about every card, and may come to 0.
    bool telling = verdict != IW_UNMET ||
                   (now.need && (!is_static(ability) || now.need->kind == NEEDS_CONDITION));
    bool answers_event = ability->kind <= ABILITY_REPLACEMENT && verdict < IW_SOURCE_GONE;
    if (tracing->muted || !telling ||
        (ability->kind > ABILITY_REPLACEMENT && !is_news(tracing, now)))
        return;
    if (!answers_event)
        catch_up_with_log(tracing, table);
    else if (!tracing->event_shown)
        show_event(tracing, table);
    describe_verdict(table, now,
                     add_about(tracing, table->pool, answers_event ? TRACE_TRIGGER : TRACE_ABILITY,
                               now.need ? now.need : landmark_of(tracing->map, id)));
    if (verdict != IW_TRIGGERED)
        drop_if_repeated(&tracing->trace);
}

static void note_instruction(void *context, const IwTable *table, AbilityId ability, uint32_t from,
                             uint32_t to) {
    Tracing *tracing = context;
    const Landmark *landmark = source_map_find(tracing->map, ability, from, to);
    if (landmark && !landmark_is_branch(landmark)) {
        tracing->sightings[ability].need = landmark;
    } else if (landmark && !tracing->muted) {
        catch_up_with_log(tracing, table);
        landmark_describe(landmark, add_about(tracing, table->pool, TRACE_ABILITY, landmark));
    }
}

// ---- Tests

static void begin_step(void *context, const IwTable *table, const TestStep *step) {
    (void)table;
    Tracing *tracing = context;
    tracing->ahead = step->kind >= EXPECT_TRUE;
    tracing->muted = tracing->ahead && step != tracing->shown_ahead;
    Text *text = add_line(tracing, (TraceLine){TRACE_STEP, tracing->test->file, step->line});
    text_add(text, step->source);
    if (step->kind == EXPECT_LEGAL && !tracing->muted)
        text_add(text, " (what follows is only a trial, in a copy of the game)");
}

// What an expectation looks ahead to, later steps play again. So only one is worth following: the
// one that failed, or else the first of those that end the test.
static const TestStep *worth_following(const TestCase *test, TestResult result) {
    const TestStep *found = result.step;
    for (int i = test->step_count; result.passed && i-- > 0 && test->steps[i].kind >= EXPECT_TRUE;)
        if (test->steps[i].kind != EXPECT_LEGAL && test->steps[i].kind != EXPECT_ASKED)
            found = &test->steps[i];
    return found;
}

static bool is_placed(const TestCase *test, DefinitionId card) {
    for (int i = 0; i < test->position.card_count; i++)
        if (test->position.cards[i].definition == card)
            return true;
    return false;
}

// An author is most likely to be wondering about the cards in the test's own file.
static void list_unconsidered(Tracing *tracing, const Pool *pool) {
    for (int id = 0; id < tracing->map->ability_count; id++) {
        const Ability *ability = &pool->abilities[id];
        const Landmark *start = landmark_of(tracing->map, (AbilityId)id);
        if (!tracing->sightings[id].considered && !(ability->flags & ABILITY_NESTED) &&
            (ability->kind <= ABILITY_REPLACEMENT || ability->kind == ABILITY_PAID) &&
            same_text(start->site.source->name, tracing->test->file) &&
            is_placed(tracing->test, ability->card))
            text_add(add_about(tracing, pool, TRACE_ABILITY, start),
                     ability->kind == ABILITY_PAID
                         ? "never considered: no moment came at which it could be used"
                         : "never considered: its event did not happen");
    }
}

Trace trace_create(const IwPool *pool, const SourceMap *map, const TestCase *test,
                   TestResult result) {
    Tracing tracing = {.map = map,
                       .test = test,
                       .shown_ahead = worth_following(test, result),
                       .sightings = memory_allocate((size_t)map->ability_count, sizeof(Sighting))};
    IwTracer tracer = {&tracing, note_event, note_verdict, note_instruction};
    Session session;
    session_open(&session, pool, &(Observer){NULL, &tracer, begin_step, catch_up_with_log});
    session_judge(&session, test, result.seed, NULL);
    session_close(&session);
    list_unconsidered(&tracing, pool);
    memory_free(tracing.sightings);
    memory_free(tracing.standings);
    return tracing.trace;
}

void trace_destroy(Trace *trace) {
    for (int i = 0; i < trace->count; i++)
        text_destroy(&trace->lines[i].text);
    memory_free(trace->lines);
}

void trace_describe(const Trace *trace, Text *out) {
    static const int INDENTS[TRACE_KIND_COUNT] = {2, 4, 4, 6, 4};
    for (int i = 0; i < trace->count; i++) {
        const TraceLine *line = &trace->lines[i];
        text_format(out, "%*s", INDENTS[line->kind], "");
        if (line->kind == TRACE_STEP)
            text_format(out, "line %u: ", line->line);
        else if (line->card)
            text_format(out, "%s:%u: %s: ", line->file, line->line, line->card);
        else if (line->kind == TRACE_LOG)
            text_add(out, "| ");
        text_add_printable(out, text_string(&line->text), line->text.length);
        text_add(out, "\n");
    }
}
