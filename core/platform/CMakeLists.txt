mw_target(mw_platform LIBRARY
    LINKS mw_common)
