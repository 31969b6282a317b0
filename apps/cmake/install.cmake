# What `cmake --install` and `cpack` give.
include(CMakePackageConfigHelpers)
set(library ${PROJECT_BINARY_DIR}/toolkit/library)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Icewright)
set(documents ${CMAKE_INSTALL_DATAROOTDIR}/doc/icewright)

# The program writes these from its table of commands, so they cannot fall behind it.
add_custom_command(
  OUTPUT icewright.1.gz icewright.bash
  COMMAND icewright man -o icewright.1
  COMMAND gzip -9nf icewright.1
  COMMAND icewright completion -o icewright.bash
  DEPENDS icewright
  COMMENT "Writing the man page and the shell's completion")
add_custom_target(icewright_help ALL DEPENDS icewright.1.gz icewright.bash)

set_target_properties(icewright PROPERTIES EXPORT_NAME program)
install(TARGETS icewright icewright_static icewright_shared icewright-engine_static icewright-engine_shared
        EXPORT IcewrightTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES ${library}/include/icewright.h ${library}/include/icewright_engine.h TYPE INCLUDE)
install(FILES ${library}/icewright.pc ${library}/icewright-engine.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

write_basic_package_version_file(IcewrightConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT IcewrightTargets NAMESPACE Icewright:: DESTINATION ${package})
install(FILES apps/cmake/IcewrightConfig.cmake apps/cmake/IcewrightCards.cmake
              ${PROJECT_BINARY_DIR}/IcewrightConfigVersion.cmake DESTINATION ${package})

install(FILES ${PROJECT_BINARY_DIR}/icewright.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_BINARY_DIR}/icewright.bash RENAME icewright
        DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/bash-completion/completions)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${documents})
install(DIRECTORY docs DESTINATION ${documents})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME icewright)
set(CPACK_PACKAGE_CONTACT "The Icewright project")
set(CPACK_PACKAGE_DESCRIPTION
    "Author cards, validate them at build time, generate their docs, and play and\nsimulate with them. This has the program, and libraries for C.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
# To draw images, and to link the static libraries.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "librsvg2-bin, fonts-liberation, webp-pixbuf-loader, libcjson-dev, libexpat1-dev, libutf8proc-dev, libzip-dev")
include(CPack)
