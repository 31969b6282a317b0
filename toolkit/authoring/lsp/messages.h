// JSON-RPC messages, each after a header that gives its length.
#pragma once

#include "interp/support/json.h"

#include <stdio.h>

// The largest source, with every byte escaped as six, fits.
enum { MAX_MESSAGE_BYTES = 32 << 20 };

// Returns false when the input ends. Otherwise gives a message, or else NULL and what was wrong.
bool message_read(FILE *in, cJSON **message, const char **problem);

// Deletes the message.
void message_write(FILE *out, cJSON *message);

// Whether another message has started to arrive. The stream must have no buffer.
bool message_is_waiting(FILE *in);
