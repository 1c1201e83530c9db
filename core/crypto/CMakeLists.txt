mw_target(mw_crypto LIBRARY
    LINKS mw_text OpenSSL::Crypto PkgConfig::sodium)
