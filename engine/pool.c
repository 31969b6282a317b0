#include "engine/inspection.h"

IwPool *iw_pool_load(const void *bytecode, size_t size, Text *error) {
    return pool_read(bytecode, size, error);
}

void iw_pool_destroy(IwPool *pool) {
    pool_destroy(pool);
}

void iw_pool_write(const IwPool *pool, IwText *bytecode) {
    pool_write(pool, bytecode);
}

int iw_pool_size(const IwPool *pool) {
    return pool->definition_count;
}

const char *iw_pool_title(const IwPool *pool, IwDefinition card) {
    return card < pool->definition_count ? pool_title(pool, card) : "";
}

const char *iw_pool_english(const IwPool *pool, IwDefinition card) {
    return card < pool->definition_count ? pool_string(pool, pool->definitions[card].text) : "";
}

int iw_pool_find(const IwPool *pool, const char *name, IwText *error) {
    return pool_find(pool, name, error);
}
