// Reads a format's file; docs/decks.md describes it.
#include "engine/decks/legality.h"
#include "engine/decks/reader.h"
#include "interp/support/memory.h"

#include <ctype.h>
#include <stdlib.h>

bool iw_is_date(const char *date) {
    static const char SHAPE[] = "0000-00-00";
    static const int DAYS[] = {0, 31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    for (size_t i = 0; i < sizeof SHAPE; i++)
        if (SHAPE[i] == '0' ? !isdigit((unsigned char)date[i]) : date[i] != SHAPE[i])
            return false;
    char *end;
    long year = strtol(date, &end, 10);
    long month = strtol(end + 1, &end, 10);
    long day = strtol(end + 1, &end, 10);
    bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return month < COUNT_OF(DAYS) && day >= 1 && day <= DAYS[month] - (month == 2 && !leap);
}

static const char *string_at(const cJSON *object, const char *key) {
    const char *value = cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
    return value ? value : "";
}

static bool is_list_of_strings(const cJSON *list) {
    const cJSON *item;
    cJSON_ArrayForEach (item, list)
        if (!cJSON_IsString(item))
            return false;
    return cJSON_IsArray(list);
}

// Returns what a period lacks, or NULL if it is sound. Dates in this form sort as strings.
static const char *find_flaw(const cJSON *period, const char *previous_start) {
    const char *start = string_at(period, "from");
    const cJSON *limit = cJSON_GetObjectItem(period, "max_3_point_agendas");
    if (!*string_at(period, "name"))
        return "a `name`";
    if (!iw_is_date(start) || strcmp(start, previous_start) <= 0)
        return "a `from` date, as YYYY-MM-DD, later than that of the one before";
    if (!is_list_of_strings(cJSON_GetObjectItem(period, "sets")))
        return "`sets`, a list of folder names";
    if (!is_list_of_strings(cJSON_GetObjectItem(period, "banned")))
        return "`banned`, a list of titles";
    if (!cJSON_IsNull(limit) && !is_whole_number(limit))
        return "`max_3_point_agendas`, a whole number or null";
    return NULL;
}

static const cJSON *find_period(const cJSON *json, const char *date, Text *error) {
    const cJSON *periods = cJSON_GetObjectItem(json, "periods");
    if (!*string_at(json, "name") || !cJSON_IsArray(periods) || !periods->child) {
        text_add(error, "a format needs a `name` and a list of `periods`");
        return NULL;
    }
    const cJSON *period;
    const cJSON *current = NULL;
    const char *start = "";
    int number = 0;
    cJSON_ArrayForEach (period, periods) {
        const char *flaw = find_flaw(period, start);
        number++;
        if (flaw) {
            text_format(error, "period %d needs %s", number, flaw);
            return NULL;
        }
        start = string_at(period, "from");
        if (strcmp(start, date) <= 0)
            current = period;
    }
    if (!current)
        text_format(error, "it has no rules for %s; its first are from %s", date,
                    string_at(periods->child, "from"));
    return current;
}

static bool lists(const cJSON *strings, const char *wanted) {
    const cJSON *item;
    cJSON_ArrayForEach (item, strings)
        if (same_text(item->valuestring, wanted))
            return true;
    return false;
}

// A format can ban cards that this pool does not have.
static void apply_bans(IwFormat *format, const IwPool *pool, const cJSON *banned, Text *notes) {
    Titles titles = titles_create(pool);
    const cJSON *ban;
    cJSON_ArrayForEach (ban, banned) {
        int card = titles_find(&titles, ban->valuestring);
        if (card != NOT_FOUND) {
            format->standings[card] = BANNED;
        } else if (titles_nearest(&titles, ban->valuestring)) {
            text_format(notes, "a ban in %s has no effect: ", format->name.bytes);
            titles_explain(&titles, ban->valuestring, notes);
            text_add(notes, "\n");
        }
    }
    titles_destroy(&titles);
}

static IwFormat *create(const IwPool *pool, const char *name, const cJSON *period, Text *notes) {
    IwFormat *format =
        memory_allocate(1, sizeof *format + (size_t)pool->definition_count * sizeof(Standing));
    const cJSON *limit = cJSON_GetObjectItem(period, "max_3_point_agendas");
    text_add_printable(&format->name, name, MAX_TITLE);
    text_add(&format->name, " ");
    text_add_printable(&format->name, string_at(period, "name"), MAX_TITLE);
    format->max_3_point_agendas = cJSON_IsNull(limit) ? IW_MAX_DECK : limit->valueint;
    for (int i = 0; i < pool->definition_count; i++)
        if (!lists(cJSON_GetObjectItem(period, "sets"),
                   pool_string(pool, pool->definitions[i].set)))
            format->standings[i] = OUTSIDE_POOL;
    apply_bans(format, pool, cJSON_GetObjectItem(period, "banned"), notes);
    return format;
}

IwFormat *iw_format_read(const IwPool *pool, const char *json, const char *date, Text *notes,
                         Text *error) {
    int line;
    cJSON *parsed = parse_json(json, &line);
    if (!parsed) {
        text_format(error, "the JSON is cut short or damaged at line %d", line);
        return NULL;
    }
    const cJSON *period = find_period(parsed, date, error);
    IwFormat *format = period ? create(pool, string_at(parsed, "name"), period, notes) : NULL;
    cJSON_Delete(parsed);
    return format;
}

void iw_format_add_set(IwFormat *format, const IwPool *pool, const char *set) {
    bool added = false;
    for (int i = 0; i < pool->definition_count; i++) {
        if (format->standings[i] != OUTSIDE_POOL ||
            !same_text(pool_string(pool, pool->definitions[i].set), set))
            continue;
        format->standings[i] = ALLOWED;
        added = true;
    }
    if (!added)
        return;
    text_add(&format->name, " plus ");
    text_add_printable(&format->name, set, MAX_TITLE);
}

const char *iw_format_name(const IwFormat *format) {
    return format->name.bytes;
}

void iw_format_destroy(IwFormat *format) {
    if (format)
        text_destroy(&format->name);
    memory_free(format);
}
