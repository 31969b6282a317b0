// The hall's editions, which games and requests borrow.
#include "apps/server/hall.h"

#include "interp/support/memory.h"

bool start_compiling(Hall *hall, Reply *reply) {
    return atomic_fetch_add(&hall->compiling, 1) < MAX_COMPILING ||
           refuse(reply, REFUSE_BUSY,
                  "The server is compiling other cards. Try again in a moment.");
}

void stop_compiling(Hall *hall) {
    atomic_fetch_sub(&hall->compiling, 1);
}

void close_shared_edition(SharedEdition *shared) {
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
        close_shared_edition(shared);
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
            close_shared_edition(shared);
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

const Edition *hall_borrow_edition(Hall *hall, const SavedGame *game, Reply *reply) {
    if (!json_given(game->papers, "start") && game->base == hall_store_own_cards(hall) &&
        !game->drafts)
        return &hall->own.edition;
    const Edition *edition = share_edition(hall, game, reply);
    if (edition || !is_refusal(reply, REFUSE_BUSY) || !hall_close_idle_sittings(hall))
        return edition;
    answer(reply);
    return share_edition(hall, game, reply);
}

// ---- Whole editions

static void close_whole(WholeEdition *whole) {
    if (!whole)
        return;
    edition_close(&whole->edition);
    cJSON_Delete(whole->compiled);
    memory_free(whole);
}

WholeEdition *hall_take_whole(Hall *hall, const cJSON *drafts) {
    const cJSON *files = json_given(drafts, "files");
    WholeEdition *whole = atomic_exchange(&hall->last_whole, NULL);
    if (!whole || !cJSON_Compare(json_given(whole->compiled, "files"), files, true)) {
        close_whole(whole);
        whole = memory_allocate(1, sizeof *whole);
        whole->compiled = cJSON_CreateObject();
        json_set(whole->compiled, "files", cJSON_Duplicate(files, true));
        whole->edition = edition_open_whole(&hall->own.edition, whole->compiled);
    }
    whole->edition.store = hall->store;
    edition_take_extras(&whole->edition, drafts);
    return whole;
}

void hall_leave_whole(Hall *hall, WholeEdition *whole) {
    close_whole(atomic_exchange(&hall->last_whole, whole));
}
