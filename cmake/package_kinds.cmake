# CPack reads this once for each kind of package. The add-on is a zip, and so is the program for Windows.
if(CPACK_GENERATOR STREQUAL "ZIP" AND NOT CPACK_SYSTEM_NAME MATCHES "^[Ww]in")
  set(CPACK_COMPONENTS_ALL addon)
else()
  set(CPACK_COMPONENTS_ALL program)
endif()
if(CPACK_GENERATOR STREQUAL "TGZ")
  set(CPACK_COMPONENT_INCLUDE_TOPLEVEL_DIRECTORY ON)
endif()
