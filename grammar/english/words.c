// The little grammar of English that cards need.
#include "grammar/english/writer.h"

#include <ctype.h>

bool ends_in(const Writer *writer, const char *ending) {
    size_t length = strlen(ending);
    return writer->out->length >= length &&
           strcmp(writer->out->bytes + writer->out->length - length, ending) == 0;
}

static bool ends_in_consonant_y(const Writer *writer) {
    return ends_in(writer, "y") && writer->out->length > 1 &&
           !strchr("aeiou", writer->out->bytes[writer->out->length - 2]);
}

static void say_past_ending(Writer *writer) {
    if (ends_in_consonant_y(writer))
        writer->out->bytes[writer->out->length - 1] = 'i';
    say(writer, ends_in(writer, "e") ? "d" : "ed");
}

void say_plural_ending(Writer *writer) {
    bool hisses = ends_in(writer, "s") || ends_in(writer, "sh") || ends_in(writer, "ch") ||
                  ends_in(writer, "x");
    if (ends_in_consonant_y(writer)) {
        text_truncate(writer->out, writer->out->length - 1);
        say(writer, "ies");
    } else {
        say(writer, ends_in(writer, "z") ? "zes" : hisses ? "es" : "s");
    }
}

static bool is_verb(const char *verb, size_t length, const char *word) {
    return length == strlen(word) && strncmp(verb, word, length) == 0;
}

// Takes the plural ending off the last word. Returns false if it has none.
static bool unsay_plural_ending(Writer *writer) {
    static const struct {
        const char *plural, *singular;
    } ENDINGS[] = {{"caches", "cache"}, {" dies", " die"}, {"ies", "y"}, {"sses", "ss"},
                   {"shes", "sh"},      {"ches", "ch"},    {"xes", "x"}, {"zzes", "z"},
                   {"ruses", "rus"},    {"nuses", "nus"},  {"s", ""}};
    if (ends_in(writer, "ss") || ends_in(writer, "us") || ends_in(writer, "is"))
        return false;
    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        if (!ends_in(writer, ENDINGS[i].plural))
            continue;
        text_truncate(writer->out, writer->out->length - strlen(ENDINGS[i].plural));
        say(writer, ENDINGS[i].singular);
        return true;
    }
    return false;
}

// Past the first word, as in "silt counters", only the game's own nouns can be told from verbs.
const char *say_singular(Writer *writer, const char *words) {
    static const char NOUNS[] = "agendas assets cards clicks copies counters credits events "
                                "operations pieces points programs resources runs servers "
                                "subroutines tags times tokens turns upgrades";
    static const char PAST_THE_NOUN[] = "after and as at before by does for from has if in into is "
                                        "its means minus of on onto or per plus than that the then "
                                        "to unless was when whenever which while with";
    for (const char *first = words; words[0] == ' ' && isalpha((unsigned char)words[1]);) {
        const char *word = words + 1;
        size_t length = strcspn(word, " .,;:!?()[]{}<>\"");
        if (list_has_word(PAST_THE_NOUN, word, length, strncmp))
            break;
        bool noun = words == first ? islower((unsigned char)*word)
                                   : list_has_word(NOUNS, word, length, strncmp);
        text_add_bytes(writer->out, words, length + 1);
        words = word + length;
        if (noun && unsay_plural_ending(writer))
            break;
    }
    return words;
}

bool is_symbol_name(const char *name, size_t length) {
    return list_has_word("click credit interrupt link mu recurring-credit subroutine", name, length,
                         strncmp);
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

// The past shows whether a last letter is doubled, unless it is irregular.
static void say_doing(Writer *writer, const char *verb, size_t base, size_t length) {
    bool regular_past = length > base + 1 && strncmp(verb + length - 2, "ed", 2) == 0;
    bool silent_e = base > 2 && verb[base - 1] == 'e';
    bool short_vowel = base > 2 && strchr("nt", verb[base - 1]) && strchr("eiu", verb[base - 2]) &&
                       !strchr("aeiou", verb[base - 3]);
    if (regular_past)
        text_add_bytes(writer->out, verb + base + 1, length - base - strlen("|ed"));
    else
        text_add_bytes(writer->out, verb, base - silent_e);
    if (!regular_past && length > base && short_vowel)
        text_add_char(writer->out, verb[base - 1]);
    say(writer, "ing");
}

void say_verb(Writer *writer, const char *verb, size_t length, Mood mood) {
    const char *past = memchr(verb, '|', length);
    size_t base = past ? (size_t)(past - verb) : length;
    bool inflected = mood.tense != INFINITIVE && !auxiliary(mood)[0];
    bool third_person = inflected && mood.tense == PRESENT && !mood.second_person;
    if (mood.tense == DOING || mood.tense == FROM_DOING) {
        say(writer, mood.tense == DOING ? "" : "from ");
        say_doing(writer, verb, base, length);
    } else if (is_verb(verb, base, "be") && mood.tense <= PAST) {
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
            say_past_ending(writer);
    }
}

void say_participle(Writer *writer, const Word *word) {
    const char *verb = strchr(word->english_by ? word->english_by : word->english, '[') + 1;
    size_t length = strcspn(verb, "]");
    if (starts_with(verb, "steal"))
        say(writer, "stolen");
    else if (starts_with(verb, "fully break"))
        say(writer, "fully broken");
    else if (starts_with(verb, "be]"))
        say(writer, verb + strlen("be] "));
    else
        say_verb(writer, verb, length, (Mood){PAST});
}

void say_player(Writer *writer, Side player) {
    say(writer, player == NOBODY ? "a player" : player == writer->you ? "you" : SIDE_NAMES[player]);
}

void say_possessive(Writer *writer, Side player) {
    say_player(writer, player);
    say(writer, player == writer->you ? "r" : "'s");
}

bool is_named_already(const Writer *writer, Side player) {
    const char *start = text_string(writer->out);
    const char *sentence = start + writer->out->length;
    while (sentence > start && !strchr(".:;(\n", sentence[-1]))
        sentence--;
    const char *name = player == NOBODY ? NULL : strstr(sentence, SIDE_NAMES[player]);
    return name && name[strlen(SIDE_NAMES[player])] != '\'' && player != writer->you &&
           writer->you != NOBODY;
}

bool say_doer(Writer *writer, Side player) {
    bool named = is_named_already(writer, player);
    if (named)
        say(writer, "they");
    else
        say_player(writer, player);
    return named || player == writer->you;
}

// It is the sound that counts: "a unique card", "an honour counter", "an NBN card".
static bool starts_with_vowel_sound(const char *word) {
    static const struct {
        const char *start;
        bool vowel;
    } EXCEPTIONS[] = {{"unin", true},  {"unid", true}, {"unim", true}, {"uni", false},
                      {"use", false},  {"usu", false}, {"uti", false}, {"eu", false},
                      {"one-", false}, {"hour", true}, {"hono", true}, {"hones", true},
                      {"heir", true},  {"ubi", false}, {"uran", false}};
    if (!*word)
        return false;
    if (isupper((unsigned char)word[0]) && isupper((unsigned char)word[1]) &&
        strcspn(word, " ") <= strlen("NBN")) // Short enough to be spelled out.
        return strchr("AEFHILMNORSX", word[0]);
    for (int i = 0; i < COUNT_OF(EXCEPTIONS); i++)
        if (compare_ignoring_case(word, EXCEPTIONS[i].start, strlen(EXCEPTIONS[i].start)) == 0)
            return EXCEPTIONS[i].vowel;
    return strchr("aeiou", tolower((unsigned char)word[0]));
}

void insert_article(Writer *writer, size_t start) {
    Text rest = {0};
    text_add(&rest, text_string(writer->out) + start);
    text_truncate(writer->out, start);
    bool vowel =
        starts_with_vowel_sound(text_string(&rest) + strspn(text_string(&rest), SUBTYPE_MARK));
    bool other = strncmp(text_string(&rest), "other ", strlen("other ")) == 0;
    text_format(writer->out, "%s%s", other ? "an" : vowel ? "an " : "a ", text_string(&rest));
    text_destroy(&rest);
}

void say_zones(Writer *writer, ZoneSet zones) {
    if (__builtin_popcount(zones) > ZONE_COUNT / 2 + 2) {
        say(writer, "anywhere except ");
        zones = ZONES_ALL & ~zones;
    }
    if (zones == ZONES_SCORED && !writer->inclusive) {
        say(writer, "either player's score area");
        return;
    }
    for (unsigned left = zones; left; left &= left - 1) {
        Zone zone = (Zone)__builtin_ctz(left);
        bool own = writer->you == RUNNER && zone_in(zone, ZONES_PILES & ~ZONES_CENTRAL);
        if (left != zones)
            say(writer, left & (left - 1)   ? ", "
                        : writer->inclusive ? " and "
                        : writer->mixable   ? " and/or "
                                            : " or ");
        if (writer->you != NOBODY && zone == score_area_of(writer->you))
            say(writer, "your score area");
        else if (own)
            text_format(writer->out, "your %s", ZONE_NAMES[zone].word);
        else
            say(writer, ZONE_NAMES[zone].english);
    }
}
