mw_target(mw_execution LIBRARY
    LINKS mw_selection)
