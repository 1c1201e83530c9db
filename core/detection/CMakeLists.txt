mw_target(mw_detection LIBRARY ALONE text/matrix.cpp
    LINKS mw_table Boost::headers PkgConfig::re2)
