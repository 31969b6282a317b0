// Any text is either refused with a reason, or is a deck that a game can start with. It is also
// tried as a format.
#include "tests/fuzz/fuzzing.h"

static void play_with(const IwPool *pool, const IwDeck *deck) {
    static IwMatch starters;
    if (!starters.decks[CORP].size)
        starters = starter_match(pool);
    IwMatch match = starters;
    IwTable table = {iw_game_create(), pool};
    Text problems = {0};
    iw_deck_is_legal(deck, pool, NULL, &problems);
    match.decks[pool->definitions[deck->identity].side] = *deck;
    match.options.turn_limit = 2;
    if (iw_match_play(&table, &match, 0) < 0)
        give_up("a deck that was read could not be played");
    text_destroy(&problems);
    iw_game_destroy(table.game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const IwPool *pool = shipped_pool();
    Text text = text_of(data, size);
    IwDecklist list = {"deck", text.bytes};
    IwDeck deck;
    if (iw_deck_import(&deck, pool, &list))
        play_with(pool, &deck);
    else if (!list.errors.length)
        give_up("a deck was refused for no reason");
    IwFormat *format = iw_format_read(pool, text.bytes, "2026-06-01", &list.notes, &list.errors);
    if (format) {
        deck = built_in_deck(pool, "corp-vp-tempo-ed");
        iw_deck_is_legal(&deck, pool, format, &list.notes);
    }
    iw_format_destroy(format);
    text_destroy(&list.errors);
    text_destroy(&list.notes);
    text_destroy(&text);
    return 0;
}
