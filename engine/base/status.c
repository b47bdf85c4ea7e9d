#include "mobwright/base.h"

const char *mw_status_text(mw_status status)
{
    switch (status) {
    case MW_OK:
        return "no error";
    case MW_ERR_ARG:
        return "bad argument";
    case MW_ERR_STALE:
        return "the entity has been removed";
    case MW_ERR_LIMIT:
        return "a limit was reached";
    case MW_ERR_MEMORY:
        return "out of memory";
    case MW_ERR_FILE:
        return "a file could not be read";
    case MW_ERR_SCRIPT:
        return "a script failed";
    }
    return "unknown status";
}

const char *mw_version(void)
{
    return MW_VERSION;
}
