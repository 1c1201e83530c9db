mw_target(mw_integrations LIBRARY ALONE http/http_server.cpp
    LINKS mw_reporting Boost::headers OpenSSL::SSL)
# GCC reports the way that Asio recycles its coroutines as a mismatch of new and delete.
set_source_files_properties(http/http_server.cpp PROPERTIES COMPILE_OPTIONS "-O1;-Wno-mismatched-new-delete")
