install(TARGETS maskwright maskwright-cli maskwright-pdf)
install(FILES maskwright.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES org.maskwright.Maskwright.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES mime-types.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME maskwright.xml)
install(FILES ../resources/icons/maskwright.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES spark/maskwright_spark.py DESTINATION ${CMAKE_INSTALL_DATADIR}/maskwright/spark)

set(documents ${CMAKE_INSTALL_DATADIR}/doc/maskwright)
file(READ copyright.txt copyright)
file(READ ../resources/NOTICE credits)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS copyright.txt ../resources/NOTICE)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/copyright "${copyright}\n${credits}")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright ../README.md DESTINATION ${documents})
install(FILES ../resources/NOTICE ../resources/catalogue.json DESTINATION ${documents}/resources)
install(DIRECTORY ../docs DESTINATION ${documents})

add_custom_command(OUTPUT maskwright.1.gz maskwright-cli.1.gz changelog.gz
    COMMAND ${CMAKE_COMMAND} -DCLI=$<TARGET_FILE:maskwright-cli> -DVERSION=${PROJECT_VERSION}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/manuals.cmake
    DEPENDS maskwright-cli manuals.cmake maskwright.1 maskwright-cli.1 ../CHANGELOG.md)
add_custom_target(manuals ALL DEPENDS maskwright.1.gz)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/maskwright.1.gz ${CMAKE_CURRENT_BINARY_DIR}/maskwright-cli.1.gz
        DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz DESTINATION ${documents})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME maskwright)
set(CPACK_PACKAGE_CONTACT "The Maskwright project <packages@maskwright.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "find and mask personal data in files and databases")
set(CPACK_PACKAGE_DESCRIPTION "A workbench for data stewards. It shows which columns hold personal data and
why, previews their masking, and writes masked copies with a report.
maskwright-cli does the same in pipelines.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION database)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "postgresql-client, qt6-translations-l10n, xdg-utils")
include(CPack)
