#include "engine/log/log.h"

#include "interp/support/memory.h"

static const char *const WORDINGS[] = {
#define ENTRY(id, wording) wording,
#include "engine/log/entries.def"
#undef ENTRY
};

IwLog *iw_log_create(void) {
    return memory_allocate(1, sizeof(IwLog));
}

void iw_log_destroy(IwLog *log) {
    if (log)
        memory_free(log->entries);
    memory_free(log);
}

void log_add(IwLog *log, LogEntry entry) {
    APPEND(log->entries, log->count, entry);
}

void server_describe(Server server, Text *out) {
    if (server >= FIRST_REMOTE)
        text_format(out, "remote %d", server - SERVER_ARCHIVES);
    else
        text_add(out, server ? ZONE_NAMES[central_zone(server)].english : "a new remote");
}

void place_describe(Mention mention, Text *out) {
    if (!zone_in(mention.zone, ZONES_IN_SERVERS)) {
        text_format(out, "in %s",
                    ZONE_NAMES[mention.zone < ZONE_COUNT ? mention.zone : ZONE_PLAY].english);
        return;
    }
    text_add(out, mention.zone == ZONE_ICE    ? "protecting "
                  : mention.zone == ZONE_ROOT ? "in the root of "
                                              : "hosted in ");
    server_describe(mention.server, out);
    if (mention.position)
        text_format(out, " at position %d", mention.position);
}

void mention_describe(const IwPool *pool, Mention mention, Side viewer, Text *out) {
    if (mention.witnesses & BIT(viewer)) {
        text_add(out, pool_title(pool, mention.definition));
    } else if (mention.zone == ZONE_ARRIVING) {
        text_add(out, "a card");
    } else {
        text_add(out, mention.zone == ZONE_ICE ? "the ice " : "a card ");
        place_describe(mention, out);
    }
}

static void add_counter_kind(const IwPool *pool, int kind, Text *out) {
    text_format(out, "%s%s", pool_counter_name(pool, kind),
                kind == COUNTER_CREDIT ? "" : " counter");
}

static void add_field(const IwPool *pool, const LogEntry *entry, char field, Side viewer,
                      Text *out) {
    switch (field) {
    case 'p': text_add(out, SIDE_NAMES[entry->side]); break;
    case 'c': mention_describe(pool, entry->card, viewer, out); break;
    case 'o': mention_describe(pool, entry->other, viewer, out); break;
    case 'w': place_describe(entry->other, out); break;
    case 'g': text_add(out, entry->card.zone == ZONE_GRIP ? " from the grip" : ""); break;
    case 'n': text_format(out, "%d", entry->amount); break;
    case '+': text_format(out, "%+d", entry->amount); break;
    case 's': text_add(out, entry->amount == 1 || entry->amount == -1 ? "" : "s"); break;
    case 'z': text_add(out, ZONE_NAMES[entry->detail].english); break;
    case 'v': server_describe(entry->detail, out); break;
    case 'k': add_counter_kind(pool, entry->detail, out); break;
    case 'K': text_add(out, pool_kind_name(pool, entry->amount)); break;
    case 'd': text_add(out, DAMAGE_WORDS[entry->detail]); break;
    default: text_format(out, ": %s", pool_string(pool, entry->text)); break;
    }
}

bool entry_describe(const LogEntry *entry, const IwPool *pool, Side viewer, Text *out) {
    if (entry->discreet && !(entry->card.witnesses & BIT(viewer)))
        return false;
    size_t start = out->length;
    for (const char *at = WORDINGS[entry->kind]; *at; at++) {
        if (*at == '%')
            add_field(pool, entry, *++at, viewer, out);
        else
            text_add_bytes(out, at, 1);
    }
    text_capitalise(out, start);
    return true;
}

void iw_log_describe(const IwLog *log, const IwPool *pool, Side viewer, Text *out) {
    for (int i = 0; i < log->count; i++)
        if (entry_describe(&log->entries[i], pool, viewer, out))
            text_add(out, "\n");
}
