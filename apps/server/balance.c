// Balance runs. The client keeps the report so far and sends it back, so each message plays for
// only a moment, and a run that is given up leaves nothing behind.
#include "apps/server/routes.h"
#include "toolkit/shelf/shelf.h"
#include "toolkit/sim/sim.h"

#define SLICE_SECONDS 0.4

// A player's options could make one game take hours.
static bool read_player(const cJSON *seat, IwPlayer *player, Reply *reply) {
    const char *name = json_string(seat, "player");
    Text ignored = {0};
    bool known = !strchr(name, ':') && iw_player_read(player, name, &ignored);
    text_destroy(&ignored);
    return known || refuse(reply, REFUSE_BAD_REQUEST,
                           "A `player` is `random`, `beginner`, `rules` or `mcts`.");
}

static bool has_no_drafts(const Version *version, Side side, Reply *reply) {
    Text drafts = {0};
    bool found =
        find_drafts(&version->match.decks[side], version->pool, version->deck_names[side], &drafts);
    if (found)
        refuse(reply, REFUSE_BAD_DECK, "%s", drafts.bytes);
    text_destroy(&drafts);
    return !found;
}

static bool read_version(const Edition *edition, const cJSON *json, Version *version,
                         Reply *reply) {
    IwMatch *match = &version->match;
    version->pool = edition->pool;
    version->cards_name = edition->drafts ? "the workbench's drafts" : NULL;
    for (Side side = CORP; side < SIDE_COUNT; side++) {
        const cJSON *seat = json_given(json, SIDE_WORDS[side]);
        const char *name = json_string(json_given(seat, "deck"), "built_in");
        version->deck_names[side] = *name ? name : side == CORP ? "Corp deck" : "Runner deck";
        version->player_names[side] = json_string(seat, "player");
        if (!read_player(seat, &match->players[side], reply) ||
            !read_deck_for(edition, json_given(seat, "deck"), side, &match->decks[side], reply) ||
            !has_no_drafts(version, side, reply))
            return false;
    }
    match->options.points_to_win = iw_deck_points_to_win(&match->decks[CORP], version->pool);
    return true;
}

static bool read_plan(const Edition *edition, const Edition *printed, const cJSON *message,
                      Plan *plan, Reply *reply) {
    const cJSON *versions = json_given(message, "versions");
    int games = json_count(message, "games");
    int seed = json_count(message, "seed");
    plan->version_count = cJSON_GetArraySize(versions);
    if (games <= 0 || (uint64_t)games <= plan->first || seed < 0 || plan->version_count < 1 ||
        plan->version_count > MAX_VERSIONS)
        return refuse(
            reply, REFUSE_BAD_REQUEST,
            "This takes a `seed`, one or two `versions`, and more `games` than have been played.");
    plan->games = (uint64_t)games - plan->first;
    for (int i = 0; i < plan->version_count; i++) {
        const cJSON *version = cJSON_GetArrayItem(versions, i);
        plan->versions[i].match.options.seed = (uint64_t)seed;
        if (!read_version(json_flag(version, "without_drafts") ? printed : edition, version,
                          &plan->versions[i], reply))
            return false;
    }
    return true;
}

static bool has_time_left(void *context, const Report *so_far) {
    (void)context;
    return so_far->seconds < SLICE_SECONDS;
}

static void answer_with_report(const Report *report, cJSON *json) {
    static const struct {
        const char *key;
        void (*write)(const Report *report, Text *out);
    } FORMS[] = {
        {"json", report_write_json}, {"html", report_write_html}, {"csv", report_write_csv}};
    cJSON_AddNumberToObject(json, "games", (double)report->games);
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        Text text = {0};
        FORMS[i].write(report, &text);
        json_add_text(json, FORMS[i].key, &text);
    }
}

void answer_simulate(const Edition *edition, const Edition *printed, const cJSON *message,
                     Reply *reply) {
    const char *so_far = json_string(message, "so_far");
    Text error = {0};
    Report *sum = *so_far ? report_read_json(so_far, strlen(so_far), &error) : NULL;
    Plan plan = {.first = sum ? sum->games : 0, .on_progress = has_time_left};
    bool planned = !error.length && read_plan(edition, printed, message, &plan, reply);
    Report *part = planned ? simulate_here(&plan, &error) : NULL;
    if (part && (!sum || report_merge(sum, part, &error)))
        answer_with_report(sum ? sum : part, answer(reply));
    else if (error.length)
        refuse(reply, REFUSE_BAD_REQUEST, "The games cannot be played: %s.", error.bytes);
    report_destroy(part);
    report_destroy(sum);
    text_destroy(&error);
}
