# Word lists are committed as text and packed into hash tables here, so that the programs use them in place.
mw_target(mw_pack_words PROGRAM SOURCES generators/pack_words.cpp ../core/text/word_table.cpp)
set_target_properties(mw_pack_words PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

set(embedded "")
set(assembly "")
set(entries "")
macro(mw_embed name file)
    string(MAKE_C_IDENTIFIER "mw_${name}" symbol)
    list(APPEND embedded ${file})
    string(APPEND assembly "MW_EMBED(${symbol}, \"${file}\")\n")
    string(APPEND entries "    if (name == \"${name}\")\n        return {${symbol}, ${symbol}_end};\n")
endmacro()

file(GLOB word_lists CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} lists/*.txt lexicons/*.txt)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/lists ${CMAKE_CURRENT_BINARY_DIR}/lexicons)
foreach(list IN LISTS word_lists)
    string(REGEX REPLACE "\\.txt$" "" name ${list})
    add_custom_command(OUTPUT ${name}.words COMMAND mw_pack_words ${CMAKE_CURRENT_SOURCE_DIR}/${list} ${name}.words
                       DEPENDS mw_pack_words ${list})
    mw_embed(${name} ${CMAKE_CURRENT_BINARY_DIR}/${name}.words)
endforeach()
set(spanish ${PROJECT_SOURCE_DIR}/translations/maskwright_es.ts)
add_custom_command(OUTPUT es.qm COMMAND Qt6::lrelease -silent ${spanish} -qm es.qm DEPENDS ${spanish})
mw_embed(translations/es ${CMAKE_CURRENT_BINARY_DIR}/es.qm)
file(GLOB icons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg)
foreach(file catalogue.json lists/alphabets.tsv lists/places.tsv models/english.tagger models/spanish.tagger
             samples/customers.csv ${icons})
    mw_embed(${file} ${CMAKE_CURRENT_SOURCE_DIR}/${file})
endforeach()

configure_file(embedded.cpp.in embedded.cpp @ONLY)
add_library(mw_resources STATIC ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp PROPERTIES OBJECT_DEPENDS "${embedded}")
target_include_directories(mw_resources PRIVATE ${PROJECT_SOURCE_DIR})
# ccache cannot see the files that the assembler includes.
set_target_properties(mw_resources PROPERTIES CXX_COMPILER_LAUNCHER "")
