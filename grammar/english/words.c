// The little grammar of English that cards need.
#include "grammar/english/writer.h"

#include <ctype.h>

static bool ends_in(const Writer *writer, const char *ending) {
    size_t length = strlen(ending);
    return writer->out->length >= length &&
           strcmp(writer->out->bytes + writer->out->length - length, ending) == 0;
}

void say_plural_ending(Writer *writer) {
    bool hisses = ends_in(writer, "s") || ends_in(writer, "sh") || ends_in(writer, "ch") ||
                  ends_in(writer, "x");
    if (ends_in(writer, "y") && !ends_in(writer, "ay")) {
        text_truncate(writer->out, writer->out->length - 1);
        say(writer, "ies");
    } else {
        say(writer, ends_in(writer, "z") ? "zes" : hisses ? "es" : "s");
    }
}

static bool is_verb(const char *verb, size_t length, const char *word) {
    return length == strlen(word) && strncmp(verb, word, length) == 0;
}

static void say_be(Writer *writer, Mood mood) {
    if (mood.tense == PAST)
        say(writer, mood.second_person ? "were" : "was");
    else
        say(writer, mood.second_person ? "are" : "is");
    if (mood.negated)
        say(writer, " not");
}

static const char *auxiliary(Mood mood) {
    if (mood.tense == WOULD)
        return "would ";
    if (mood.tense == CANNOT)
        return "cannot ";
    if (!mood.negated)
        return "";
    return mood.tense == PAST ? "did not " : mood.second_person ? "do not " : "does not ";
}

void say_verb(Writer *writer, const char *verb, size_t length, Mood mood) {
    const char *past = memchr(verb, '|', length);
    size_t base = past ? (size_t)(past - verb) : length;
    bool inflected = mood.tense != INFINITIVE && !auxiliary(mood)[0];
    bool third_person = inflected && mood.tense == PRESENT && !mood.second_person;
    if (is_verb(verb, base, "be") && mood.tense <= PAST) {
        say_be(writer, mood);
    } else if (inflected && mood.tense == PAST && past) {
        text_add_bytes(writer->out, past + 1, length - base - 1);
    } else if (third_person && (is_verb(verb, base, "have") || is_verb(verb, base, "do"))) {
        say(writer, verb[0] == 'h' ? "has" : "does");
    } else {
        say(writer, auxiliary(mood));
        text_add_bytes(writer->out, verb, base);
        if (third_person)
            say_plural_ending(writer);
        else if (inflected && mood.tense == PAST)
            say(writer, ends_in(writer, "e") ? "d" : "ed");
    }
}

void say_player(Writer *writer, Side player) {
    say(writer, player == NOBODY ? "a player" : player == writer->you ? "you" : SIDE_NAMES[player]);
}

void insert_article(Writer *writer, size_t start) {
    Text rest = {0};
    text_add(&rest, text_string(writer->out) + start);
    text_truncate(writer->out, start);
    bool vowel = rest.length && strchr("aeiou", tolower((unsigned char)rest.bytes[0]));
    bool other = strncmp(text_string(&rest), "other ", strlen("other ")) == 0;
    text_format(writer->out, "%s%s", other ? "an" : vowel ? "an " : "a ", text_string(&rest));
    text_destroy(&rest);
}

void say_zones(Writer *writer, ZoneSet zones) {
    for (unsigned left = zones; left; left &= left - 1) {
        Zone zone = (Zone)__builtin_ctz(left);
        bool own = writer->you == RUNNER && zone_in(zone, ZONES_PILES & ~ZONES_CENTRAL);
        if (left != zones)
            say(writer, left & (left - 1) ? ", " : " or ");
        if (writer->you != NOBODY && zone == score_area_of(writer->you))
            say(writer, "your score area");
        else if (own)
            text_format(writer->out, "your %s", ZONE_NAMES[zone].word);
        else
            say(writer, ZONE_NAMES[zone].english);
    }
}

void say_period(Writer *writer, const Term *history) {
    if (history->value == THIS_RUN)
        say(writer, " during that run");
    else if (history->value == THIS_TURN)
        say(writer, " this turn");
    else
        say(writer, history->list->actor == writer->you ? " during your last turn"
                    : history->list->actor == NOBODY    ? " last turn"
                                                        : " during their last turn");
}
