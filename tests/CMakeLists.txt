mw_target(mw_test_support LIBRARY
    SOURCES fuzz/targets.cpp support/canaries.cpp support/databases.cpp support/fixtures.cpp support/runner.cpp
            support/warehouse.cpp support/workspaces.cpp
    LINKS mw_workspace Qt6::Test)
target_compile_definitions(mw_test_support PRIVATE MW_CLI="$<TARGET_FILE:maskwright-cli>" MW_ROOT="${PROJECT_SOURCE_DIR}")
mw_target(mw_window_driver LIBRARY SOURCES support/main_window_driver.cpp LINKS mw_test_support mw_ui)
add_dependencies(mw_test_support maskwright-cli)

set(MW_TEST_TIMEOUT 240 CACHE STRING "Seconds for each test")

# One program for each directory, and one CTest test for each of its files: csv_reading_test.cpp holds CsvReadingTest.
function(mw_tests directory)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${directory}/*.cpp)
    mw_target(${directory}_tests PROGRAM MOC SOURCES ${sources} LINKS mw_test_support ${ARGN})
    set_target_properties(${directory}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    mw_compile_quickly(${directory}_tests 0 <QTest>)
    foreach(source IN LISTS sources)
        if(source MATCHES "([a-z0-9_]+)_test\\.cpp$")
            set(launcher "")
            if(CMAKE_MATCH_1 STREQUAL "replication")
                set(launcher ${CMAKE_CURRENT_SOURCE_DIR}/support/with-replicas)
            endif()
            add_test(NAME ${directory}.${CMAKE_MATCH_1} COMMAND ${launcher} $<TARGET_FILE:${directory}_tests> ${CMAKE_MATCH_1})
            set_tests_properties(${directory}.${CMAKE_MATCH_1} PROPERTIES TIMEOUT ${MW_TEST_TIMEOUT})
            if(directory STREQUAL "ui")
                # Windows on one display would take each other's keyboard focus.
                set_tests_properties(${directory}.${CMAKE_MATCH_1} PROPERTIES RESOURCE_LOCK display)
            endif()
        endif()
    endforeach()
endfunction()

mw_tests(core)
mw_tests(cli)
mw_tests(databases)
# It exhausts the lock table of the PostgreSQL server that the other tests share.
set_tests_properties(databases.postgres PROPERTIES RUN_SERIAL ON)
mw_tests(ui mw_window_driver)
target_compile_definitions(cli_tests PRIVATE MW_BUILD="${PROJECT_BINARY_DIR}" MW_CMAKE="${CMAKE_COMMAND}"
                                             MW_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
add_dependencies(cli_tests maskwright manuals)

# The window, driven as the tests drive it: for the manual's pictures, and for its benchmarks.
mw_target(take_screenshots PROGRAM SOURCES screenshots/main.cpp LINKS mw_window_driver)
mw_target(time_window PROGRAM SOURCES benchmarks/window.cpp LINKS mw_window_driver)
set_target_properties(take_screenshots time_window PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_compile_options(take_screenshots PRIVATE -O0)
add_custom_target(screenshots
    COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1280x720x24" $<TARGET_FILE:take_screenshots>
            ${PROJECT_SOURCE_DIR}/docs/images
    DEPENDS take_screenshots VERBATIM)

# Only Clang has libFuzzer, so other builds just lint its entry point.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    mw_target(fuzz PROGRAM SOURCES fuzz/main.cpp LINKS mw_test_support)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
else()
    mw_target(fuzz LIBRARY SOURCES fuzz/main.cpp LINKS mw_test_support)
endif()
mw_target(mw_thread_sanitizer LIBRARY SOURCES support/thread_sanitizer.cpp LINKS Qt6::Core)
target_compile_options(mw_thread_sanitizer PRIVATE -fno-sanitize=thread)
if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
    foreach(program maskwright maskwright-cli core_tests cli_tests databases_tests ui_tests)
        target_sources(${program} PRIVATE $<TARGET_OBJECTS:mw_thread_sanitizer>)
    endforeach()
endif()
