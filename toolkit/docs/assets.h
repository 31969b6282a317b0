// The files of the same names under card/ and site/, which the build embeds.
#pragma once

extern const char CARD_CSS[], FIT_JS[], SYMBOLS_SVG[];
extern const char SITE_CSS[], SHEETS_CSS[], SEARCH_JS[], SHEETS_JS[];
