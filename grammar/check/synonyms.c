// Words that are no misspelling of ours, but what printed cards, NetrunnerDB or players say
// instead.
#include "grammar/check/unknown.h"

static const struct {
    Lexicon lexicon;
    const char *words;
    const char *advice;
} SYNONYMS[] = {
    {OF_ZONES, "hand", "the Runner's hand is `grip`, and the Corp's is `hq`"},
    {OF_ZONES, "deck library", "the Runner's deck is `stack`, and the Corp's is `rd`"},
    {OF_ZONES, "discard discards discard_pile graveyard bin",
     "the Runner's discard pile is `heap`, and the Corp's is `archives`"},
    {OF_ZONES, "rnd r_d randd r_and_d", "R&D is written `rd`"},
    {OF_ZONES, "score_area", "the Corp's score area is `scored`, and the Runner's is `stolen`"},
    {OF_ZONES | OF_VALUES, "the your my their", "leave this word out"},
    {OF_ADJECTIVES, "from", "say where cards are with `in`, as in `1 card in archives`"},
    {OF_ADJECTIVES, "piece pieces", "ice is counted like other cards, as in `1 installed ice`"},
    {OF_ADJECTIVES, "another other", "write `non this`, as in `1 installed program non this`"},
    {OF_ADJECTIVES, "additional extra",
     "to access more cards in a run, write `on breach(attacked) { access_more(1 card) }`"},
    {OF_ADJECTIVES, "every", "write `all`"},
    {OF_VALUES, "self me itself this_card", "a card calls itself `this`"},
    {OF_VALUES, "length size len", "write `count`, as in `grip.count`"},
    {OF_VALUES, "money", "write `credits`, as in `runner.credits`"},
    {OF_VALUES, "true false", "write the condition by itself, or with `not` before it"},
    {OF_VALUES, "tokens advancements advancement_counters advancement_tokens",
     "write `counters` and the kind, as in `this.counters(advancement)`"},
    {OF_PLAYERS, "opponent they player", "name the player: `corp` or `runner`"},
    {OF_COUNTERS, "credits", "as a kind of counter, it is `credit`"},
    {OF_DAMAGE, "brain", "brain damage is now called `core`"},

    {OF_EFFECTS, "do deal",
     "damage is done with `damage(1 net)`, and suffered with `suffer(1 net)`"},
    {OF_EFFECTS, "etr end end_the_run", "write `end_run`"},
    {OF_EFFECTS, "tag give_tag give_tags add_tag",
     "the Corp writes `give(1 tag)`, and the Runner `take(1 tag)`"},
    {OF_EFFECTS, "gain_credits gain_credit get", "write `gain(2 credits)`"},
    {OF_EFFECTS, "net_damage meat_damage core_damage brain_damage",
     "the kind goes with the amount, as in `damage(1 net)`"},
    {OF_EFFECTS, "discard destroy", "write `trash`"},
    {OF_EFFECTS, "put", "write `place` for counters and credits, and `add` for cards"},
    {OF_EFFECTS, "return", "write `add`, as in `add(this, to: grip)`"},
    {OF_EFFECTS, "make_run", "write `run(hq)`, or `run(any server)`"},

    {OF_EVENTS, "turn_start turn_starts start_of_turn start_turn", "write `turn_begins`"},
    {OF_EVENTS, "end_of_turn end_turn", "write `turn_ends`"},
    {OF_EVENTS, "scored", "write `score(this)`"},
    {OF_EVENTS, "stolen", "write `steal(this)`"},
    {OF_EVENTS, "rezzed", "write `rez(this)`"},
    {OF_EVENTS, "installed", "write `install(this)`"},
    {OF_EVENTS, "accessed", "write `access(this)`"},
    {OF_EVENTS, "encountered", "write `encounter(this)`"},
    {OF_EVENTS, "run_begins run_starts", "write `run`"},
    {OF_EVENTS, "using used", "write `use`, as in `use(icebreaker)`"},
    {OF_EVENTS, "empty", "write `when_empty(credit) { ... }`, without `on`"},

    {OF_ABILITIES, "subroutine", "write `sub`"},
    {OF_ABILITIES, "mu", "write `memory(+1)`"},
    {OF_ABILITIES, "action click paid",
     "write `ability` and the cost, as in `ability 1 click { ... }`"},
    {OF_ABILITIES, "effect when_played on_play", "write `play { ... }`"},

    {OF_ITEMS, "card", "a card starts with its type, as in `event \"My Card\" {`"},
    {OF_ITEMS, "icebreaker", "write `program`, with `subtypes: [icebreaker]`"},
    {OF_ITEMS, "id corp runner", "write `identity`; its faction says whose it is"},
    {OF_ITEMS, "def function keyword", "write `define`"},

    {OF_FACTIONS, "hb", "write `haas_bioroid`"},
    {OF_FACTIONS, "neutral", "write `neutral_corp` or `neutral_runner`"},

    {OF_STATS, "rez_cost play_cost install_cost rez price",
     "the cost to play, install or rez a card is its `cost`"},
    {OF_STATS, "mu memory_cost", "write `memory`"},
    {OF_STATS, "str", "write `strength`"},
    {OF_STATS, "trash", "write `trash_cost`"},
    {OF_STATS, "agenda_points", "write `points`"},
    {OF_STATS, "advancement_cost advancement_requirement requirement", "write `advancement`"},
    {OF_STATS, "faction_cost influence_cost", "write `influence`"},
    {OF_STATS, "minimum_deck_size", "write `deck_size`"},
    {OF_STATS, "base_link", "write `link`"},
    {OF_STATS, "keywords", "write `subtypes`"},
    {OF_STATS, "image", "write `art`"},
    {OF_STATS, "illustrator", "write `artist`"},
    {OF_STATS, "side", "leave it out: the faction says whose card it is"},
    {OF_STATS, "type title name",
     "the type and the title start the card, as in `event \"My Card\" {`"},
    {OF_STATS, "unique uniqueness", "write `unique` before the card's type"},
    {OF_STATS, "text rules",
     "the text is made from the abilities; your own goes in `wording`, or in `draft(\"...\")` "
     "until it has rules"},
    {OF_STATS, "sub subroutine", "a subroutine has braces and no colon: `sub { end_run }`"},
    {OF_STATS, "play", "a play ability has braces and no colon: `play { draw(2 cards) }`"},
    {OF_STATS, "click", "a paid ability is written `ability 1 click { ... }`"},
};

bool is_listed(const char *word, const char *list) {
    return list_has_word(list, word, strlen(word), compare_ignoring_case);
}

const char *advice_for_word(const char *word, Lexicon lexicon) {
    for (int i = 0; i < COUNT_OF(SYNONYMS); i++)
        if (SYNONYMS[i].lexicon & lexicon && is_listed(word, SYNONYMS[i].words))
            return SYNONYMS[i].advice;
    return NULL;
}

int number_in_words(const char *word) {
    static const char *const NUMBERS[] = {"a an one", "two",   "three", "four", "five",
                                          "six",      "seven", "eight", "nine", "ten"};
    for (int i = 0; i < COUNT_OF(NUMBERS); i++)
        if (is_listed(word, NUMBERS[i]))
            return i + 1;
    return 0;
}
