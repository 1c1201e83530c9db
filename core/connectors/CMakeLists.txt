mw_target(mw_connectors LIBRARY
    LINKS mw_table Boost::headers PkgConfig::mariadb PkgConfig::odbc PkgConfig::pq PkgConfig::re2)
