// The messages of the workbench. docs/workbench.md lists them.
#pragma once

#include "apps/server/edition.h"
#include "toolkit/docs/folder.h"

// `own` is the edition of the server's own cards. It can be called on several threads at once; the
// server lets only a few in, and has checked the message's `drafts` with drafts_are_acceptable().
void answer_workbench(const Edition *own, const cJSON *message, Reply *reply);

// ---- checking.c, exchange.c, archive.c

void answer_check(const Edition *own, const cJSON *message, Reply *reply);
void answer_sheet(const Edition *own, const cJSON *message, Reply *reply);
void answer_export(const Edition *own, const cJSON *message, Reply *reply);
void answer_archive(const cJSON *message, Reply *reply);
void answer_unpack(const cJSON *message, Reply *reply);

// Each gives a data `url`.
void answer_with_file(const Text *bytes, const char *media_type, Reply *reply);
void answer_with_zip(const Folder *folder, Reply *reply);
