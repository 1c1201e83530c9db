mw_target(mw_workspace LIBRARY
    LINKS mw_integrations)
