#include "engine/icewright.h"

IwPool *iw_pool_load(const void *bytecode, size_t size, Text *error) {
    return pool_read(bytecode, size, error);
}

void iw_pool_destroy(IwPool *pool) {
    pool_destroy(pool);
}
