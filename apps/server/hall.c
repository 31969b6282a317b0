#include "apps/server/hall.h"

#include "interp/support/clock.h"
#include "interp/support/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/random.h>
#include <unistd.h>

void draw_random_bytes(void *bytes, size_t size) {
    if (getentropy(bytes, size) == 0)
        return;
    perror("icewright: the system has no randomness to give"); // Guessable seats would be worse.
    abort();
}

// ---- Sittings

void sitting_open(Sitting *sitting, Hall *hall, GameId id) {
    *sitting = (Sitting){hall, id};
    pthread_mutex_init(&sitting->lock, NULL);
    pthread_cond_init(&sitting->changed, NULL);
}

void sitting_close(Sitting *sitting) {
    sitting_forget(sitting);
    pthread_cond_destroy(&sitting->changed);
    pthread_mutex_destroy(&sitting->lock);
}

bool hall_close_idle_sittings(Hall *hall) {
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
    if (!sitting && hall_close_idle_sittings(hall))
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
    struct timespec moment = calendar_time_after(until - clock_seconds());
    return !sitting->hall->closing &&
           pthread_cond_timedwait(&sitting->changed, &sitting->lock, &moment) == 0;
}

// ---- The hall itself

void hall_complete_saved_games(Hall *hall) {
    GameId id = store_next_without_position(hall->store, 0);
    if (id > 0)
        fputs("Bringing the saved games up to date, which is done once.\n", stderr);
    for (; id > 0; id = store_next_without_position(hall->store, id)) {
        Reply ignored = {0};
        Sitting *sitting = hall_enter(hall, id, &ignored);
        if (sitting)
            hall_leave(sitting);
        hall_close_idle_sittings(hall);
        cJSON_Delete(ignored.json);
    }
}

Hall *hall_open(const ServerOptions *options, cJSON *layer) {
    Hall *hall = memory_allocate(1, sizeof *hall);
    hall->options = *options;
    hall->own = (SharedEdition){.layers = {layer}, edition_open_own(layer)};
    pthread_mutex_init(&hall->lock, NULL);
    pthread_mutex_init(&hall->editions_lock, NULL);
    pthread_cond_init(&hall->left, NULL);
    return hall;
}

void hall_change_store(Hall *hall, Store *store) {
    hall_close_idle_sittings(hall);
    if (hall->store)
        store_close(hall->store);
    hall->store = hall->own.edition.store = store;
    hall->own.base = 0;
    cJSON_Delete(hall->set_keys);
    hall->set_keys = store ? gather_set_keys(store, &hall->own.edition) : NULL;
}

LayerId hall_store_own_cards(Hall *hall) {
    if (!hall->own.base)
        hall->own.base = store_add_layer(hall->store, hall->own.layers[0]);
    return hall->own.base;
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
    hall_change_store(hall, NULL);
    hall_leave_whole(hall, NULL);
    close_shared_edition(&hall->own);
    gallery_close(&hall->gallery);
    pthread_cond_destroy(&hall->left);
    pthread_mutex_destroy(&hall->editions_lock);
    pthread_mutex_destroy(&hall->lock);
    memory_free(hall);
}
