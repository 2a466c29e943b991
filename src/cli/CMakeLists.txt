find_package(CLI11 REQUIRED)
find_package(GIF REQUIRED)
shaderferry_find_plain(uv uv.h uv_a uv)

file(GLOB cli_sources CONFIGURE_DEPENDS *.cpp ../engine/*.cpp ../preview/*.cpp)
add_executable(shaderferry ${cli_sources})
target_link_libraries(shaderferry PRIVATE shaderferry_core CLI11::CLI11 GIF::GIF shaderferry::uv)
set_target_properties(shaderferry PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
group_sources_by_folder(shaderferry)

if(WIN32)
  enable_language(RC)
  target_sources(shaderferry PRIVATE windows.rc)
  target_link_libraries(shaderferry::uv INTERFACE dbghelp iphlpapi psapi userenv ws2_32)
  # The main thread converts too, so it needs the stack that the others are given.
  target_link_options(shaderferry PRIVATE -Wl,--stack,0x1000000)
endif()
