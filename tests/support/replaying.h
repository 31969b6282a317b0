// Recording a match, and playing the record back with its own cards alone.
#pragma once

#include "tests/support/support.h"

// The Runner concedes in place of that choice, counting from 0, unless it is negative.
Text record_until(const IwPool *pool, const IwMatch *match, int conceded_at);

// Adds to `trouble` unless the game replays to the logs that were recorded, for every reader.
IwStatus replay_record(const char *json, IwStopPolicy stops, Text *trouble);
