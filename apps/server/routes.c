#include "apps/server/routes.h"

#include "apps/server/data_urls.h"
#include "apps/server/workbench/workbench.h"
#include "interp/support/encoding.h"
#include "interp/support/memory.h"

enum {
    MAX_BODY = MAX_DRAFT_ART_BYTES + (16 << 20), // Drafts with their art.
    MAX_FILE_BODY = MAX_RECORD_BYTES / 2 * 3,    // The largest record, escaped or in base64.
};

typedef void Task(Hall *hall, const cJSON *message, Reply *reply);

static void use_workbench(Hall *hall, const cJSON *message, Reply *reply) {
    answer_workbench(&hall->own.edition, message, reply);
}

// Drafts that are past a limit can still be packed, so that nobody's work is stuck.
static void compiling(Task *task, Hall *hall, const cJSON *message, Reply *reply) {
    bool packing = task == use_workbench && is_message(message, "archive");
    if (start_compiling(hall, reply) &&
        (packing || drafts_are_acceptable(json_given(message, "drafts"), reply)))
        task(hall, message, reply);
    stop_compiling(hall);
}

// ---- The lobby

static void answer_in(Hall *hall, const Edition *edition, const cJSON *message, Reply *reply) {
    if (is_message(message, "options"))
        add_deck_options(edition, answer(reply));
    else if (is_message(message, "deck"))
        answer_deck(edition, message, reply);
    else if (is_message(message, "cards"))
        answer_cards(edition, message, reply);
    else if (is_message(message, "search_index"))
        answer_search_index(edition, reply);
    else if (is_message(message, "images"))
        cJSON_AddItemToObject(answer(reply), "images",
                              hall->gallery.urls ? cJSON_Duplicate(hall->gallery.urls, true)
                                                 : cJSON_CreateObject());
    else if (is_message(message, "create"))
        answer_create(hall, edition, message, reply);
    else if (is_message(message, "simulate"))
        answer_simulate(edition, &hall->own.edition, message, reply);
    else
        refuse(reply, REFUSE_BAD_REQUEST, "The lobby has no message of that `type`.");
}

static void answer_lobby(Hall *hall, const cJSON *message, Reply *reply) {
    const cJSON *drafts = json_given(message, "drafts");
    WholeEdition *whole = drafts ? hall_take_whole(hall, drafts) : NULL;
    const Edition *edition = whole ? &whole->edition : &hall->own.edition;
    if (edition_is_playable(edition, reply))
        answer_in(hall, edition, message, reply);
    if (whole)
        hall_leave_whole(hall, whole);
}

static void lobby(Hall *hall, const char *token, const cJSON *message, Reply *reply) {
    (void)token;
    if (json_given(message, "drafts") || is_message(message, "simulate"))
        compiling(answer_lobby, hall, message, reply);
    else
        answer_lobby(hall, message, reply);
}

// ---- The others

static void open_replay(Hall *hall, const cJSON *message, Reply *reply) {
    answer_replay(&hall->own.edition, message, reply);
}

static void replay(Hall *hall, const char *token, const cJSON *message, Reply *reply) {
    (void)token;
    compiling(open_replay, hall, message, reply);
}

static void workbench(Hall *hall, const char *token, const cJSON *message, Reply *reply) {
    (void)token;
    if (json_given(message, "drafts") || is_message(message, "unpack"))
        compiling(use_workbench, hall, message, reply);
    else
        use_workbench(hall, message, reply);
}

// So that the pages read a file just as the commands do.
static void decode_file(Hall *hall, const char *token, const cJSON *message, Reply *reply) {
    Text text = {0};
    (void)hall, (void)token;
    if (!is_message(message, "decode") || !read_data_url(json_string(message, "url"), &text))
        refuse(reply, REFUSE_BAD_REQUEST, "This takes `decode`, with a file as a data `url`.");
    else if (!text_decode(&text))
        refuse(reply, REFUSE_BAD_REQUEST, "That is not a text file.");
    else
        json_add_text(answer(reply), "text", &text);
    text_destroy(&text);
}

const Route *find_route(const char *path) {
    static const Route ROUTES[] = {
        {"/api/seat", MAX_SEAT_BODY, answer_seat}, {"/api/set", MAX_SEAT_BODY, answer_set},
        {"/api/lobby", MAX_BODY, lobby},           {"/api/replay", MAX_FILE_BODY, replay},
        {"/api/text", MAX_FILE_BODY, decode_file}, {"/api/workbench", MAX_BODY, workbench}};
    for (int i = 0; i < COUNT_OF(ROUTES); i++)
        if (same_text(path, ROUTES[i].path))
            return &ROUTES[i];
    return NULL;
}

bool fits_route(const Route *route, size_t bytes, Reply *reply) {
    return bytes <= route->max_body ||
           refuse(reply, REFUSE_TOO_LARGE, "A message here can be at most %zu KiB.",
                  route->max_body >> 10);
}

void answer_text(Hall *hall, const Route *route, const char *token, const char *body,
                 Reply *reply) {
    cJSON *message = cJSON_ParseWithOpts(body, NULL, true);
    if (cJSON_IsObject(message))
        route->answer(hall, token, message, reply);
    else
        refuse(reply, REFUSE_BAD_REQUEST, "A message must be one JSON object.");
    cJSON_Delete(message);
}
