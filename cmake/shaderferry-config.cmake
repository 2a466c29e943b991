# find_package(shaderferry) gives the target shaderferry::core.
if(NOT TARGET shaderferry::core)
  include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)
  include(${CMAKE_CURRENT_LIST_DIR}/targets.cmake)
endif()
