#include "apps/server/hall.h"

#include "interp/support/clock.h"
#include "interp/support/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

void draw_random_bytes(void *bytes, size_t size) {
    if (getentropy(bytes, size) == 0)
        return;
    perror("icewright: the system has no randomness to give"); // Guessable seats would be worse.
    abort();
}

// ---- Editions

bool start_compiling(Hall *hall, Reply *reply) {
    return atomic_fetch_add(&hall->compiling, 1) < MAX_COMPILING ||
           refuse(reply, REFUSE_BUSY,
                  "The server is compiling other cards. Try again in a moment.");
}

void stop_compiling(Hall *hall) {
    atomic_fetch_sub(&hall->compiling, 1);
}

static void close_edition(SharedEdition *shared) {
    edition_close(&shared->edition);
    cJSON_Delete(shared->layers[0]);
    cJSON_Delete(shared->layers[1]);
    *shared = (SharedEdition){0};
}

static bool compile_edition(Hall *hall, SharedEdition *shared, Reply *reply) {
    bool own_base = shared->base == hall->own.base;
    cJSON *base = shared->layers[0] = own_base ? NULL : store_read_layer(hall->store, shared->base);
    cJSON *drafts = shared->layers[1] =
        shared->drafts ? store_read_layer(hall->store, shared->drafts) : NULL;
    if ((!own_base && !base) || (shared->drafts && !drafts))
        return refuse(reply, REFUSE_NOT_SAVED, "The game's cards could not be read.");
    shared->edition = own_base ? edition_link(&hall->own.edition, drafts)
                               : edition_open_kept(hall->store, base, drafts);
    return edition_is_playable(&shared->edition, reply);
}

static SharedEdition *find_edition(Hall *hall, const SavedGame *game) {
    SharedEdition wanted = {game->base, game->drafts,
                            .deckless = !json_given(game->papers, "start")};
    SharedEdition *free_slot = NULL;
    int deckless = wanted.deckless;
    for (SharedEdition *shared = hall->editions; shared < hall->editions + MAX_EDITIONS; shared++) {
        if (shared->users && shared->base == wanted.base && shared->drafts == wanted.drafts)
            return shared;
        free_slot = shared->users ? free_slot : shared;
        deckless += shared->deckless;
    }
    if (!free_slot || deckless > MAX_DRAFT_SETS)
        return NULL;
    *free_slot = wanted;
    return free_slot;
}

static const Edition *share_edition(Hall *hall, const SavedGame *game, Reply *reply) {
    pthread_mutex_lock(&hall->editions_lock);
    SharedEdition *shared = find_edition(hall, game);
    if (!shared) {
        refuse(reply, REFUSE_BUSY,
               "Games with %d different sets of drafts are open, which is the most at once.",
               MAX_DRAFT_SETS);
    } else if (shared->users++ == 0 && !compile_edition(hall, shared, reply)) {
        close_edition(shared);
        shared = NULL;
    }
    pthread_mutex_unlock(&hall->editions_lock);
    return shared ? &shared->edition : NULL;
}

void hall_return_edition(Hall *hall, const Edition *edition) {
    if (!edition || edition == &hall->own.edition)
        return;
    pthread_mutex_lock(&hall->editions_lock);
    for (SharedEdition *shared = hall->editions; shared < hall->editions + MAX_EDITIONS; shared++)
        if (&shared->edition == edition && --shared->users == 0)
            close_edition(shared);
    pthread_mutex_unlock(&hall->editions_lock);
}

const Edition *hall_widen_edition(Hall *hall, const Edition *edition, Edition *spare,
                                  Reply *reply) {
    *spare = (Edition){0};
    if (!edition->compilation->program.unlinked_count)
        return edition;
    bool compiles = start_compiling(hall, reply);
    if (compiles)
        *spare = edition_open_whole(&hall->own.edition, edition->drafts);
    stop_compiling(hall);
    return compiles && edition_is_playable(spare, reply) ? spare : NULL;
}

// ---- Sittings

void sitting_open(Sitting *sitting, Hall *hall, GameId id) {
    pthread_condattr_t attributes;
    *sitting = (Sitting){hall, id};
    pthread_mutex_init(&sitting->lock, NULL);
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(&sitting->changed, &attributes);
    pthread_condattr_destroy(&attributes);
}

void sitting_close(Sitting *sitting) {
    sitting_forget(sitting);
    pthread_cond_destroy(&sitting->changed);
    pthread_mutex_destroy(&sitting->lock);
}

// Returns whether there were any.
static bool close_idle_sittings(Hall *hall) {
    Sitting *idle[MAX_SITTINGS];
    int count = 0;
    pthread_mutex_lock(&hall->lock);
    for (int i = 0; i < MAX_SITTINGS; i++) {
        if (hall->sittings[i] && hall->sittings[i]->users == 0) {
            idle[count++] = hall->sittings[i];
            hall->sittings[i] = NULL;
        }
    }
    pthread_mutex_unlock(&hall->lock);
    for (int i = 0; i < count; i++) {
        sitting_close(idle[i]);
        memory_free(idle[i]);
    }
    return count;
}

const Edition *hall_borrow_edition(Hall *hall, const SavedGame *game, Reply *reply) {
    if (game->base == hall->own.base && !game->drafts)
        return &hall->own.edition;
    const Edition *edition = share_edition(hall, game, reply);
    if (edition || !is_refusal(reply, REFUSE_BUSY) || !close_idle_sittings(hall))
        return edition;
    answer(reply);
    return share_edition(hall, game, reply);
}

static Sitting *hold_sitting(Hall *hall, GameId id) {
    Sitting **slot = NULL;
    pthread_mutex_lock(&hall->lock);
    for (Sitting **other = hall->sittings; other < hall->sittings + MAX_SITTINGS; other++)
        if (*other ? (*other)->id == id : !slot)
            slot = other;
    if (slot && !*slot)
        sitting_open(*slot = memory_allocate(1, sizeof **slot), hall, id);
    Sitting *sitting = slot ? *slot : NULL;
    if (sitting)
        sitting->users++;
    pthread_mutex_unlock(&hall->lock);
    return sitting;
}

Sitting *hall_enter(Hall *hall, GameId id, Reply *reply) {
    Sitting *sitting = hold_sitting(hall, id);
    if (!sitting && close_idle_sittings(hall))
        sitting = hold_sitting(hall, id);
    if (!sitting) {
        refuse(reply, REFUSE_BUSY, "%d games are being played, which is the most at once.",
               MAX_SITTINGS);
        return NULL;
    }
    pthread_mutex_lock(&sitting->lock);
    if (sitting->saved.papers || sitting_read(sitting, reply))
        return sitting;
    hall_leave(sitting);
    return NULL;
}

void hall_hold(Sitting *sitting, int change) {
    Hall *hall = sitting->hall;
    pthread_mutex_lock(&hall->lock);
    sitting->users += change;
    pthread_cond_signal(&hall->left);
    pthread_mutex_unlock(&hall->lock);
}

void hall_leave(Sitting *sitting) {
    pthread_mutex_unlock(&sitting->lock);
    hall_hold(sitting, -1);
}

bool hall_wait(Sitting *sitting, double until) {
    struct timespec moment = {(time_t)until, (long)((until - (double)(time_t)until) * 1e9)};
    return !sitting->hall->closing &&
           pthread_cond_timedwait(&sitting->changed, &sitting->lock, &moment) == 0;
}

// ---- The hall itself

// Games of the first release are played again at once, before the rules can change any further.
static void complete_saved_games(Hall *hall) {
    GameId id = store_next_without_position(hall->store, 0);
    if (id > 0)
        fputs("Bringing the saved games up to date, which is done once.\n", stderr);
    for (; id > 0; id = store_next_without_position(hall->store, id)) {
        Reply ignored = {0};
        Sitting *sitting = hall_enter(hall, id, &ignored);
        if (sitting)
            hall_leave(sitting);
        close_idle_sittings(hall);
        cJSON_Delete(ignored.json);
    }
}

Hall *hall_open(const ServerOptions *options, cJSON *layer, Text *error) {
    Store *store = store_open(options->folder, error);
    LayerId base = store ? store_add_layer(store, layer) : 0;
    if (!base) {
        if (store) {
            text_format(error, "%s: the cards could not be saved there", options->folder);
            store_close(store);
        }
        cJSON_Delete(layer);
        return NULL;
    }
    Hall *hall = memory_allocate(1, sizeof *hall);
    hall->options = *options;
    hall->store = store;
    hall->own = (SharedEdition){base, .layers = {layer}};
    hall->own.edition = edition_open_own(store, layer);
    hall->set_keys = gather_set_keys(store, &hall->own.edition);
    pthread_mutex_init(&hall->lock, NULL);
    pthread_mutex_init(&hall->editions_lock, NULL);
    pthread_cond_init(&hall->left, NULL);
    complete_saved_games(hall);
    if (gallery_open(&hall->gallery, options->images, hall->own.edition.pool, error))
        return hall;
    hall_close(hall);
    return NULL;
}

void hall_start_closing(Hall *hall) {
    hall->closing = true;
    for (int i = 0; i < MAX_SITTINGS; i++) {
        pthread_mutex_lock(&hall->lock);
        Sitting *sitting = hall->sittings[i];
        if (sitting)
            sitting->users++;
        pthread_mutex_unlock(&hall->lock);
        if (!sitting)
            continue;
        pthread_mutex_lock(&sitting->lock);
        pthread_cond_broadcast(&sitting->changed);
        hall_leave(sitting);
    }
}

void hall_close(Hall *hall) {
    pthread_mutex_lock(&hall->lock);
    for (int i = 0; i < MAX_SITTINGS; i++)
        while (hall->sittings[i] && hall->sittings[i]->users)
            pthread_cond_wait(&hall->left, &hall->lock);
    pthread_mutex_unlock(&hall->lock);
    close_idle_sittings(hall);
    close_edition(&hall->own);
    cJSON_Delete(hall->set_keys);
    gallery_close(&hall->gallery);
    store_close(hall->store);
    pthread_cond_destroy(&hall->left);
    pthread_mutex_destroy(&hall->editions_lock);
    pthread_mutex_destroy(&hall->lock);
    memory_free(hall);
}
