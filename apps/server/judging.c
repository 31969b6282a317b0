// When players may edit the game by hand.
#include "apps/server/sitting.h"

bool note_drafts(Sitting *sitting, const IwTable *table, Reply *reply) {
    bool people = true;
    for (Side side = CORP; side < SIDE_COUNT; side++)
        people &= is_person(sitting, side) ||
                  same_text(json_string(seat_of(sitting, side), "kind"), "open");
    for (int card = 1; card <= iw_game_card_count(table->game); card++) {
        DefinitionId definition = iw_card_definition(table->game, (CardId)card);
        if (!(table->pool->definitions[definition].flags & DEFINITION_DRAFT))
            continue;
        json_set(sitting->saved.papers, "drafts", cJSON_CreateBool(true));
        return people ||
               refuse(reply, REFUSE_BAD_DECK,
                      "%s is a draft, which the computer cannot play with. Invite a friend, "
                      "or take both seats yourself.",
                      pool_title(table->pool, definition));
    }
    return true;
}

static bool has_consented(const Sitting *sitting, Side side) {
    return json_flag(seat_of(sitting, side), "allows_edits");
}

bool edits_are_on(const Sitting *sitting) {
    return json_flag(sitting->saved.papers, "drafts") ||
           (has_consented(sitting, CORP) && has_consented(sitting, RUNNER));
}

// A refusal also ends the other's request, and the computer agrees to anything.
void take_consent(Sitting *sitting, Side side, bool allow) {
    json_set(seat_of(sitting, side), "allows_edits", cJSON_CreateBool(allow));
    if (!allow || !faces_person(sitting, side))
        json_set(seat_of(sitting, opponent(side)), "allows_edits", cJSON_CreateBool(allow));
}

// Trying one at any other time would tell a player what kind of question the other has.
static bool may_edit(const Sitting *sitting, Side side) {
    return is_under_way(sitting) && (decision_of(&sitting->play)->side == side ||
                                     decision_of(&sitting->play)->kind == IW_DECIDE_BY_HAND);
}

bool take_edit(Sitting *sitting, Side side, const cJSON *json, Reply *reply) {
    if (!edits_are_on(sitting))
        return refuse(reply, REFUSE_FORBIDDEN, "Both players must first allow edits.");
    if (!may_edit(sitting, side) || sitting->saved.step_count >= MAX_STEPS)
        return refuse(reply, REFUSE_ILLEGAL, "You can make an edit only when it is your move.");
    IwEdit edit;
    Text problem = {0};
    bool allowed = iw_edit_read(&sitting->play.table, side, json, &edit, &problem) ||
                   refuse(reply, REFUSE_ILLEGAL, "That edit cannot be made: %s.", problem.bytes);
    if (allowed)
        make_edit(sitting, &edit);
    text_destroy(&problem);
    return allowed;
}

cJSON *edits_in_json(const Sitting *sitting, Side side) {
    bool on = edits_are_on(sitting);
    Side asker = has_consented(sitting, CORP) ? CORP : RUNNER;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddBoolToObject(json, "on", on);
    cJSON_AddBoolToObject(json, "for_drafts", json_flag(sitting->saved.papers, "drafts"));
    cJSON_AddBoolToObject(json, "now", on && may_edit(sitting, side));
    cJSON_AddItemToObject(
        json, "asked_by",
        json_string_or_null(!on && has_consented(sitting, asker) ? SIDE_WORDS[asker] : NULL));
    return json;
}
