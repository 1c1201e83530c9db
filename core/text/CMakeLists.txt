mw_target(mw_text LIBRARY ALONE byte_scan.cpp
    LINKS mw_platform ICU::uc nlohmann_json::nlohmann_json PkgConfig::highway simdjson::simdjson)
