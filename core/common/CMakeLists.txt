mw_target(mw_common LIBRARY
    LINKS mw_resources Qt6::Core Threads::Threads)
