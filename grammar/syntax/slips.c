// The slips that people make who know printed cards, English or another language better than ours.
#include "grammar/syntax/mistakes.h"

#include "interp/support/memory.h"

// The first that matches is given.
static const struct {
    Level levels;
    const char *pattern;
    const char *advice;
} SLIPS[] = {
    // Symbols.
    {ANY_LEVEL, "... R|r @& D|d", "R&D is written `rd`"},
    {ANY_LEVEL, "... @&", "write `and`"},
    {ANY_LEVEL, "... @|", "write `or`"},
    {ANY_LEVEL, "... @!", "write `not`"},
    {ANY_LEVEL, "... @$|¢", "an amount of credits is written `5 credits`"},
    {ANY_LEVEL, "... NUMBER|WORD|) @/ NUMBER|WORD|(",
     "there is no division, only `+`, `-`, `*` and `%`"},
    {ANY_LEVEL, "... == @=", "compare with `==`"},
    {IN_CARD, "... ) @= >", "leave the arrow out"},
    {ANY_LEVEL, "... NUMBER . @NUMBER", "there are only whole numbers"},
    {ANY_LEVEL, "... @= <|>", "write `<=` or `>=`"},
    {ANY_LEVEL, "... non @-", "`non` is a word of its own, as in `non icebreaker program`"},
    {IN_CARD, "@↳", "write `sub { ... }` for the arrow of a subroutine"},
    {IN_CARD, "... - @>", "leave the arrow out"},
    {IN_CARD, "... @→", "leave the arrow out"},
    {IN_CARD, "@+|- NUMBER",
     "name what changes first, as in `memory(+1)`, `hand_size(+1)` or `boost(1 strength)`"},

    // Files and cards.
    {AT_TOP, "@{ EOL TEXT :", "this is JSON; `icewright new` makes a card from NetrunnerDB's data"},
    {AT_TOP, "@{ TEXT :", "this is JSON; `icewright new` makes a card from NetrunnerDB's data"},
    {AT_TOP, "@{", "move the `{` up, to the end of the line before"},
    {AT_TOP, "define WORD @WORD", "parameters go in brackets, each with its type"},
    {AT_TOP, "def|function WORD", "a definition starts with `define`, and has its block in braces"},
    {AT_TOP, "test @{|WORD", "a test needs a name in double quotes"},
    {AT_TOP, "WORD @:", "stats go inside the braces of a card"},
    {IN_CARD, "@test|define", "this goes after the card's closing `}`, not inside the card"},
    {IN_CARD, "WORD @TEXT {", "this goes after the card's closing `}`, not inside the card"},

    // Stats.
    {IN_CARD, "WORD : ... , EOL @on|ability|interface|while|before|instead|to|persistent",
     "drop the comma at the end of the line before"},
    {IN_CARD, "WORD : ... , EOL WORD @{|EOL", "drop the comma at the end of the line before"},
    {IN_CARD, "WORD : ... , EOL WORD ( ... ) @EOL", "drop the comma at the end of the line before"},
    {ANY_LEVEL, "WORD ... : ... , EOL @}", "drop the comma at the end of the line before"},
    {ANY_LEVEL, "WORD ... : ... , TEXT|WORD @EOL|}|,",
     "several values go in square brackets, as in `[one, another]`"},
    {ANY_LEVEL, "WORD ... : ... WORD @:", "a comma is missing before this name"},
    {IN_CARD, "WORD @WORD :", "a name has `_` for its spaces, as in `trash_cost`"},
    {IN_CARD, "WORD @NUMBER EOL|,",
     "a stat has a colon after its name, as in `cost: 2`; an effect has brackets, as in `draw(2 "
     "cards)`"},
    {IN_CARD, "WORD @= NUMBER|TEXT|[", "a stat is given with a colon, as in `cost: 2`"},

    // Other languages.
    {IN_CARD, "... ( ... @to =", "an argument is named with a colon, as in `to: hq`"},
    {IN_CARD, "WORD ( ... , WORD @=", "an argument is named with a colon, as in `to: hq`"},
    {IN_CARD,
     "WORD . WORD @+|-|=", "the game is changed only by effects, as in `runner.gain(3 credits)`"},
    {IN_CARD, "WORD @=", "a name is made with `let`; a stat has a colon, as in `faction: nbn`"},
    {IN_CARD, "var|const|local|val @WORD", "a name is made with `let`"},
    {IN_CARD, "let WORD = ... @+|-|*|%",
     "a calculation that is named goes in brackets, as in `let total = (a + b)`"},
    {IN_CARD, "let @first|to|in|on|each|by|pay|less|test|choose",
     "this word is part of the language; choose another name"},
    {IN_CARD, "@,", "leave this comma out, and start a new line"},
    {IN_TEST_BODY, "WORD ... @=",
     "a part of a position is given with a colon; a comparison starts with `expect`, and has `==`"},
    {IN_CARD, "elif|elsif|elseif", "write `else if`"},
    {ANY_LEVEL, "... @=", "compare with `==`"},
    {IN_CARD, "NUMBER|[ ... :|{",
     "a paid ability starts with `ability`, and has its effects in braces"},
    {ANY_LEVEL, "... @:", "what follows goes in braces, `{ ... }`, with no colon"},

    // English.
    {IN_CARD, "draft @TEXT", "the text goes in brackets: `draft(\"...\")`"},
    {IN_CARD, "... can|Can be advanced", "write `advanceable`"},
    {IN_CARD, "do|Do|deal|Deal @NUMBER ... damage",
     "write `damage(1 net)`, with its amount and kind"},
    {IN_CARD, "when|When scored|stolen|rezzed|installed|accessed|encountered",
     "write `on` and the event, as in `on score(this)`, `on rez(this)` or `on encounter(this)`"},
    {IN_CARD, "strength ( ... @for each",
     "multiply the amount, as in `strength(this, +1 strength * this.counters(power))`"},

    {IN_CARD, "when|When|whenever|Whenever|after|After|On",
     "a trigger starts with `on`, and then names its event in one word"},
    {IN_CARD, "end|End the|run", "write `end_run`"},
    {IN_CARD, "you|corp|runner @can", "write `may` for an option"},
    {IN_CARD, "you|corp|runner @WORD",
     "a dot joins a player to an effect, as in `runner.lose(1 click)`"},
    {IN_CARD, "@else",
     "only `if` and `may` have an `else`; for a `trace` that can fail, write its steps as the "
     "prelude does"},
    {IN_CARD, "@once", "`once per turn` goes just before the `{`"},
    {IN_CARD, "on first time", "leave out `time`"},
    {IN_CARD, "on first ... @{",
     "say in which period it is the first: add `each turn` or `each run`"},
    {IN_CARD, "on|before|instead WORD @WORD {|WORD",
     "an event is one word, such as `turn_begins`, with any details in brackets"},
    {IN_CARD, "ability|interface @{", "a paid ability needs a cost, even if that is `0 credits`"},
    {IN_CARD, "... unless @pay|pays", "say who pays, as in `unless runner pays 3 credits`"},
    {IN_CARD, "... . @pay|pays",
     "a payment is part of `may pay` or `unless`; to take credits away, write `lose`"},
    {IN_CARD, "on|before|ability ... @in|installed",
     "a zone follows `while` or `except`, as in `while in rd`"},
    {IN_CARD, "may pay ... @EOL|}",
     "what the payment buys goes in braces on this line, with no \"if you do\""},
    {IN_CARD, "if ... @then", "the effects go in braces, with no `then`"},
    {IN_CARD, "... then @WORD",
     "for one effect after another, write each on its own line; `then { ... }` means \"if you "
     "do\""},
    {IN_CARD, "WORD ... @for each",
     "multiply the amount, as in `damage(2 net * this.counters(advancement))`"},
    {IN_CARD, "WORD ... @for|until|this",
     "the duration goes first, as in `for this encounter { ... }`"},
    {IN_CARD, "WORD ... @if", "the condition goes first, as in `if tagged { ... }`"},
    {IN_CARD, "WORD ... @or", "a choice between effects starts with `either`"},
    {IN_CARD, "WORD ( ... @to", "write a comma, the argument's name and a colon: `, to: hq`"},
    {IN_CARD, "WORD ... @,", "write each effect on its own line, or join them with `and`"},
    {IN_CARD, "sub|play @WORD|may|if", "the effects go in braces"},
    {IN_CARD, "WORD @(", "leave no space before the `(`"},
    {IN_CARD, "WORD @[", "write round brackets"},
    {IN_CARD, "if|for|while ... @}", "the effects go in braces"},
    {IN_CARD, "... WORD @NUMBER|up|any", "what an effect acts on goes in brackets"},
    {IN_CARD, "on|before|instead ... @WORD (", "the effects go in braces"},
    {IN_CARD, "on|before|instead|ability|interface|while|if|for ... @EOL",
     "its `{` must be on this same line"},
    {IN_CARD, "end_run|purge|flip|bypass|jack_out @WORD",
     "write each effect on its own line, or join them with `and`"},
    {IN_CARD, "WORD ... ) @WORD", "write each effect on its own line, or join them with `and`"},
};

const char *advice_for_slip(Clause clause) {
    for (int i = 0; i < COUNT_OF(SLIPS); i++)
        if (SLIPS[i].levels & clause.level && clause_matches(clause, SLIPS[i].pattern))
            return SLIPS[i].advice;
    return NULL;
}
