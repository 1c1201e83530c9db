mw_target(mw_table LIBRARY
    LINKS mw_io)
