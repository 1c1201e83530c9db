# The built-in algorithms are described in JSON, which lupdate does not read.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/catalogue.json)
file(READ ${PROJECT_SOURCE_DIR}/resources/catalogue.json catalogue)
string(REGEX REPLACE "\"description\": (\"[^\n]*\")" "QT_TRANSLATE_NOOP(\"mw::MessageTemplate\", \\1)" catalogue "${catalogue}")
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/catalogue.cpp "${catalogue}")
configure_file(keywords.txt keywords.cpp COPYONLY)

# What lupdate is given, here and by the test that nothing is left untranslated.
file(CONFIGURE OUTPUT lupdate.txt CONTENT "-I@PROJECT_SOURCE_DIR@
@PROJECT_SOURCE_DIR@/app
@PROJECT_SOURCE_DIR@/core
@PROJECT_SOURCE_DIR@/ui
@CMAKE_CURRENT_BINARY_DIR@/catalogue.cpp
@CMAKE_CURRENT_BINARY_DIR@/keywords.cpp
" @ONLY)

add_custom_target(translations
    COMMAND Qt6::lupdate @lupdate.txt -locations none -no-obsolete -ts ${CMAKE_CURRENT_SOURCE_DIR}/maskwright_es.ts
    COMMENT "Collecting the texts to translate")
