mw_target(mw_io LIBRARY
    LINKS mw_crypto SQLite3::SQLite3)
