// The files of the same names under card/, search/ and site/, which the build embeds.
#pragma once

extern const char CARD_CSS[], SYMBOLS_SVG[];
extern const char FINDER_JS[];
extern const char SITE_CSS[], SHEETS_CSS[], GALLERY_JS[], SEARCH_JS[], SHEETS_JS[];
