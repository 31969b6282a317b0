// ---- What all parts of the interface share
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { IW_CORP, IW_RUNNER, IW_SIDE_COUNT, IW_NOBODY = IW_SIDE_COUNT } IwSide;

// What is printed on every copy of a card: an index into its pool.
typedef uint16_t IwDefinition;

// Remote server N is IW_FIRST_REMOTE + N - 1.
typedef uint8_t IwServer;
enum { IW_NO_SERVER, IW_HQ, IW_RD, IW_ARCHIVES, IW_FIRST_REMOTE };

// A growing string, which may also hold bytes. It starts zeroed, and functions add to its end.
typedef struct {
    char *bytes; // Ends with a NUL that `length` does not count; NULL until something is added.
    size_t length;
    size_t capacity;
} IwText;
