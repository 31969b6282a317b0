// FNV-1a: enough to notice accidents, and no defence against intent. The verifier is that.
#pragma once

#include <stddef.h>
#include <stdint.h>

#define CHECKSUM_START UINT32_C(2166136261)

static inline uint32_t checksum_add(uint32_t sum, const void *bytes, size_t length) {
    for (size_t i = 0; i < length; i++)
        sum = (sum ^ ((const uint8_t *)bytes)[i]) * UINT32_C(16777619);
    return sum;
}
