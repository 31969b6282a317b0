#include "toolkit/authoring/explain/explanations.h"

#include "interp/support/memory.h"

extern const char ERRORS_MD[];

static const char HEADING[] = "\n### ";

// A checkout may have given the page CRLF line ends.
static Text page_text(void) {
    Text page = {0};
    for (const char *at = ERRORS_MD; *at; at++)
        if (*at != '\r')
            text_add_bytes(&page, at, 1);
    return page;
}

static Explanation read_entry(const char *code) {
    Explanation entry = {0};
    text_add_bytes(&entry.code, code, strcspn(code, "\n"));
    const char *body = code + entry.code.length;
    body += strspn(body, "\n");
    const char *end = strstr(body, "\n\n##");
    text_add_bytes(&entry.summary, body, strcspn(body, "\n"));
    text_add_bytes(&entry.body, body, end ? (size_t)(end + 1 - body) : strlen(body));
    return entry;
}

Explanations explanations_create(void) {
    Explanations explanations = {0};
    Text page = page_text();
    for (const char *at = text_string(&page); (at = strstr(at, HEADING));) {
        at += strlen(HEADING);
        APPEND(explanations.items, explanations.count, read_entry(at));
    }
    text_destroy(&page);
    return explanations;
}

void explanations_destroy(Explanations *explanations) {
    for (int i = 0; i < explanations->count; i++) {
        text_destroy(&explanations->items[i].code);
        text_destroy(&explanations->items[i].summary);
        text_destroy(&explanations->items[i].body);
    }
    memory_free(explanations->items);
}

const Explanation *explanations_find(const Explanations *explanations, const char *code) {
    for (int i = 0; i < explanations->count; i++)
        if (same_but_for_case(explanations->items[i].code.bytes, code))
            return &explanations->items[i];
    return NULL;
}
