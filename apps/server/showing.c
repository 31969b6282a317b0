// Which cards a token may look at.
//
// A game's edition has just the cards of its two decks, so whether it has a card is a secret. Until
// a viewer has been shown one, they get the server's own version, as they would for any other
// title.
#include "apps/server/hall.h"

// Both players are told of the drafts before the game starts, and build their decks from them.
static bool sees_all(const Sitting *sitting, Role role) {
    return sitting->edition && json_given(sitting->saved.papers, "invite") &&
           role != ROLE_SPECTATOR;
}

void answer_seat_deck(const Sitting *sitting, Role role, const cJSON *message, Reply *reply) {
    Edition spare;
    const Edition *edition = hall_widen_edition(
        sitting->hall, sees_all(sitting, role) ? sitting->edition : &sitting->hall->own.edition,
        &spare, reply);
    if (edition && is_message(message, "options"))
        add_deck_options(edition, answer(reply));
    else if (edition)
        answer_deck(edition, message, reply);
    edition_close(&spare);
}

static bool may_see(const Sitting *sitting, Role role, DefinitionId card) {
    return sees_all(sitting, role) ||
           (role != ROLE_INVITED &&
            has_seen(sitting, (Side)role, pool_title(sitting->edition->pool, card)));
}

void answer_seat_cards(const Sitting *sitting, Role role, const cJSON *message, Reply *reply) {
    const Edition *edition = sitting->edition;
    answer_cards(&sitting->hall->own.edition, message, reply);
    for (int card = 0; !reply->status && edition && card < edition->pool->definition_count; card++)
        if (may_see(sitting, role, (DefinitionId)card))
            add_if_asked_for(edition, (DefinitionId)card, message, reply);
}

cJSON *drafted_titles(const Sitting *sitting, Role role) {
    const Edition *edition = sitting->edition;
    cJSON *titles = cJSON_CreateArray();
    for (int card = 0; edition && card < edition->pool->definition_count; card++)
        if (is_drafted(edition, (DefinitionId)card) && may_see(sitting, role, (DefinitionId)card))
            cJSON_AddItemToArray(titles, cJSON_CreateString(pool_title(edition->pool, card)));
    return titles;
}
