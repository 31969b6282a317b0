// The part of the public interface that is about memory.
#include "interp/support/memory.h"
#include "engine/inspection.h"

const char *iw_text_string(const IwText *text) {
    return text_string(text);
}

void iw_text_destroy(IwText *text) {
    text_destroy(text);
}

void iw_on_out_of_memory(void (*handler)(void)) {
    memory_set_handler(handler);
}
