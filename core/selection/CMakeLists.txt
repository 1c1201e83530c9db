mw_target(mw_selection LIBRARY
    LINKS mw_plan)
