// The log lives outside the game. An entry holds facts, and who could see each card that it
// mentions is fixed when it is made. It is put into words only for a particular reader.
#pragma once

#include "engine/state/state.h"

typedef enum {
#define ENTRY(id, wording) LOG_##id,
#include "engine/log/entries.def"
#undef ENTRY
} LogKind;

// A card as its witnesses name it, and as everyone else describes it by its place.
typedef struct {
    DefinitionId definition;
    Witnesses witnesses;
    uint8_t zone;
    Server server;
    uint8_t position;
} Mention;

typedef struct {
    uint8_t kind;
    uint8_t side;
    uint8_t detail; // A zone, a server, or a kind of counter or damage.
    int32_t amount;
    StringId text; // Of an ability of `card`.
    bool discreet; // Only the witnesses of `card` are shown the entry, lest it betray the card.
    Mention card, other;
} LogEntry;

struct IwLog {
    LogEntry *entries;
    int count;
};

void log_add(IwLog *log, LogEntry entry);

// The arguments are not evaluated when there is no log.
#define LOG(table, entry_kind, ...)                                                   \
    do {                                                                              \
        if ((table)->log)                                                             \
            log_add((table)->log, (LogEntry){.kind = LOG_##entry_kind, __VA_ARGS__}); \
    } while (0)

// ---- sight.c

Mention mention(const Game *game, const Card *card);
Mention mention_source(Game *game, Object source);

// A card that is about to move to a zone where `witnesses` will see it.
Mention mention_leaving(const Game *game, const Card *card, Witnesses witnesses);

// ---- log.c

// Whether the viewer is shown the entry at all.
bool entry_describe(const LogEntry *entry, const IwPool *pool, Side viewer, Text *out);
void mention_describe(const IwPool *pool, Mention mention, Side viewer, Text *out);
void place_describe(Mention mention, Text *out);
void server_describe(Server server, Text *out);
