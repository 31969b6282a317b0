// `icewright compile` and `disasm`.
#include "apps/cli/cli.h"

static ExitStatus write_bytecode(const Cards *cards, const Arguments *arguments) {
    Text bytecode = {0};
    pool_write(cards->pool, &bytecode);
    return save(arguments->values[OPTION_OUTPUT], &bytecode, REPLACE_NAMED);
}

static ExitStatus compile_command(const Arguments *arguments) {
    if (has_suffix(arguments->values[OPTION_OUTPUT], ".card"))
        return usage_error(
            arguments->command,
            "bytecode would overwrite a card's source; name the output something like `cards.iwb`");
    return with_cards(arguments, FOR_CHECK, write_bytecode);
}

static ExitStatus disassemble(const Pool *pool, const char *name) {
    Text text = {0};
    int card = pool_find(pool, name, &text);
    if (card < 0)
        return input_error(&text);
    pool_disassemble(pool, card, &text);
    print_text(&text);
    return FINE;
}

static ExitStatus disasm_command(const Arguments *arguments) {
    Cards cards;
    cards_load(&cards, arguments->card_paths, arguments->card_path_count, FOR_USE);
    ExitStatus status =
        cards_report(&cards) ? disassemble(cards.pool, arguments->operands[0]) : BAD_INPUT;
    cards_destroy(&cards);
    return status;
}

const Command COMPILE_COMMAND = {"compile",
                                 "[PATH...]",
                                 "Compile cards, with the built-in ones, to a bytecode file.",
                                 "icewright compile my_set/ -o my_set.iwb",
                                 WITH(OUTPUT),
                                 WITH(OUTPUT),
                                 compile_command};

const Command DISASM_COMMAND = {"disasm",
                                "CARD",
                                "Show the bytecode of a card, named by its title or code.",
                                "icewright disasm \"Urtica Cipher\"",
                                WITH(CARDS),
                                0,
                                disasm_command};
