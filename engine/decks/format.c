// Reads a format's file; docs/decks.md describes it.
#include "engine/decks/legality.h"
#include "engine/decks/reader.h"
#include "interp/support/memory.h"

#include <ctype.h>
#include <stdlib.h>

enum { CODE_LENGTH = 5, MAX_CHARGE = 99 };

static const char *const CHARGE_KEYS[CHARGE_COUNT] = {[EXTRA_INFLUENCE] = "extra_influence",
                                                      [LOWERED_LIMIT] = "lowers_influence_limit",
                                                      [POINTS] = "points"};

// Each 0 of the shape stands for a digit.
static bool has_shape(const char *text, const char *shape) {
    for (size_t i = 0; i <= strlen(shape); i++)
        if (shape[i] == '0' ? !isdigit((unsigned char)text[i]) : text[i] != shape[i])
            return false;
    return true;
}

bool iw_is_date(const char *date) {
    static const int DAYS[] = {0, 31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    if (!has_shape(date, "0000-00-00"))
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

static bool is_list_of_ranges(const cJSON *list) {
    const cJSON *item;
    cJSON_ArrayForEach (item, list)
        if (!cJSON_IsString(item) || !has_shape(item->valuestring, "00000-00000"))
            return false;
    return cJSON_IsArray(list);
}

static bool is_table_of_charges(const cJSON *table) {
    const cJSON *item;
    cJSON_ArrayForEach (item, table)
        if (!is_whole_number(item) || item->valueint > MAX_CHARGE)
            return false;
    return cJSON_IsObject(table);
}

static bool is_absent_or(bool (*is_sound)(const cJSON *), const cJSON *period, const char *key) {
    return !cJSON_GetObjectItem(period, key) || is_sound(cJSON_GetObjectItem(period, key));
}

static const char *find_optional_flaw(const cJSON *period) {
    if (!is_absent_or(is_list_of_ranges, period, "codes"))
        return "`codes` to be a list of ranges, such as \"01001-01113\"";
    if (!is_absent_or(is_list_of_strings, period, "restricted"))
        return "`restricted` to be a list of titles";
    for (Charge charge = 0; charge < CHARGE_COUNT; charge++)
        if (!is_absent_or(is_table_of_charges, period, CHARGE_KEYS[charge]))
            return "each title in its points and influence to have a number, from 0 to 99";
    if (cJSON_GetObjectItem(period, CHARGE_KEYS[POINTS]) &&
        !is_whole_number(cJSON_GetObjectItem(period, "point_limit")))
        return "a `point_limit`, to go with its `points`";
    return NULL;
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
    return find_optional_flaw(period);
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

static bool is_in_ranges(const cJSON *ranges, const char *code) {
    const cJSON *range;
    cJSON_ArrayForEach (range, ranges)
        if (strcspn(code, " ") == CODE_LENGTH &&
            strncmp(code, range->valuestring, CODE_LENGTH) >= 0 &&
            strncmp(code, range->valuestring + CODE_LENGTH + 1, CODE_LENGTH) <= 0)
            return true;
    return false;
}

// A card is in the folder of one printing, and any of the others can bring it into a pool.
static bool is_in_pool(const cJSON *period, const IwPool *pool, const Definition *card) {
    const cJSON *ranges = cJSON_GetObjectItem(period, "codes");
    for (const char *code = pool_string(pool, card->reprints); *code;) {
        if (is_in_ranges(ranges, code))
            return true;
        code += strcspn(code, " ");
        code += strspn(code, " ");
    }
    return is_in_ranges(ranges, pool_string(pool, card->code)) ||
           lists(cJSON_GetObjectItem(period, "sets"), pool_string(pool, card->set));
}

typedef struct {
    IwFormat *format;
    Titles titles;
    Text *notes;
    Listing unused; // A format can list cards that this pool does not have.
} Lister;

static Listing *listing_for(Lister *lister, const char *title, const char *what) {
    int card = titles_find(&lister->titles, title);
    if (card != NOT_FOUND)
        return &lister->format->listings[card];
    if (titles_nearest(&lister->titles, title)) {
        text_format(lister->notes, "%s in %s has no effect: ", what, lister->format->name.bytes);
        titles_explain(&lister->titles, title, lister->notes);
        text_add(lister->notes, "\n");
    }
    return &lister->unused;
}

static void apply_lists(IwFormat *format, const IwPool *pool, const cJSON *period, Text *notes) {
    Lister lister = {format, titles_create(pool), notes};
    const cJSON *item;
    cJSON_ArrayForEach (item, cJSON_GetObjectItem(period, "banned"))
        listing_for(&lister, item->valuestring, "a ban")->standing = BANNED;
    cJSON_ArrayForEach (item, cJSON_GetObjectItem(period, "restricted"))
        listing_for(&lister, item->valuestring, "a restriction")->restricted = true;
    for (Charge charge = 0; charge < CHARGE_COUNT; charge++)
        cJSON_ArrayForEach (item, cJSON_GetObjectItem(period, CHARGE_KEYS[charge]))
            listing_for(&lister, item->string, "a charge")->charges[charge] = item->valueint;
    titles_destroy(&lister.titles);
}

static IwFormat *create(const IwPool *pool, const char *name, const cJSON *period, Text *notes) {
    IwFormat *format =
        memory_allocate(1, sizeof *format + (size_t)pool->definition_count * sizeof(Listing));
    const cJSON *limit = cJSON_GetObjectItem(period, "max_3_point_agendas");
    text_add_printable(&format->name, name, MAX_TITLE);
    text_add(&format->name, " ");
    text_add_printable(&format->name, string_at(period, "name"), MAX_TITLE);
    format->max_3_point_agendas = cJSON_IsNull(limit) ? IW_MAX_DECK : limit->valueint;
    if (cJSON_GetObjectItem(period, CHARGE_KEYS[POINTS]))
        format->point_limit = cJSON_GetObjectItem(period, "point_limit")->valueint;
    for (int i = 0; i < pool->definition_count; i++)
        if (!is_in_pool(period, pool, &pool->definitions[i]))
            format->listings[i].standing = OUTSIDE_POOL;
    apply_lists(format, pool, period, notes);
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
        if (format->listings[i].standing != OUTSIDE_POOL ||
            !same_text(pool_string(pool, pool->definitions[i].set), set))
            continue;
        format->listings[i].standing = ALLOWED;
        added = true;
    }
    if (!added)
        return;
    text_add(&format->name, " plus ");
    text_add_printable(&format->name, set, MAX_TITLE);
}

bool iw_format_allows(const IwFormat *format, IwDefinition card) {
    return format->listings[card].standing == ALLOWED;
}

const char *iw_format_name(const IwFormat *format) {
    return format->name.bytes;
}

void iw_format_destroy(IwFormat *format) {
    if (format)
        text_destroy(&format->name);
    memory_free(format);
}
