#include "toolkit/authoring/printed/pages.h"

enum { MAX_ADDRESS = 300 };

static const char *keep(Arena *arena, const char *text) {
    return arena_string(arena, text, strlen(text));
}

static void add_neighbour(Pages *pages, const char *address, Arena *arena) {
    if (*address)
        ARENA_APPEND(arena, pages->neighbours, pages->neighbour_count, keep(arena, address));
}

void pages_add(Pages *pages, const cJSON *reply, Arena *arena) {
    const cJSON *links = json_member(reply, "links");
    const cJSON *stats = json_member(json_member(reply, "meta"), "stats");
    const cJSON *total = json_member(json_member(stats, "total"), "count");
    const cJSON *record;
    if (!links)
        return;
    name_table_put(&pages->pages, arena, keep(arena, json_string(links, "self")), 0);
    add_neighbour(pages, json_string(links, "prev"), arena);
    add_neighbour(pages, json_string(links, "next"), arena);
    if (cJSON_IsNumber(total) && total->valueint > pages->total)
        pages->total = total->valueint;
    cJSON_ArrayForEach (record, json_member(reply, "data"))
        name_table_put(&pages->records, arena, keep(arena, json_string(record, "id")), 0);
}

// One page can have several addresses, so the total settles it if there is one.
bool pages_are_whole(const Pages *pages, Text *cause) {
    if (pages->total && (int)pages->records.count >= pages->total)
        return true;
    for (int i = 0; i < pages->neighbour_count; i++) {
        if (name_table_find(&pages->pages, pages->neighbours[i]) != UNSPECIFIED)
            continue;
        text_add(cause, "it is only part of a list that comes in pages; save every page in one "
                        "folder, and give the folder. One that is missing is ");
        text_add_printable(cause, pages->neighbours[i], MAX_ADDRESS);
        return false;
    }
    return true;
}
