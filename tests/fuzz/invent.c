// Cards made at random. An ability is grown from patterns and the vocabulary's rows, each hole
// filled with something of the right type. Whether it also makes sense where it stands is left to
// the checker: if not, another is tried.
#include "tests/fuzz/fuzzing.h"

#include "interp/support/memory.h"

enum { CARDS = 8, MOST_ABILITIES = 3, MOST_TRIES = 25, DEEPEST = 3, MOST_WORDS = 200 };

// Alternatives are parted by `|`, and deep down only those before a `~` are taken. `$` and a letter
// is a hole: one of these patterns, or else a row of the vocabulary as HOLES has it.
// NOLINTBEGIN(bugprone-suspicious-missing-comma): long rows are wrapped.
static const char *const PATTERNS[UINT8_MAX] = {
    ['A'] = "on $E {\n$B}|on $E {\n$B}|on $E if $C {\n$B}|on first $E each turn {\n$B}"
            "|on $E once per turn { may $F }|on access(this) $W {\n$B}|on $E or $E {\n$B}"
            "|ability $P {\n$B}|ability 1 click, $P {\n$B}|ability 1 click {\n$B}"
            "|ability $P during $G {\n$B}|ability $P during $G {\n$B}"
            "|ability $P by anyone once per turn {\n$B}|interface $P {\n$B}"
            "|ability x credits { gain(x credits) }|before $E {\n$B}|ability $P before $E {\n$B}"
            "|instead of $E {\n$B}|$T|$T|$T|while $C { $T }|$y cannot $E|to $E also pay $P"
            "|to $E may pay $P for $n credits|persistent on $E {\n$B}|as_agenda { $T }"
            "|$y cannot $E|advanceable|$y cannot $E more than $n each $H|$y cannot $E if $C"
            "|when $C {\n$B}|gains($D) { $A }|gains(this, $N) { sub {\n$B} }|as_condition { $A }"
            "|on $E once per $H { may $F }|on anyone.trash(1 or more $t) { for each card in those "
            "{\n$B} }"
            "|before $E while unrezzed { may $F }",
    ['B'] = "$S\n|$S\n~$S\n$S\n|$S\n$S\n$S\n",
    ['S'] =
        "$F|$F|$F|$F|$y.$F|may $F~$F and $F|if $C {\n$B} else {\n$B}|if running {\n$B}"
        "|$y may $F then {\n$B}|$F then {\n$B}|for each $D {\n$B}|may pay $P {\n$B}"
        "|$F unless $y pays $P|either $F or $F|$y chooses {\n$F\n$F\n}"
        "|choose 2 {\n$F\n$F\n$F\n}|let named = $F\n$L|let named = $c\n$L|for this $H { $T }"
        "|for this $H { $y cannot $E }|for this $H { on $E {\n$B} }|on $E {\n$B}"
        "|run($v) { on success {\n$B} }|run($v) { on $E {\n$B} }|trace($n) {\n$B}|sabotage($n)"
        "|psi_game\nif bids_match {\n$B}|identify_mark\nrun(mark)|until $E { $T }"
        "|repeat $n times {\n$B}|repeat {\n$B may { again }\n}|$F else {\n$B}"
        "|let kind = choose($j)\n$F\ntrash(1 installed kind)|choose up to 2 {\n$F\n$F\n}"
        "|breach($V) { $A }|let chosen = choose_subroutine($c)\nresolve_subroutine(chosen)"
        "|let made = create(\"Hedge Fund\")\nadd(made, to: hq)|for this $H { gains($D) { $A } }",
    ['L'] = "trash(named)|host(named)|install(named)|add(named, to: $p)"
            "|gain(1 credit * count(named))|reveal(named)|shuffle(named, into: $d)|play(named)"
            "|$F\nremove_from_game(named)|on $E { trash(named) }",
    ['P'] = "$n credits|$n credits|1 click|trash(this)|$K|$K~$K, $n credits"
            "|either $K or $n credits",
    ['C'] = "$N >= $n|$N < $n|any($D)|$k is $f|tagged|$Q~$C and $C|not $Q|$C or $C|$E this turn"
            "|$E last turn|$E this $H|$E this way|$E just now",
    ['N'] = "$U|$U|$p.count|count($D)~count($E this turn)|sum($D, it.printed_cost)"
            "|highest($D, $U)|different($D, it.type)|sum($E this game, amount)|($N / $n)",
    ['D'] = "installed $t|installed $t|$a installed $t|$t in $p|$t in $p|card in $p|card on this"
            "|card in $V.root|ice protecting($w)|agenda in scored|agenda in stolen"
            "|card in set_aside~installed $t where $C",
    ['c'] = "1 $D|1 $D|1 $D|up to 2 $D|2 $D|all $D|any number of $D|$k|1 random card in $p"
            "|top($d, 2)",
    ['k'] = "this|this|it|accessed|encountered|approached|host|top($d)|remembered",
    ['f'] = "this|$t|$t|$a $t|non $t|$s $t|copy_of(this)|($t or $t)",
    ['t'] = "card|card|card|ice|ice|agenda|asset|upgrade|operation|program|program|hardware"
            "|resource|event",
    ['V'] = "hq|rd|archives|this.server|attacked",
    ['v'] = "$V|$V|any server|hq or rd|remote",
    ['w'] = "hq|rd|archives|central|remote|this.server",
    ['m'] = "$n|$n|$n|$n~($n + $N)",
    ['W'] = "anywhere|while installed|while in rd|except in archives",
    ['G'] = "run|encounter|access",
    ['H'] = "turn|turn|turn|run|run|encounter|breach|access|action|game",
    ['j'] = "card_type|subtype|card_name|barrier or virus",
    ['n'] = "1|1|2|3|9",
    ['i'] = "+1|+2|-1|-3",
    ['I'] = "$i|$i|$i|exactly $n|at_most $n|never_lowered",
    ['y'] = "corp|runner",
    ['p'] = "hq|rd|archives|grip|stack|heap",
    ['d'] = "rd|stack",
    ['s'] = "barrier|virus|icebreaker",
    ['o'] = "virus|power|advancement",
    ['g'] = "net|meat|core",
};
// NOLINTEND(bugprone-suspicious-missing-comma)

static const char *const ARGUMENTS[TYPE_COUNT] = {
    [TYPE_CONDITION] = "$C",
    [TYPE_NUMBER] = "$n",
    [TYPE_PLAYER] = "$y",
    [TYPE_CARD] = "$k",
    [TYPE_CARDS] = "$c",
    [TYPE_SEARCH] = "1 $t in $d|up to 2 $t in $d",
    [TYPE_CARD_FILTER] = "$f",
    [TYPE_SERVER] = "$V",
    [TYPE_SERVERS] = "$v",
    [TYPE_SERVER_FILTER] = "$w",
    [TYPE_SERVER_SET] = "remote|new remote|non hq",
    [TYPE_GROUP] = "$D",
    [TYPE_ZONES] = "$p|hq or rd|non grip",
    [TYPE_KIND] = "$s|remembered_kind",
    [TYPE_KINDS] = "$j",
    [TYPE_TITLE] = "\"Hedge Fund\"",
    [TYPE_PART] = "subtypes|subroutines|paid_abilities|text",
    [TYPE_SUBROUTINE] = "chosen",
    [TYPE_EVENT] = "score|rez|install|access",
    [TYPE_PRICE] = "$i credits|$i clicks",
    [TYPE_REQUIREMENT] = "$I",
    [TYPE_CHANGE] = "$I",
    [TYPE_POSITION] = "$V.outermost|$V.innermost|$k.position",
    [TYPE_PILE] = "$p",
    [TYPE_SUBROUTINES] = "1 subroutine|up to 2 barrier subroutines|all subroutines",
    [TYPE_COUNTER_KIND] = "$o",
    [TYPE_DAMAGE_KIND] = "$g",
    [TYPE_DAMAGE_KINDS] = "$g|net or meat",
    [TYPE_SUBTYPE] = "$s",
    [TYPE_EVENTS] = "$E",
    [TYPE_CREDITS] = "$m credits|$m credits|$m credits|-1 credit|all credits",
    [TYPE_CLICKS] = "1 click|-1 click",
    [TYPE_TAGS] = "$m tags",
    [TYPE_CARD_COUNT] = "$m cards",
    [TYPE_BAD_PUBLICITY] = "$m bad_publicity",
    [TYPE_DAMAGE] = "1 $g|$m $g",
    [TYPE_COUNTERS] = "$m $o counters|$m credits",
    [TYPE_STRENGTH] = "$i strength|$I",
    [TYPE_MEMORY] = "$i memory|$I",
    [TYPE_HAND_SIZE] = "$I",
    [TYPE_POINTS] = "$I",
    [TYPE_LINK] = "$I",
    [TYPE_ALLOTMENT] = "$I",
};

// A row must lack the `flags`, and for a value, have the `result`.
static const struct {
    WordClass class;
    unsigned flags;
    Type result;
} HOLES[UINT8_MAX] = {
    ['E'] = {EVENTS},
    ['F'] = {EFFECTS},
    ['K'] = {EFFECTS, NEVER_A_COST},
    ['T'] = {STATICS},
    ['Q'] = {QUERIES, 0, TYPE_CONDITION},
    ['U'] = {QUERIES, 0, TYPE_NUMBER},
    ['a'] = {QUERIES, 0, TYPE_CONDITION},
};

static const char *const HEADINGS[CARD_TYPE_COUNT] = {
    [IDENTITY] = "faction: nbn, deck_size: 20|faction: shaper, deck_size: 20",
    [AGENDA] = "faction: nbn, advancement: 1, points: 1",
    [ASSET] = "faction: nbn, cost: 0, trash_cost: 2",
    [ICE] = "faction: nbn, cost: 1, strength: 1, subtypes: [barrier]",
    [OPERATION] = "faction: nbn, cost: 0",
    [UPGRADE] = "faction: nbn, cost: 0, trash_cost: 2",
    [EVENT] = "faction: shaper, cost: 0",
    [HARDWARE] = "faction: shaper, cost: 0",
    [PROGRAM] = "faction: shaper, cost: 0, memory: 1, strength: 1, subtypes: [icebreaker, virus]",
    [RESOURCE] = "faction: shaper, cost: 1",
};

static const char *const ABILITIES[CARD_TYPE_COUNT] = {
    [ICE] = "sub {\n$B}|$A", [OPERATION] = "play {\n$B}", [EVENT] = "play {\n$B}"};

typedef struct {
    IwRandom random;
    Text *out;
    int depth;
    struct {
        WordClass class;
        int row;
    } words[MOST_WORDS]; // In the ability being tried.
    int word_count;
} Inventor;

static int below(Inventor *inventor, int bound) {
    return (int)iw_random_below(&inventor->random, (uint32_t)bound);
}

static void grow(Inventor *inventor, const char *pattern);

static void grow_arguments(Inventor *inventor, const Word *word) {
    bool any = false;
    for (int i = 0; i < word_parameter_count(word); i++) {
        const Parameter *parameter = &word->parameters[i];
        if (parameter->presence != REQUIRED && below(inventor, 2))
            continue;
        text_add(inventor->out, any ? ", " : "(");
        if (parameter->type == TYPE_SWITCH || i > 0)
            text_format(inventor->out,
                        parameter->type == TYPE_SWITCH ? "%s" : "%s: ", parameter->name);
        if (parameter->type != TYPE_SWITCH)
            grow(inventor, ARGUMENTS[parameter->type]);
        any = true;
    }
    text_add(inventor->out, any ? ")" : "");
}

static void grow_word(Inventor *inventor, uint8_t hole) {
    WordClass class = HOLES[hole].class;
    int row;
    const Word *word;
    do
        word = word_at(class, row = below(inventor, VOCABULARY[class].count));
    while (!word->name || word->flags & HOLES[hole].flags || (hole == 'a' && !word->describes) ||
           (class == QUERIES && word->result != HOLES[hole].result));
    if (inventor->word_count < MOST_WORDS) {
        inventor->words[inventor->word_count].class = class;
        inventor->words[inventor->word_count++].row = row;
    }
    if (class == EVENTS && (word->actor == BY_NAMED || below(inventor, 8) == 0))
        grow(inventor, "$y.|anyone.");
    text_add(inventor->out, word->name);
    if (hole != 'a')
        grow_arguments(inventor, word);
}

static void grow(Inventor *inventor, const char *pattern) {
    const char *chosen = pattern;
    int count = 1;
    for (const char *at = pattern; *at && (*at != '~' || inventor->depth < 2 * DEEPEST); at++)
        if (strchr("|~", *at) && below(inventor, ++count) == 0)
            chosen = at + 1;
    inventor->depth++;
    for (const char *at = chosen; *at && !strchr("|~", *at); at++) {
        uint8_t hole = *at == '$' ? (uint8_t) * ++at : 0;
        if (!hole)
            text_add_char(inventor->out, *at);
        else if (PATTERNS[hole])
            grow(inventor, PATTERNS[hole]);
        else
            grow_word(inventor, hole);
    }
    inventor->depth--;
}

static bool compiles_once_closed(Text *card) {
    size_t length = card->length;
    text_add(card, "}\n");
    Build build = build_small(card->bytes, card->length);
    bool compiled = build.compilation->pool;
    build_destroy(&build);
    text_truncate(card, length);
    return compiled;
}

static bool try_ability(Inventor *inventor, CardType type, Inventory *inventory) {
    size_t length = inventor->out->length;
    inventor->word_count = 0;
    grow(inventor, ABILITIES[type] ? ABILITIES[type] : "$A");
    text_add(inventor->out, "\n");
    inventory->tried++;
    if (!compiles_once_closed(inventor->out)) {
        text_truncate(inventor->out, length);
        return false;
    }
    inventory->kept++;
    for (int i = 0; i < inventor->word_count; i++)
        inventory->used[inventor->words[i].class][inventor->words[i].row] = true;
    return true;
}

void invent_cards(uint64_t seed, Inventory *inventory, Text *out) {
    Text card = {0};
    Inventor inventor = {iw_random_seeded(seed, 0), &card};
    for (int number = 1; number <= CARDS; number++) {
        CardType type = (CardType)below(&inventor, CARD_TYPE_COUNT);
        text_format(&card, "%s%s \"Card %d\" {\n",
                    type > AGENDA && !ABILITIES[type] && !below(&inventor, 6) ? "unique " : "",
                    CARD_TYPE_WORDS[type], number);
        grow(&inventor, HEADINGS[type]);
        text_add(&card, "\n");
        int kept = 0;
        for (int tries = 0; kept < MOST_ABILITIES && tries < MOST_TRIES; tries++)
            kept += try_ability(&inventor, type, inventory);
        if (kept)
            text_format(out, "%s}\n", card.bytes);
        text_destroy(&card);
    }
}
