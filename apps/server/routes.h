// What is done with a request, once HTTP is out of the way.
#pragma once

#include "apps/server/hall.h"

enum { MAX_SEAT_BODY = 128 << 10 }; // A decklist is the largest thing that a seat sends.

typedef struct {
    const char *path;
    size_t max_body;
    void (*answer)(Hall *hall, const char *token, const cJSON *message, Reply *reply);
} Route;

const Route *find_route(const char *path); // Or NULL.
bool fits_route(const Route *route, size_t bytes, Reply *reply);
void answer_text(Hall *hall, const Route *route, const char *token, const char *body, Reply *reply);

// In balance.c. `printed` has only the server's own cards.
void answer_simulate(const Edition *edition, const Edition *printed, const cJSON *message,
                     Reply *reply);

// These start with no game's lock held. They are in seating.c, seat.c, playtests.c and replays.c.
void answer_create(Hall *hall, const Edition *edition, const cJSON *message, Reply *reply);
void answer_seat(Hall *hall, const char *token, const cJSON *message, Reply *reply);
void answer_set(Hall *hall, const char *key, const cJSON *message, Reply *reply);
void answer_replay(const Edition *own, const cJSON *message, Reply *reply);

// Who a replay is for.
typedef struct {
    Side viewer;
    const Sitting *sitting; // The game, if they may be shown only what they saw of it; or NULL.
    int moment;             // The one step that they want, as a test; or -1 for them all.
} Audience;

void replay_text(const Edition *with_art, const Text *json, Audience audience, Reply *reply);
