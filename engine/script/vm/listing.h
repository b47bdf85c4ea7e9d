/// Listing a folder's Tiled projects, so that the list can be read and watched as if it were a
/// file.
#ifndef MW_SCRIPT_VM_LISTING_H
#define MW_SCRIPT_VM_LISTING_H

#include <stdbool.h>

enum { MW_LISTING_NAMES = 16, MW_LISTING_NAME_SIZE = 256 };

/// The first names in order, a line each.
typedef struct mw_listing_text {
    char text[MW_LISTING_NAMES * MW_LISTING_NAME_SIZE + 1];
} mw_listing_text;

/// Fills `out` if a path ends in MW_PROJECT_FILES, and otherwise returns false.
bool mw_list_projects(const char *path, mw_listing_text *out);

#endif
