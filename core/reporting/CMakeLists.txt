mw_target(mw_reporting LIBRARY
    LINKS mw_analysis)
