// Making a game, and giving out its seats.
#include "apps/server/routes.h"

enum { MAX_NAME = 40, SEED_DIGITS = 16 };

const char *add_random_digits(cJSON *json, const char *key, int digits) {
    uint8_t bytes[TOKEN_LENGTH / 2];
    Text text = {0};
    draw_random_bytes(bytes, sizeof bytes);
    for (int i = 0; i < digits / 2; i++)
        text_format(&text, "%02x", bytes[i]);
    json_add_text(json, key, &text);
    return json_string(json, key);
}

// It takes as long whichever digit differs.
static bool has_token(const cJSON *json, const char *key, const char *token) {
    const char *own = json_string(json, key);
    if (strlen(own) != TOKEN_LENGTH || strlen(token) != TOKEN_LENGTH)
        return false;
    int differences = 0;
    for (int i = 0; i < TOKEN_LENGTH; i++)
        differences |= own[i] ^ token[i];
    return !differences;
}

// One who has both seats is whichever side the game is waiting for.
Role role_of(const Sitting *sitting, const char *token) {
    for (Side side = CORP; side < SIDE_COUNT; side++)
        if (has_token(seat_of(sitting, side), "token", token))
            return (Role)(is_alone(sitting) && is_under_way(sitting)
                              ? decision_of(&sitting->play)->side
                              : side);
    if (has_token(sitting->saved.papers, "spectate", token))
        return ROLE_SPECTATOR;
    return has_token(sitting->saved.papers, "invite", token) ? ROLE_INVITED : NO_ROLE;
}

// ---- Seats

static void fill_seat(Sitting *sitting, Side side, const char *kind, const char *name) {
    cJSON *seat = cJSON_CreateObject();
    Text printable = {0};
    text_add_printable(&printable, name, MAX_NAME);
    cJSON_AddStringToObject(seat, "kind", kind);
    json_add_text(seat, "name", &printable);
    json_set(sitting->saved.papers, SIDE_WORDS[side], seat);
}

// The list itself is kept, as a built-in deck may change.
static bool give_deck(Sitting *sitting, Side side, const cJSON *json, Reply *reply) {
    IwDeck deck;
    if (json_given(sitting->saved.papers, "test"))
        return true;
    if (!read_deck_for(sitting->edition, json, side, &deck, reply))
        return false;
    cJSON *kept = cJSON_AddObjectToObject(seat_of(sitting, side), "deck");
    cJSON_AddStringToObject(kept, "list", deck_text(sitting->edition, json));
    cJSON_AddStringToObject(kept, "identity", json_string(json, "identity"));
    cJSON_AddStringToObject(kept, "format", json_string(json, "format"));
    return true;
}

static const char *name_for(Side side, const cJSON *message) {
    const char *name = json_string(message, "name");
    return *name ? name : side == CORP ? "Corp" : "Runner";
}

// Gives the seat's token, or NULL.
static const char *seat_person(Sitting *sitting, Side side, const cJSON *message, Reply *reply) {
    fill_seat(sitting, side, "person", name_for(side, message));
    return give_deck(sitting, side, json_given(message, "deck"), reply)
               ? add_random_digits(seat_of(sitting, side), "token", TOKEN_LENGTH)
               : NULL;
}

static bool seat_opponent(Sitting *sitting, Side side, const cJSON *message, Reply *reply) {
    const char *kind = json_string(message, "opponent");
    if (same_text(kind, "friend")) {
        fill_seat(sitting, side, "open", "");
        return add_random_digits(sitting->saved.papers, "invite", TOKEN_LENGTH);
    }
    bool alone = same_text(kind, "self");
    if (!alone && !same_text(kind, "beginner") && !same_text(kind, "rules") &&
        !same_text(kind, "mcts"))
        return refuse(reply, REFUSE_BAD_REQUEST,
                      "The `opponent` must be `beginner`, `rules`, `mcts`, `friend` or `self`.");
    if (alone)
        cJSON_AddTrueToObject(sitting->saved.papers, "alone");
    fill_seat(sitting, side, alone ? "person" : kind, alone ? name_for(side, message) : kind);
    if (!alone && !json_flag(message, "open_lists"))
        cJSON_AddTrueToObject(seat_of(sitting, side), "guess"); // Until there are decks to go by.
    return give_deck(sitting, side, json_given(message, "opponent_deck"), reply);
}

// ---- Making and joining

static cJSON *draw_up_papers(const cJSON *message) {
    cJSON *papers = cJSON_CreateObject();
    add_random_digits(papers, "seed", SEED_DIGITS);
    add_random_digits(papers, "spectate", TOKEN_LENGTH);
    cJSON_AddBoolToObject(papers, "open_hq_access", json_flag(message, "open_hq_access"));
    cJSON_AddNumberToObject(papers, "undos", 0);
    if (cJSON_IsString(json_given(message, "test")))
        cJSON_AddStringToObject(papers, "test", json_string(message, "test"));
    if (strlen(json_string(message, "playtest")) == TOKEN_LENGTH)
        cJSON_AddStringToObject(papers, "playtest", json_string(message, "playtest"));
    return papers;
}

// A friend should not be invited to a position that cannot be played.
static bool can_start_from_test(Sitting *sitting, Reply *reply) {
    if (!edition_test(sitting->edition, json_string(sitting->saved.papers, "test")))
        return edition_is_whole(sitting->edition, reply) &&
               refuse(reply, REFUSE_BAD_REQUEST, "The drafts have no test of that name.");
    IwTable table = {iw_game_create(), sitting->edition->pool};
    Text problem = {0};
    bool can = start_game(sitting, &table, NULL, &problem) ||
               refuse(reply, REFUSE_BAD_CARDS, "No game could reach that position: %s",
                      text_string(&problem));
    can = can && note_drafts(sitting, &table, reply);
    text_destroy(&problem);
    iw_game_destroy(table.game);
    return can;
}

// Without two decks, nobody can say yet which of them the game will need.
static bool keep_all_cards(Sitting *sitting, Reply *reply) {
    SavedGame *saved = &sitting->saved;
    cJSON *layer = sitting->edition->drafts ? layer_of_drafts(sitting->edition->drafts) : NULL;
    saved->base = hall_store_own_cards(sitting->hall);
    saved->drafts = layer ? store_add_layer(sitting->hall->store, layer) : 0;
    bool kept = saved->base && (saved->drafts || !layer);
    cJSON_Delete(layer);
    return kept || refuse(reply, REFUSE_NOT_SAVED,
                          "The cards could not be saved, so the game was not made.");
}

// Drafts are stored only once the game is known to start.
static void set_up(Sitting *sitting, Side side, const cJSON *message, Reply *reply) {
    const cJSON *papers = sitting->saved.papers;
    const char *token = seat_person(sitting, side, message, reply);
    bool from_test = json_given(papers, "test");
    if (!token || !seat_opponent(sitting, opponent(side), message, reply) ||
        (from_test && !can_start_from_test(sitting, reply)))
        return;
    bool waits = json_given(papers, "invite");
    if (from_test)
        note_wariness(sitting);
    if ((waits || from_test ? keep_all_cards : settle_cards)(sitting, reply) &&
        (waits || sitting_rebuild(sitting, 0, reply)) &&
        sitting_commit(sitting,
                       (const char *[]){token, json_string(papers, "spectate"),
                                        json_string(papers, "invite"), NULL},
                       reply))
        cJSON_AddStringToObject(answer(reply), "token", token);
}

// Nobody else knows of this sitting. The first request with its token opens it again from the
// store.
void answer_create(Hall *hall, const Edition *edition, const cJSON *message, Reply *reply) {
    int side = viewer_named(json_string(message, "side"));
    if (side != CORP && side != RUNNER) {
        refuse(reply, REFUSE_BAD_REQUEST, "The `side` must be `corp` or `runner`.");
        return;
    }
    Sitting sitting;
    sitting_open(&sitting, hall, 0);
    sitting.edition = edition;
    sitting.saved = saved_game_create(draw_up_papers(message));
    set_up(&sitting, (Side)side, message, reply);
    sitting_close(&sitting);
}

// Gives the seat's token, or NULL. The game then has the edition of its two decks.
static const char *join_with_deck(Sitting *sitting, Side side, const cJSON *message, Reply *reply) {
    const Edition *held = sitting->edition;
    Edition spare;
    sitting->edition = hall_widen_edition(sitting->hall, held, &spare, reply);
    const char *token = sitting->edition ? seat_person(sitting, side, message, reply) : NULL;
    if (!token || !settle_cards(sitting, reply))
        sitting->edition = NULL;
    edition_close(&spare);
    hall_return_edition(sitting->hall, held);
    return sitting->edition ? token : NULL;
}

void answer_join(Sitting *sitting, const cJSON *message, Reply *reply) {
    if (!sitting->edition) {
        refuse(reply, REFUSE_BAD_CARDS, "The cards of this game no longer compile.");
        return;
    }
    Side side = is_person(sitting, CORP) ? RUNNER : CORP;
    const char *token = json_given(sitting->saved.papers, "test")
                            ? seat_person(sitting, side, message, reply)
                            : join_with_deck(sitting, side, message, reply);
    json_set(sitting->saved.papers, "invite", NULL);
    if (token && strlen(json_string(message, "claim")) == TOKEN_LENGTH)
        cJSON_AddStringToObject(seat_of(sitting, side), "claim", json_string(message, "claim"));
    if (!token || !sitting_rebuild(sitting, 0, reply))
        sitting_forget(sitting);
    else if (sitting_commit(sitting, (const char *[]){token, NULL}, reply))
        cJSON_AddStringToObject(answer(reply), "token", token);
}

// The reply to a `join` can be lost, so whoever made up its claim can ask again.
bool answer_claim(const Sitting *sitting, const cJSON *message, Reply *reply) {
    for (Side side = CORP; side < SIDE_COUNT; side++)
        if (has_token(seat_of(sitting, side), "claim", json_string(message, "claim")))
            return cJSON_AddStringToObject(answer(reply), "token",
                                           json_string(seat_of(sitting, side), "token"));
    return false;
}
