// Writing a finished game's record.
#include "apps/server/sitting.h"
#include "interp/memory.h"

static void write_record(const Sitting *sitting, const IwRecorder *recorder, IwTable *table,
                         const IwDeck *decks, Text *out) {
    const Edition *edition = sitting->edition;
    IwCardSource *sources = NULL;
    int count = 0;
    for (const Source *file = edition->sources; file < edition->sources + edition->source_count;
         file++)
        if (!file->built_in)
            APPEND(sources, count,
                   (IwCardSource){file->name, file->set ? file->set : "", file->text});
    iw_recorder_write(recorder, table, decks, sources, count, out);
    memory_free(sources);
}

void answer_record(const Sitting *sitting, Reply *reply) {
    if (!is_over(sitting) || json_given(sitting->saved.papers, "test")) {
        refuse(reply, REFUSE_ILLEGAL,
               "Only a game that was played from the start to its end has a record.");
        return;
    }
    IwRecorder *recorder = iw_recorder_create();
    IwTable table = {iw_game_create(), sitting->edition->pool, iw_log_create(),
                     iw_recorder_watcher(recorder)};
    IwDeck decks[SIDE_COUNT];
    Text record = {0};
    start_game(sitting, &table, decks, reply);
    for (int i = 0; i < sitting->saved.move_count; i++)
        iw_game_apply(&table, sitting->saved.moves[i].choice);
    write_record(sitting, recorder, &table, decks, &record);
    *reply = (Reply){.json = cJSON_CreateRaw(record.bytes)};
    text_destroy(&record);
    iw_log_destroy(table.log);
    iw_game_destroy(table.game);
    iw_recorder_destroy(recorder);
}
