// A moment of a game as a test's `given`. Comments say what a position cannot hold.
#include "grammar/format/format.h"
#include "toolkit/authoring/scaffold/scaffold.h"

typedef struct {
    const cJSON *view;
    const Pool *pool;
    Text lines;    // Of the `given`.
    Text left_out; // Comments.
} Moment;

static const cJSON *cards_in(const Moment *moment, const char *zone) {
    return json_member(json_member(json_member(moment->view, "zones"), zone), "cards");
}

static const Definition *definition_for(const Moment *moment, const cJSON *card) {
    Text ignored = {0};
    const char *title = json_string(card, "title");
    int found = *title ? pool_find(moment->pool, title, &ignored) : -1;
    text_destroy(&ignored);
    return found < 0 ? NULL : &moment->pool->definitions[found];
}

// Anywhere under `json`, the card whose `key` is this handle.
static const cJSON *find_card(const cJSON *json, const char *key, const char *handle) {
    const cJSON *found = *handle && same_text(json_string(json, key), handle) ? json : NULL;
    for (const cJSON *part = json->child; part && !found; part = part->next)
        found = find_card(part, key, handle);
    return found;
}

// A card cannot be placed on one that is left out.
static bool can_be_placed(const Moment *moment, const cJSON *card) {
    const cJSON *host = find_card(moment->view, "handle", json_string(card, "host"));
    return definition_for(moment, card) && (!host || can_be_placed(moment, host));
}

// ---- Cards

static void add_label(const char *word, const char *handle, Text *out) {
    text_format(out, " %s %s", word, title_as_name(handle, strlen(handle)).letters);
}

static void add_card(const Moment *moment, const cJSON *card, const char *state, Text *out) {
    const char *title = json_string(card, "title");
    const char *handle = json_string(card, "handle");
    const cJSON *counter;
    text_format(out, "%s%s", json_flag(card, "flipped") ? "flipped " : "", state);
    scaffold_quoted(title, strlen(title), out);
    cJSON_ArrayForEach (counter, json_member(card, "counters")) {
        bool credits = same_text(counter->string, "credit");
        text_format(out, " with %d %s%s%s", counter->valueint,
                    title_as_name(counter->string, strlen(counter->string)).letters,
                    credits ? "" : " counter", counter->valueint == 1 ? "" : "s");
    }
    if (*json_string(card, "host"))
        add_label("on", json_string(card, "host"), out);
    if (find_card(moment->view, "host", handle))
        add_label("as", handle, out);
}

// What is said of a card that lies the other way up from most in its place.
static const char *state_of(const Moment *moment, const cJSON *card, const char *place) {
    const cJSON *faceup = json_member(card, "faceup");
    if (same_text(place, "rig") || same_text(place, "hosted"))
        return cJSON_IsFalse(faceup) ? "facedown " : "";
    if (!cJSON_IsTrue(faceup) || !(same_text(place, "archives") || strchr(place, '.')))
        return "";
    return strchr(place, '.') && definition_for(moment, card)->type != AGENDA ? "rezzed "
                                                                              : "faceup ";
}

typedef struct {
    const char *place; // Its key in a `given`.
    Text items;
    int count;
} List;

static void add_to_list(const Moment *moment, const cJSON *card, List *list) {
    if (!can_be_placed(moment, card))
        return;
    text_add(&list->items, list->count++ ? ", " : "");
    add_card(moment, card, state_of(moment, card, list->place), &list->items);
}

// A deck that is not all known is left as tests have it by default.
static void end_list(Moment *moment, List *list, int size, bool deck) {
    int unseen = size - list->count;
    if (deck ? !unseen : list->count)
        text_format(&moment->lines, "%s: [%s]\n", list->place, text_string(&list->items));
    if (unseen > 0)
        text_format(&moment->left_out, "// Left out of %s: %d unseen.\n", list->place,
                    deck ? size : unseen);
    text_destroy(&list->items);
}

static void leave_out(Moment *moment, const cJSON *card, const char *zone) {
    const char *title = json_string(card, "title");
    text_format(&moment->left_out, "// Left out of %s: ", zone);
    text_add_printable(&moment->left_out, *title ? title : "1 unseen", MAX_TITLE);
    text_add(&moment->left_out, ".\n");
}

// A position cannot say that some other card has become an agenda.
static void add_zone(Moment *moment, const char *zone) {
    List list = {zone};
    int size = json_integer(json_member(json_member(moment->view, "zones"), zone), "count");
    bool scores = same_text(zone, "scored") || same_text(zone, "stolen");
    const cJSON *card;
    cJSON_ArrayForEach (card, cards_in(moment, zone)) {
        const Definition *known = definition_for(moment, card);
        bool converted = scores && known && known->type != AGENDA;
        size -= converted;
        if (converted)
            leave_out(moment, card, zone);
        else
            add_to_list(moment, card, &list);
    }
    end_list(moment, &list, size, same_text(zone, "rd") || same_text(zone, "stack"));
}

// A card that is installed on another is listed with the ice if it is ice, and else with the root.
static void add_part_of_server(Moment *moment, const cJSON *server, const char *part) {
    Text place = {0};
    text_format(&place, "%s.%s", json_string(server, "name"), part);
    List list = {place.bytes};
    int size = cJSON_GetArraySize(json_member(server, part));
    const cJSON *card;
    cJSON_ArrayForEach (card, json_member(server, part))
        add_to_list(moment, card, &list);
    cJSON_ArrayForEach (card, json_member(server, "guests")) {
        const Definition *guest = definition_for(moment, card);
        if ((guest && guest->type == ICE) != same_text(part, "ice"))
            continue;
        size++;
        add_to_list(moment, card, &list);
    }
    end_list(moment, &list, size, false);
    text_destroy(&place);
}

// ---- Players

static void add_number(Moment *moment, const char *side, const char *key, bool even_zero) {
    int number = json_integer(json_member(moment->view, side), key);
    if (number || even_zero)
        text_format(&moment->lines, ", %s.%s: %d", side, key, number);
}

static void add_player(Moment *moment, const cJSON *identity, const char *side) {
    bool flipped =
        json_integer(json_member(moment->view, side), "side_up") && !json_flag(identity, "flipped");
    text_format(&moment->lines, "%s: ", side);
    add_card(moment, identity, flipped ? "flipped " : "", &moment->lines);
    add_number(moment, side, "credits", true);
    add_number(moment, side, "tags", false);
    add_number(moment, side, "core_damage", false);
    add_number(moment, side, "bad_publicity", false);
    text_add(&moment->lines, "\n");
}

static void add_cards_in_no_place(Moment *moment, const char *zone) {
    const cJSON *card;
    cJSON_ArrayForEach (card, cards_in(moment, zone)) {
        const Definition *known = definition_for(moment, card);
        if (known && known->type == IDENTITY && same_text(zone, "play_area"))
            add_player(moment, card, SIDE_WORDS[known->side]);
        else
            leave_out(moment, card, zone);
    }
}

static void add_position(Moment *moment) {
    static const char *const UNPLACED[] = {"play_area", "arriving", "set_aside"};
    static const char *const ZONES[] = {"hq",     "rd",     "archives", "grip",
                                        "stack",  "heap",   "rig",      "hosted",
                                        "scored", "stolen", "removed",  "outside"};
    const char *active = json_string(moment->view, "active");
    const cJSON *server;
    bool running = cJSON_IsObject(json_member(moment->view, "run")) && same_text(active, "runner");
    text_format(&moment->lines, "turn: %s, clicks: %d, points_to_win: %d\n", active,
                json_integer(json_member(moment->view, active), "clicks") + running,
                json_integer(moment->view, "points_to_win"));
    for (int i = 0; i < COUNT_OF(UNPLACED); i++)
        add_cards_in_no_place(moment, UNPLACED[i]);
    cJSON_ArrayForEach (server, json_member(moment->view, "servers")) {
        add_part_of_server(moment, server, "ice");
        add_part_of_server(moment, server, "root");
    }
    for (int i = 0; i < COUNT_OF(ZONES); i++)
        add_zone(moment, ZONES[i]);
}

void scaffold_from_moment(const cJSON *view, const Pool *pool, Text *out) {
    Moment moment = {view, pool};
    const char *attacked = json_string(json_member(view, "run"), "server");
    Text test = {0};
    Diagnostics ignored = {0};
    add_position(&moment);
    if (*attacked)
        text_format(
            &moment.left_out,
            "// A run on %s was under way. Its click is given back, to start it again with.\n",
            attacked);
    text_format(
        &test,
        "// A position has no past, so this lacks what was done earlier, and any effect that "
        "lingers.\n%stest \"turn %d of a game\" {\ngiven {\n%s}\n"
        "// Write the steps here, and then what you `expect`.\n}\n",
        text_string(&moment.left_out), json_integer(view, "turn"), moment.lines.bytes);
    if (!format_source(&(Source){"moment.card", test.bytes, test.length}, out, &ignored))
        text_add(out, test.bytes);
    diagnostics_destroy(&ignored);
    text_destroy(&test);
    text_destroy(&moment.lines);
    text_destroy(&moment.left_out);
}
