// The language server.
#pragma once

#include <stdbool.h>
#include <stdio.h>

// Serves one editor until it leaves. Returns whether it asked to shut down first.
bool lsp_serve(FILE *in, FILE *out);
