// No two answers to a question read alike. Where the words are the same, this adds what differs.
#include "engine/views/json.h"

// Among the choices that have the same words as one of them, itself too.
typedef struct {
    int count, place;
    int in_its_zone, lying_as_it_does; // The second counts only those in its zone.
} Twins;

static bool could_read_alike(const Game *game, const IwChoice *a, const IwChoice *b) {
    const Card *card = &game->cards[a->card];
    return a->kind == b->kind && a->card && b->card &&
           (card->definition == game->cards[b->card].definition ||
            !(mention(game, card).witnesses & BIT(game->decision.side)));
}

static bool has_words(const IwTable *table, const IwChoice *choice, const char *words) {
    Text own = {0};
    choice_words(table, choice, &own);
    bool same = same_text(own.bytes, words);
    text_destroy(&own);
    return same;
}

static Twins find_twins(const IwTable *table, const IwChoice *choice, const char *words) {
    const Game *game = table->game;
    const Card *card = &game->cards[choice->card];
    Twins twins = {0};
    for (const IwChoice *other = game->decision.choices;
         other < game->decision.choices + game->decision.count; other++) {
        if (other != choice &&
            !(could_read_alike(game, choice, other) && has_words(table, other, words)))
            continue;
        const Card *twin = &game->cards[other->card];
        twins.count++;
        twins.place += other <= choice;
        twins.in_its_zone += twin->zone == card->zone;
        twins.lying_as_it_does +=
            twin->zone == card->zone && !((twin->flags ^ card->flags) & CARD_FACEUP);
    }
    return twins;
}

void iw_choice_describe(const IwTable *table, int choice, Text *out) {
    const Game *game = table->game;
    if (choice < 0 || choice >= game->decision.count)
        return;
    const IwChoice *listed = &game->decision.choices[choice];
    const Card *card = &game->cards[listed->card];
    size_t start = out->length;
    choice_words(table, listed, out);
    Twins twins = listed->card ? find_twins(table, listed, out->bytes + start) : (Twins){1};
    if (twins.count == 1)
        return;
    if (twins.in_its_zone == 1)
        text_format(out, " (in %s)", ZONE_NAMES[card->zone].english);
    else if (twins.lying_as_it_does == 1)
        text_add(out, card->flags & CARD_FACEUP ? " (faceup)" : " (facedown)");
    else
        text_format(out, " (%d of %d)", twins.place, twins.count);
}
