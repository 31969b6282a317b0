// Events as clauses. Those that share a subject or an object say it once.
#include "grammar/english/writer.h"

static const char ACTOR[] = "{who} ";

// "This program fully breaks", for "you fully break with this program".
static bool is_done_by_cause(const Term *event) {
    return event->word->english_caused && event->cause && event->means == BY_OTHER_MEANS &&
           (event->actor == NOBODY || event->word->actor != BY_NAMED);
}

const char *event_wording(const Term *event, bool bare) {
    const Word *word = event->word;
    if (bare ? word->english_to != NULL : is_done_by_cause(event))
        return bare ? word->english_to : word->english_caused;
    const char *wording =
        word->english_by && (event->actor != NOBODY || bare) ? word->english_by : word->english;
    return bare && starts_with(wording, ACTOR) ? wording + strlen(ACTOR) : wording;
}

// The length of the player who leads the wording, with the space after; or 0.
static size_t subject_length(const char *wording) {
    return starts_with(wording, ACTOR)             ? strlen(ACTOR)
           : starts_with(wording, "{the Runner} ") ? strlen("{the Runner} ")
                                                   : 0;
}

static void say_cause(Writer *writer, const Term *event) {
    Writer inner = *writer;
    inner.headcount = NULL;
    if (!event->means && !event->cause)
        return;
    say(writer, ends_in(writer, " damage")                  ? " from "
                : event->means || is_definite(event->cause) ? " with "
                                                            : " because of an ability on ");
    if (event->means)
        say(writer, event->means == BY_BASIC_ACTION ? "the basic action"
                    : event->cause                  ? "a subroutine on "
                                                    : "a subroutine");
    if (event->cause)
        say_description(&inner, event->cause, INDEFINITE);
}

void say_event(Writer *writer, const char *wording, const Term *event, Mood mood) {
    say_template(writer, wording, event, mood);
    if (wording != event->word->english_caused)
        say_cause(writer, event);
    say(writer, event->during_run ? " during a run" : "");
}

// ---- Several at once

static bool is_about_a_card(const Term *event) {
    return event->word->parameters[0].type == TYPE_CARD_FILTER;
}

// Whether they differ in their verbs alone, and perhaps in who does them.
static bool share_the_rest(const Term *a, const Term *b) {
    bool alike = is_about_a_card(a) && is_about_a_card(b) && a->means == b->means &&
                 a->during_run == b->during_run && terms_alike(a->cause, b->cause) &&
                 (a->arguments[0] ||
                  (a->word->noun && b->word->noun && same_text(a->word->noun, b->word->noun)));
    for (int i = 0; i < MAX_PARAMETERS && alike; i++)
        alike = terms_alike(a->arguments[i], b->arguments[i]) &&
                (!i || !a->arguments[i] ||
                 same_text(a->word->parameters[i].name, b->word->parameters[i].name));
    return alike;
}

// "Spend or lose credits": the same amount, by the same cause.
static bool share_an_amount(const Term *a, const Term *b) {
    bool alike = !is_about_a_card(a) && a->means == b->means && a->during_run == b->during_run &&
                 terms_alike(a->cause, b->cause) && starts_with(a->word->english, "{who} [") &&
                 starts_with(b->word->english, "{who} [");
    for (int i = 0; i < MAX_PARAMETERS; i++)
        alike &= !a->arguments[i] && !b->arguments[i];
    const char *own = alike ? strchr(a->word->english, ']') : "";
    return alike && strstr(own, "{some") &&
           strncmp(own, strchr(b->word->english, ']'), strcspn(own, "<")) == 0;
}

// What follows the verb, if that is the event's card; or NULL.
static const char *object_wording(const Term *event) {
    const char *wording = event->word->english_by ? event->word->english_by : event->word->english;
    const char *rest = starts_with(wording, "{who} [") ? strchr(wording, ']') + 1 : "";
    return starts_with(rest, " {card") ? rest : NULL;
}

static bool share_an_object(const Term *a, const Term *b) {
    return (object_wording(a) && object_wording(b) && share_the_rest(a, b)) ||
           share_an_amount(a, b);
}

bool is_passive_pair(const Term *events) {
    const Term *other = events->next;
    if (!other || other->next || events->actor == other->actor || events->cause || events->means ||
        events->during_run || !share_the_rest(events, other))
        return false;
    FOR_EACH (event, events) {
        bool by_any = event->actor == NOBODY || event->word->actor == BY_CORP ||
                      event->word->actor == BY_RUNNER;
        if (!by_any || !object_wording(event))
            return false;
    }
    return true;
}

static bool is_by_either_player(const Term *events) {
    const Term *other = events->next;
    return other && !other->next && events->word == other->word && events->actor != NOBODY &&
           other->actor == opponent(events->actor) && share_the_rest(events, other) &&
           starts_with(event_wording(events, false), ACTOR);
}

static void say_passive_pair(Writer *writer, const Term *events, Mood mood) {
    say_template(writer, "{card} [be] ", events, mood);
    say_participle(writer, events->word);
    say(writer, " or ");
    say_participle(writer, events->next->word);
    say_template(writer, strchr(object_wording(events), '}') + 1, events, mood);
}

// Some moments of a run have a subject of their own.
static const char *wording_in(const Writer *writer, const Term *event, Mood mood) {
    bool unqualified = !event->arguments[0] && !event->cause && !event->means;
    if (mood.tense == CANNOT && event->value == EVENT_SUCCESSFUL_RUN)
        return in_this_run(writer) && unqualified
                   ? "this run cannot be declared successful"
                   : "runs< on {server}> cannot be declared successful";
    if (event->value == EVENT_RUN_BEGINS && !event->arguments[0] &&
        (mood.tense == CANNOT || mood.tense == PAST))
        return mood.tense == CANNOT ? "{who} [make] runs" : "{who} [make|made] a run";
    if (mood.tense != PRESENT || !unqualified)
        return event_wording(event, false);
    if (event->value == EVENT_RUN_BEGINS)
        return "{a run} [begin]";
    if (event->value == EVENT_SUCCESSFUL_RUN && in_this_run(writer))
        return "{a run} [be] successful";
    if (event->value == EVENT_BREACH && is_within(writer, FOR_THE_COMING_BREACH))
        return "{who} [do]";
    return event_wording(event, false);
}

static int subject_of(const Writer *writer, const Term *event, Mood mood) {
    const char *wording = event ? wording_in(writer, event, mood) : "";
    return starts_with(wording, ACTOR) ? (int)event->actor
           : subject_length(wording)   ? RUNNER
                                       : UNSPECIFIED;
}

static bool shares_subject(const Writer *writer, const Term *event, const Term *other, Mood mood) {
    int subject = subject_of(writer, event, mood);
    return subject != UNSPECIFIED && subject == subject_of(writer, other, mood);
}

void say_events(Writer *writer, const Term *events, Mood mood) {
    bool negative = mood.negated || mood.tense == CANNOT;
    Writer inner = *writer;
    inner.in_general = mood.tense == CANNOT;
    inner.separately = false;
    if (!negative && is_passive_pair(events)) {
        say_passive_pair(&inner, events, mood);
        return;
    }
    if (!negative && is_by_either_player(events)) {
        say(writer, "a player ");
        say_event(&inner, event_wording(events, false) + strlen(ACTOR), events, mood);
        return;
    }
    const Term *previous = NULL;
    FOR_EACH (event, events) {
        const char *wording = wording_in(writer, event, mood);
        bool same_subject = shares_subject(writer, previous, event, mood);
        if (previous)
            say(writer, same_subject         ? " or "
                        : negative           ? " and "
                        : writer->separately ? " and when "
                                             : " or ");

        // One subject, and one "cannot" or "would", serve for both verbs.
        Mood shared = {negative || mood.tense == WOULD ? INFINITIVE
                       : mood.tense == FROM_DOING      ? DOING
                                                       : mood.tense,
                       .second_person = writer->discourse->plural_subject};
        wording += same_subject ? subject_length(wording) : 0;
        if (shares_subject(writer, event, event->next, mood) &&
            share_an_object(event, event->next)) {
            Text verb = {0};
            text_add_bytes(&verb, wording, strcspn(wording, "]") + 1);
            fill_template(&inner, verb.bytes, event, same_subject ? shared : mood);
            text_destroy(&verb);
        } else {
            say_event(&inner, wording, event, same_subject ? shared : mood);
        }
        previous = event;
    }
}

// ---- How many

// One piece of ice can be met twice, so those are counted by the time.
bool takes_headcount(const Term *events, bool of_amount) {
    const Term *cards = events->arguments[0];
    if (events->next || of_amount != ((events->word->provides & HAS_AMOUNT) != 0))
        return false;
    if (strstr(event_wording(events, false), "{some"))
        return true;
    return !of_amount && is_about_a_card(events) && object_wording(events) &&
           events->word->parameters[0].zones != BIT(ZONE_ICE) && !(cards && is_definite(cards));
}

void say_events_counted(Writer *writer, const Term *events, Mood mood, Headcount *headcount) {
    Writer inner = *writer;
    inner.headcount = headcount;
    say_events(&inner, events, mood);
}

// The clause is said as usual, and then its object is brought to the front.
void say_things_done(Writer *writer, const Term *history, bool plural) {
    Headcount things = {"", plural};
    size_t start = writer->out->length;
    say_events_counted(writer, history->list, (Mood){PAST}, &things);
    say_period(writer, history);
    Text said = {0};
    text_add(&said, writer->out->bytes + start);
    text_truncate(writer->out, start);
    int from = (int)(things.start - start);
    int to = (int)(things.end - start);
    if (!things.end || history->list->next)
        text_format(writer->out, "time%s %s", plural ? "s" : "", said.bytes);
    else
        text_format(writer->out, "%.*s %.*s%s", to - from, said.bytes + from, from ? from - 1 : 4,
                    from ? said.bytes : "that", said.bytes + to);
    forget_it(writer);
    text_destroy(&said);
}

static void say_structure(Writer *writer, Period period) {
    text_format(writer->out, " during %s %s", writer->trigger ? "that" : "this",
                PERIOD_WORDS[period]);
    forget_it(writer); // "It" could now be the encounter.
}

void say_period(Writer *writer, const Term *history) {
    static const char *const PERIODS[PERIOD_COUNT] = {
        [THIS_TURN] = " this turn",
        [THIS_GAME] = " this game",
        [THIS_WAY] = " this way",
        [LAST_RUN] = " during the last run",
        [JUST_NOW] = " since the last paid ability window closed"};
    Side actor = history->list->actor;
    if (history->value == LAST_TURN)
        say(writer, actor == writer->you ? " during your last turn"
                    : actor == NOBODY    ? " last turn"
                                         : " during their last turn");
    else if (PERIODS[history->value])
        say(writer, PERIODS[history->value]);
    else
        say_structure(writer, (Period)history->value);
}

const char *measure_of(const Writer *writer, bool *mass) {
    static const char POINTS[] = "point of ";
    const AbilityTree *ability = writer->trigger ? writer->trigger : writer->ability;
    const Term *event = ability ? ability->events : NULL;
    const char *noun = event && event->word->noun ? event->word->noun : "point";
    FOR_EACH (other, event)
        if (!other->word->noun || !same_text(other->word->noun, noun))
            noun = "point";
    *mass = starts_with(noun, POINTS);
    return *mass ? noun + strlen(POINTS) : noun;
}
