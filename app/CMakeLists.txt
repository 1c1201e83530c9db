mw_target(maskwright-cli PROGRAM DIRECTORY cli
    LINKS mw_integrations CLI11::CLI11)
mw_compile_quickly(maskwright-cli 1 <CLI/CLI.hpp>)
mw_target(maskwright PROGRAM SOURCES workbench/main.cpp LINKS mw_ui)
mw_target(maskwright-pdf PROGRAM SOURCES pdf/main.cpp LINKS Qt6::Gui)
add_dependencies(maskwright maskwright-pdf)
add_dependencies(maskwright-cli maskwright-pdf)
mw_target(maskwright-train PROGRAM DIRECTORY train
    LINKS mw_detection CLI11::CLI11)
target_compile_options(maskwright-train PRIVATE -fno-math-errno)

# The programs must run where the system's C++ library is older than the compiler's. Qt keeps using the system's.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_BUILD_TYPE STREQUAL "Release")
    # With these two last, GCC's newer arithmetic helpers come from its archive, and the unwinder from the system.
    string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " -l:libstdc++.a -lgcc")
    string(APPEND CMAKE_EXE_LINKER_FLAGS " -static-libstdc++ -Wl,--exclude-libs,ALL")
endif()
