mw_target(mw_analysis LIBRARY
    LINKS mw_execution)
