// The server behind `icewright serve`. docs/server.md describes its interface.
#pragma once

#include "interp/support/json.h"
#include "toolkit/shelf/cards.h"

enum { USUAL_PACE = 250 };

typedef struct {
    const char *address;    // To listen on, in numbers.
    int port;               // 0 for any that is free.
    const char *public_url; // Or NULL.
    const char *folder;     // For the saved games.
    const char *images;     // A folder of card images, or NULL.
    int pace;               // The computer's beat, in milliseconds.
    int searches;           // The most that `mcts` makes at once.
} ServerOptions;

typedef struct WebServer WebServer;

// Serves on threads of its own, with these cards, which it copies. NULL on failure.
WebServer *server_start(const ServerOptions *options, const Cards *cards, Text *error);
int server_port(const WebServer *server);
const cJSON *
server_set_keys(const WebServer *server); // The key to each fan set's page, by its name.
// How many cards have an image, and how many images are of no card.
int server_count_images(const WebServer *server, int *unmatched);
void server_stop(WebServer *server);

// Copies the games that are saved in a folder to a new file, whether or not a server is using them.
bool server_back_up(const char *folder, const char *copy, Text *error);
