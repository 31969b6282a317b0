// Cards' art.
#pragma once

#include "interp/support/text.h"

// Leaves only what it takes to show the picture: no place, time, camera, author or comment. Gives
// the extension that fits it, or NULL if it is not a PNG, JPEG, GIF or WebP image. An SVG is not
// among them, as it can hold a script.
const char *image_strip(Text *image);
