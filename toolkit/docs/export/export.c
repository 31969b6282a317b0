#include "toolkit/docs/export/studio.h"

Exporter *exporter_for(const char *format) {
    static const struct {
        const char *format;
        Exporter *exporter;
    } EXPORTERS[] = {
        {"png", export_png}, {"pdf", export_pdf}, {"tts", export_tabletop}, {"nrdb", export_pack}};
    for (int i = 0; i < COUNT_OF(EXPORTERS); i++)
        if (same_text(EXPORTERS[i].format, format))
            return EXPORTERS[i].exporter;
    return NULL;
}
