# mw_target(NAME LIBRARY|PROGRAM [MOC] [SOURCES ... | DIRECTORY path] LINKS ... [ALONE ...])
#
# Declares one target. Without SOURCES it has every source under DIRECTORY, by default the current one. Most of a file's
# compile time is spent on headers, so the target is a unity build, and build/lint/NAME.cpp includes all its sources for
# clang-tidy. ALONE lists the sources that are excluded from the unity build.
function(mw_target name type)
    cmake_parse_arguments(arg "MOC" "DIRECTORY" "SOURCES;LINKS;ALONE" ${ARGN})
    if(NOT arg_SOURCES)
        file(GLOB_RECURSE arg_SOURCES CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
             ${CMAKE_CURRENT_SOURCE_DIR}/${arg_DIRECTORY}/*.cpp)
        list(REMOVE_ITEM arg_SOURCES ${arg_ALONE} "")
    endif()
    if(type STREQUAL "LIBRARY")
        add_library(${name} STATIC ${arg_SOURCES} ${arg_ALONE})
    else()
        add_executable(${name} ${arg_SOURCES} ${arg_ALONE})
    endif()
    target_link_libraries(${name} PUBLIC ${arg_LINKS})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_compile_definitions(${name} PRIVATE MW_VERSION="${PROJECT_VERSION}")
    target_compile_options(${name} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                                           -Wno-missing-field-initializers)
    set_target_properties(${name} PROPERTIES AUTOMOC ${arg_MOC} UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
    set_source_files_properties(${arg_ALONE} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

    mw_lint_unit(${name} ${name} ${arg_SOURCES})
    foreach(source IN LISTS arg_ALONE)
        cmake_path(GET source STEM stem)
        mw_lint_unit(${name} ${name}_${stem} ${source})
    endforeach()
endfunction()

# The object library is never built: it only puts the unit, with its target's flags, in compile_commands.json.
function(mw_lint_unit target unit)
    set(text "")
    foreach(source IN LISTS ARGN)
        cmake_path(ABSOLUTE_PATH source NORMALIZE)
        if(source MATCHES "\\.cpp$")
            string(APPEND text "#include \"${source}\" // NOLINT(bugprone-suspicious-include)\n")
        endif()
    endforeach()
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/lint/${unit}.cpp CONTENT "${text}")
    add_library(lint_${unit} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/lint/${unit}.cpp)
    target_include_directories(lint_${unit} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/include)
    target_link_libraries(lint_${unit} PRIVATE $<TARGET_PROPERTY:${target},LINK_LIBRARIES>)
    target_include_directories(lint_${unit} PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_definitions(lint_${unit} PRIVATE $<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>)
    target_compile_options(lint_${unit} PRIVATE $<TARGET_PROPERTY:${target},COMPILE_OPTIONS>)
endfunction()

# Shortens the build of a target that is off the data path, with precompiled headers and optimization level `level`.
function(mw_compile_quickly target level)
    target_compile_options(${target} PRIVATE -O${level} $<$<EQUAL:${level},0>:-U_FORTIFY_SOURCE>)
    target_precompile_headers(${target} PRIVATE <algorithm> <chrono> <expected> <filesystem> <format> <functional> <map>
                                                <ranges> <set> <thread> <QtCore> ${ARGN})
endfunction()
