mw_target(mw_masking LIBRARY
    LINKS mw_connectors mw_detection)
