# Installs the library, its headers, and the files for find_package and pkg-config.
include(CMakePackageConfigHelpers)

install(TARGETS sheen EXPORT sheen INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
if(SHEEN_BUILD_TOOL)
  install(TARGETS sheen_tool EXPORT sheen)
endif()
install(DIRECTORY include/sheen TYPE INCLUDE)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/sheen)
write_basic_package_version_file(sheen-config-version.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT sheen NAMESPACE sheen:: FILE sheen-targets.cmake DESTINATION ${package_folder})
install(FILES cmake/sheen-config.cmake cmake/sheen-shaders.cmake
              ${PROJECT_BINARY_DIR}/sheen-config-version.cmake
        DESTINATION ${package_folder})

# Whoever links the static library links Abseil too.
if(NOT BUILD_SHARED_LIBS)
  list(TRANSFORM abseil PREPEND absl_ OUTPUT_VARIABLE modules)
  list(JOIN modules " " REQUIRES)
endif()
file(RELATIVE_PATH INCLUDE_FROM_LIB ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/sheen.pc.in sheen.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/sheen.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
