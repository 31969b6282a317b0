// A user's program that leaves out all that the headers say it may.
#include <icewright.h>
#include <stdio.h>

int main(void) {
    IwText text = {0};
    IwCards *cards = iw_cards_load(NULL, 0, false);
    IwVersion version = {iw_cards_pool(cards)};
    IwTable table = {iw_game_create(), version.pool};
    iw_deck_read(&version.decks[IW_CORP], version.pool, "corp", "The Syndicate\n9 Tithe", &text);
    iw_deck_read(&version.decks[IW_RUNNER], version.pool, "runner", "The Catalyst\n9 Unity", &text);
    IwMatch match = {{version.decks[IW_CORP], version.decks[IW_RUNNER]}};
    IwReport *report = iw_report_play(&version, NULL, 0, 2, &text);
    bool fine = report && iw_game_start(&table, match.decks, NULL) &&
                iw_match_play(&table, &match, 0) > 0 &&
                !*iw_pool_title(version.pool, (IwDefinition)-1);
    if (fine)
        iw_report_write(report, IW_AS_TEXT, &text);
    puts(iw_text_string(&text));
    iw_report_destroy(report);
    iw_game_destroy(table.game);
    iw_cards_destroy(cards);
    iw_text_destroy(&text);
    return !fine;
}
