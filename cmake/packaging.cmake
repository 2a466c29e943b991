# What is installed, in three components, and how CPack packs them.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# program: one file, with its licences and manual.
install(TARGETS shaderferry COMPONENT program)
install(FILES LICENSE NOTICES.md DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT program)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT program)
install(DIRECTORY examples/unity DESTINATION ${CMAKE_INSTALL_DOCDIR}/examples COMPONENT program)
foreach(prefix IN LISTS CMAKE_PREFIX_PATH)
  file(GLOB licences ${prefix}/share/*/copyright)
  foreach(licence IN LISTS licences)
    string(REGEX REPLACE ".*/([^/]+)/copyright" "\\1.txt" name ${licence})
    install(FILES ${licence} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${name} COMPONENT program)
  endforeach()
endforeach()

# addon: laid out as in a Godot project, so it is not part of an ordinary installation.
install(DIRECTORY addons DESTINATION . COMPONENT addon EXCLUDE_FROM_ALL)
install(FILES LICENSE DESTINATION addons/shaderferry COMPONENT addon EXCLUDE_FROM_ALL)

# library: for find_package(shaderferry).
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/shaderferry)
file(GLOB unity_headers src/unity/*.h)
target_sources(shaderferry_core PUBLIC FILE_SET HEADERS BASE_DIRS src FILES
               src/shaderferry.h src/base/diagnostic.h src/graph/read_graph.h src/port/port.h src/project/convert.h
               src/shaderlab/read_shaderlab.h ${unity_headers})
set_target_properties(shaderferry_core PROPERTIES EXPORT_NAME core)
install(TARGETS shaderferry_core EXPORT targets ARCHIVE COMPONENT library
        FILE_SET HEADERS DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/shaderferry COMPONENT library)
install(EXPORT targets NAMESPACE shaderferry:: DESTINATION ${package_folder} COMPONENT library)
write_basic_package_version_file(shaderferry-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/shaderferry-config.cmake cmake/dependencies.cmake
              ${PROJECT_BINARY_DIR}/shaderferry-config-version.cmake DESTINATION ${package_folder} COMPONENT library)

string(TOLOWER "shaderferry-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_PACKAGE_FILE_NAME)
set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_SOURCE_DIR}/cmake/package_kinds.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_ARCHIVE_COMPONENT_INSTALL ON)
set(CPACK_ARCHIVE_PROGRAM_FILE_NAME ${CPACK_PACKAGE_FILE_NAME})
set(CPACK_ARCHIVE_ADDON_FILE_NAME shaderferry-addon-${PROJECT_VERSION})
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME shaderferry)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The shaderferry authors")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Turns Shader Graphs, ShaderLab files, materials, projects and packages into
Godot shaders and materials. It needs no Unity installation.")
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "godot (>= 4.5)")
if(WIN32)
  set(CPACK_GENERATOR ZIP)
elseif(APPLE)
  set(CPACK_GENERATOR TGZ ZIP)
else()
  set(CPACK_GENERATOR TGZ DEB ZIP)
endif()
include(CPack)
