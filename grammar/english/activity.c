// Where and when an ability works: what a card leaves to the rules, spelled out.
#include "grammar/english/writer.h"

// 1.8.3
static const char *where_active(const CardTree *card) {
    CardType type = card->printed.type;
    if (type == IDENTITY)
        return "in play, for the whole game";
    if (BIT(type) & PLAYABLE)
        return card->uses.statics[STATIC_STAYS] ? "in the play area, for as long as it stays there"
                                                : "in the play area, while it resolves";
    if (type == AGENDA)
        return card->uses.statics[STATIC_ONLY_FACEUP] ? "installed, or in the Corp's score area"
                                                      : "in the Corp's score area";
    return BIT(type) & REZZABLE ? "installed and rezzed" : "installed";
}

static void say_named_place(Writer *writer, const AbilityTree *ability) {
    bool except = ability->zone_qualifier == SYMBOL_EXCEPT;
    ZoneSet named = except ? ZONES_ALL & ~ability->zones : ability->zones;
    say(writer, except ? "anywhere except " : "");
    if (named == ZONES_ALL) {
        say(writer, "anywhere");
    } else if (ability->unrezzed) {
        say(writer, "installed and unrezzed");
    } else if (named == ZONES_INSTALLED) {
        say(writer, "installed");
        say(writer, !except && BIT(writer->card->printed.type) & REZZABLE ? ", rezzed or not" : "");
    } else {
        say(writer, "in ");
        say_zones(writer, named);
    }
}

void english_for_place(const Program *program, const CardTree *card, const AbilityTree *ability,
                       Text *out) {
    Text draft = {0};
    Writer writer = writer_for(program, card, NOBODY, &draft, &(Discourse){0});
    int subjects = 0;
    int own = 0;
    FOR_EACH (call, ability_subject(ability)) {
        subjects++;
        own += needs_no_activity(call);
    }
    if (ability->zones)
        say_named_place(&writer, ability);
    else if (own && term_is_word(ability->declaration, STATICS, STATIC_ADVANCEABLE)) // 1.18.3
        say(&writer, "installed, rezzed or not");
    else if (own && own == subjects)
        say(&writer, "wherever the card is, active or not");
    else
        text_format(&draft, "%s%s", where_active(card),
                    own ? "; anywhere, for what happens to the card itself" : "");
    if (ability->flags & ABILITY_PERSISTENT) // 9.12.5
        say(&writer, "; and for the rest of the run, if the Runner trashes it while accessing it");
    finish_sentences(&draft, out);
}

static void say_paid_timing(Writer *writer, const AbilityTree *ability) {
    static const char *const TIMINGS[TIMING_COUNT] = {
        [TIMING_ACTION] = "as an action",
        [TIMING_ANY_WINDOW] = "in any paid ability window",
        [TIMING_RUN] = "in any paid ability window",
        [TIMING_ENCOUNTER] = "during an encounter",
        [TIMING_ACCESS] = "while accessing a card",
    };
    if (ability->events) {
        say(writer, "when ");
        say_events(writer, ability->events, (Mood){WOULD});
    } else {
        say(writer, TIMINGS[ability->timing]);
    }
    if (ability->timing == TIMING_RUN && !ability->during_run)
        say(writer, " during a run");
    say_run_qualifier(writer, ability);
    if (ability->interface) // 3.9.5g
        say(writer, ", with at least as much strength as the ice");
    if (ability->condition) {
        say(writer, ", if ");
        say_condition(writer, ability->condition, false);
    }
    if (ability->shared || ability->controller != writer->you)
        text_format(writer->out, ", by %s",
                    ability->shared ? "either player" : SIDE_NAMES[ability->controller]);
}

static void say_moment(Writer *writer, const AbilityTree *ability) {
    if (ability->costs)
        say_paid_timing(writer, ability);
    else if (ability->kind == ABILITY_PLAY)
        say(writer, "when it is played");
    else if (ability->kind == ABILITY_SUBROUTINE)
        say(writer, "during an encounter with this ice, unless the Runner breaks it");
    else if (ability->kind == ABILITY_COST)
        say(writer, "whenever that cost is due");
    else if (ability->declaration || ability->kind == ABILITY_PROHIBITION)
        say(writer, "at all times");
    else
        say_trigger_condition(writer, ability);
}

void english_for_timing(const Program *program, const CardTree *card, const AbilityTree *ability,
                        Text *out) {
    Text draft = {0};
    Writer writer = writer_for(program, card, card->printed.side, &draft, &(Discourse){0});
    enter_ability(&writer, ability);
    bool lasting = ability->declaration || ability->kind == ABILITY_PROHIBITION;
    if (!lasting || !ability->enclosing)
        say_moment(&writer, ability);
    if (ability->flags & ABILITY_ONCE)
        text_format(&draft, ", once per %s", PERIOD_WORDS[ability->period]);
    if (ability->enclosing) {
        bool denied = ability->enclosing->kind == TERM_NOT;
        text_format(&draft, "%s%s ", lasting ? "" : ", ", denied ? "unless" : "as long as");
        say_condition(&writer, ability->enclosing, denied);
    }
    finish_sentences(&draft, out);
}
