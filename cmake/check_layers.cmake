# Usage: cmake -P cmake/check_layers.cmake
#
# Fails if a file in core/ includes a header from outside core/ or from a directory that core/CMakeLists.txt lists after
# its own, or if a file in app/, core/ or ui/ includes an operating-system header from outside core/platform/.
cmake_minimum_required(VERSION 4.4)
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)

file(STRINGS ${root}/core/CMakeLists.txt layers REGEX "^add_subdirectory")
list(TRANSFORM layers REPLACE "^add_subdirectory\\(([a-z_]+)\\).*" "\\1")

set(system_directories arpa asm linux mach net netinet sys)
set(system_headers dirent dlfcn fcntl grp ifaddrs netdb poll pthread pwd sched signal spawn syslog termios unistd windows)
list(JOIN system_directories "|" system_directories)
list(JOIN system_headers "|" system_headers)
set(system_include "<((${system_directories})/[^>]+|(${system_headers})\\.h|csignal)>")

set(violations "")
file(GLOB_RECURSE sources RELATIVE ${root} ${root}/app/*.cpp ${root}/app/*.h ${root}/core/*.cpp ${root}/core/*.h
     ${root}/ui/*.cpp ${root}/ui/*.h)
foreach(source IN LISTS sources)
    set(layer "")
    if(source MATCHES "^core/([^/]+)/")
        set(layer ${CMAKE_MATCH_1})
        list(FIND layers ${layer} layer_index)
    endif()
    file(STRINGS ${root}/${source} includes REGEX "^[ \t]*#[ \t]*include" ENCODING UTF-8)
    foreach(line IN LISTS includes)
        if(line MATCHES "${system_include}")
            if(NOT layer STREQUAL "platform")
                string(APPEND violations "  ${source}: <${CMAKE_MATCH_1}> is allowed only in core/platform\n")
            endif()
        elseif(NOT layer STREQUAL "" AND line MATCHES "\"([^\"]+)\"")
            set(header ${CMAKE_MATCH_1})
            set(header_index -1)
            if(header MATCHES "^core/([^/]+)/")
                list(FIND layers ${CMAKE_MATCH_1} header_index)
            endif()
            if(header_index EQUAL -1 OR header_index GREATER layer_index)
                string(APPEND violations "  ${source}: ${header} is not in core/${layer} or a lower layer\n")
            endif()
        endif()
    endforeach()
endforeach()

if(NOT violations STREQUAL "")
    message(FATAL_ERROR "These includes violate the layering:\n${violations}")
endif()
