mw_target(mw_plan LIBRARY
    LINKS mw_masking)
