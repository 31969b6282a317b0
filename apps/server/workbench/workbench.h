// The messages of the workbench. docs/workbench.md lists them.
#pragma once

#include "apps/server/edition.h"

// `own` is the edition of the server's own cards. It can be called on several threads at once; the
// server lets only a few in, and has checked the message's `drafts` with drafts_are_acceptable().
void answer_workbench(const Edition *own, const cJSON *message, Reply *reply);

// ---- checking.c, archive.c

void answer_check(const Edition *own, const cJSON *message, Reply *reply);
void answer_archive(const cJSON *message, Reply *reply);
