find_package(CLI11 REQUIRED)
file(GLOB cli_sources CONFIGURE_DEPENDS *.cpp)

# The program can be linked once the readers and the compiler are there.
set(is_linkable ON)
foreach(folder shaderlab graph port)
  file(GLOB folder_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${folder}/*.cpp)
  if(NOT folder_sources)
    set(is_linkable OFF)
  endif()
endforeach()
if(NOT is_linkable)
  set(exclusion EXCLUDE_FROM_ALL)
endif()

add_executable(shaderferry ${exclusion} ${cli_sources})
target_link_libraries(shaderferry PRIVATE shaderferry_core CLI11::CLI11)
set_target_properties(shaderferry PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
