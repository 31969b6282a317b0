// The server's hall for one page, with no HTTP and no threads.
#include "apps/server/routes.h"
#include "apps/wasm/host.h"
#include "interp/support/memory.h"
#include "toolkit/built_in/built_in.h"

// The host keeps all that one message writes, or none of it.
#define STORE_SETTINGS "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF"

static Hall *own_hall(void) {
    static Hall *hall;
    if (!hall)
        hall = hall_open(&(ServerOptions){.pace = USUAL_PACE, .searches = 1},
                         layer_of_sources(BUILT_IN_CARDS, BUILT_IN_CARDS_COUNT));
    return hall;
}

const char *wasm_open_games(void) {
    Store *store = store_create();
    hall_change_store(own_hall(), store);
    return store_connect(store, "games", STORE_SETTINGS);
}

// It deletes the value, and its text lasts until the next.
static const char *hand_over(cJSON *json) {
    static char *printed;
    cJSON_free(printed);
    printed = cJSON_PrintUnformatted(json);
    cJSON_Delete(json);
    return printed;
}

static void add_seat(const cJSON *papers, Side side, cJSON *seats) {
    const cJSON *own = json_member(papers, SIDE_WORDS[side]);
    if (!json_given(own, "token"))
        return;
    cJSON *seat = json_append_object(seats);
    cJSON_AddStringToObject(seat, "token", json_string(own, "token"));
    cJSON_AddStringToObject(seat, "side", SIDE_WORDS[side]);
    cJSON_AddBoolToObject(seat, "over", json_given(papers, "ended") != NULL);
}

const char *wasm_list_seats(void) {
    cJSON *games = store_read_papers(own_hall()->store);
    cJSON *seats = cJSON_CreateArray();
    for (const cJSON *papers = games->child; papers; papers = papers->next)
        for (Side side = CORP; side < SIDE_COUNT; side++)
            add_seat(papers, side, seats);
    cJSON_Delete(games);
    return hand_over(seats);
}

const char *wasm_answer(char *path, char *token, char *body) {
    const Route *route = find_route(path);
    Reply reply = {0};
    if (!route)
        refuse(&reply, REFUSE_NOT_FOUND, "There is no such route.");
    else if (fits_route(route, strlen(body), &reply))
        answer_text(own_hall(), route, token, body, &reply);
    memory_free(path);
    memory_free(token);
    memory_free(body);
    return hand_over(reply.json);
}
